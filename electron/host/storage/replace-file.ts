import { randomUUID } from 'node:crypto';
import { chmod, chown, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { whenFree } from './held-file';

/**
 * Writes a file whole or not at all. With no `mode`, whoever could read the old file can read the new one.
 * Only the rename is repeated, because a scanner takes hold of every new file.
 */
export async function replaceFile(path: string, content: string | Uint8Array, mode?: number): Promise<void> {
  // Hidden, so that the class board does not list it.
  const fresh = join(dirname(path), `.segment-lab-${randomUUID()}`);
  try {
    await writeFile(fresh, content, { flag: 'wx', mode, flush: true });
    if (mode === undefined) await copyAccess(path, fresh);
    await whenFree(() => rename(fresh, path));
  } catch (error) {
    await rm(fresh, { force: true }).catch(() => undefined);
    throw error;
  }
}

/** A stick or a share may have neither owners nor modes. */
async function copyAccess(from: string, to: string): Promise<void> {
  const old = await stat(from).catch(() => undefined);
  if (old) await Promise.allSettled([chown(to, old.uid, old.gid), chmod(to, old.mode)]);
}
