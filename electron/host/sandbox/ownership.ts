// Two engines on one data directory would destroy it, so one instance owns a sandbox at a time.
//
// The owner listens on a local socket, which the system closes when the process dies. Unlike a lock's age, that tells
// a killed owner from one that is only suspended, and at once. An owner on another computer shows itself by a heartbeat.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { hostname } from 'node:os';
import { deserialize, serialize, UnreadableFile } from '../storage/format';
import { PRIVATE_FILE } from '../storage/privacy';
import { underLock } from '../storage/lock';
import { SANDBOX_OWNER, type SandboxOwner } from './formats';
import { t } from './messages';

const HEARTBEAT_MS = 15_000;
const SILENT_MS = 4 * HEARTBEAT_MS;

export class OwnedElsewhere extends Error {
  constructor({ computer, pid }: SandboxOwner) {
    super(
      computer === hostname() ? t('open in another process', { pid }) : t('open on another computer', { computer }),
    );
  }
}

/** `path` is the file that names the owner. Resolves to the function that gives the sandbox up. */
export function claim(path: string): Promise<() => Promise<void>> {
  return underLock(path, async () => {
    const owner = await readOwner(path);
    if (owner && (await isAlive(owner, path))) throw new OwnedElsewhere(owner);
    if (owner) await rm(addressOf(owner.id), { force: true }).catch(() => undefined);
    const id = randomUUID();
    const beacon = createServer((socket) => socket.destroy()).unref();
    await once(beacon.listen(addressOf(id)), 'listening');
    try {
      const text = serialize(SANDBOX_OWNER, { id, computer: hostname(), pid: process.pid });
      await writeFile(path, text, { mode: PRIVATE_FILE });
    } catch (error) {
      beacon.close();
      throw error;
    }
    const beat = (): void => void utimes(path, new Date(), new Date()).catch(() => undefined);
    const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
    return async () => {
      clearInterval(heartbeat);
      await rm(path, { force: true }).catch(() => undefined);
      beacon.close();
    };
  });
}

/** Not in the temporary folder that the environment names, which two instances may not agree on. */
function addressOf(id: string): string {
  return `${process.platform === 'win32' ? '\\\\?\\pipe\\' : '/tmp/'}segment-lab-${id}`;
}

async function readOwner(path: string): Promise<SandboxOwner | undefined> {
  try {
    return deserialize(SANDBOX_OWNER, await readFile(path, 'utf8'));
  } catch (error) {
    // It is written under the lock, so one that is cut short is a dead owner's.
    if (error instanceof UnreadableFile ? error.kind !== 'newer' : (error as NodeJS.ErrnoException).code === 'ENOENT')
      return undefined;
    throw error;
  }
}

async function isAlive({ id, computer }: SandboxOwner, path: string): Promise<boolean> {
  const socket = connect(addressOf(id));
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return computer !== hostname() && Date.now() - (await stat(path)).mtimeMs < SILENT_MS;
  } finally {
    socket.destroy();
  }
}
