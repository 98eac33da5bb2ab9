// The secret in the address that `serve` prints. Every account on a computer can reach its loopback ports.
import { randomBytes, randomUUID, timingSafeEqual } from 'node:crypto';
import { link, mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { deserialize, serialize, UnreadableFile, type Format } from '../host/storage/format';
import { describeFileError } from '../host/storage/stored-file';

const SERVE_SECRET: Format<{ secret: string }> = {
  name: 'serve secret',
  version: 1,
  schema: z.object({ secret: z.string().regex(/^[0-9a-f]{32}$/) }),
};

/** The data folder's secret. If none can be kept there, it is one for this run, and `trouble` says why. */
export async function loadSecret(dataFolder: string): Promise<{ secret: string; trouble?: string }> {
  const path = join(dataFolder, 'serve-secret.json');
  const fresh = randomBytes(16).toString('hex');
  try {
    const secret = (await readOrDiscard(path)) ?? (await create(path, fresh).then(() => readOrDiscard(path)));
    return secret ? { secret } : { secret: fresh, trouble: 'The disk keeps no file private.' };
  } catch (error) {
    return { secret: fresh, trouble: describeFileError(error) };
  }
}

export function isSecret(offered: string, secret: string): boolean {
  const [given, wanted] = [Buffer.from(offered), Buffer.from(secret)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

/** Removes a file that is damaged, or that another account could have read or written. */
async function readOrDiscard(path: string): Promise<string | undefined> {
  try {
    const { mode, uid } = await stat(path);
    // Windows has no such modes. There, a profile's folders are closed to other accounts.
    const exposed = process.getuid !== undefined && (uid !== process.getuid() || (mode & 0o077) !== 0);
    if (!exposed) return deserialize(SERVE_SECRET, await readFile(path, 'utf8')).secret;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    if (!(error instanceof UnreadableFile) || error.kind === 'newer') throw error;
  }
  await rm(path, { force: true });
  return undefined;
}

/** A link appears whole and replaces nothing, so instances that start at once all get the first one's secret. */
async function create(path: string, secret: string): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, serialize(SERVE_SECRET, { secret }), { mode: 0o600, flag: 'wx' });
    await link(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    await rm(draft, { force: true });
  }
}
