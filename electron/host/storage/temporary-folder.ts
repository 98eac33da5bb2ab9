import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const NAME = /^segment-lab-database-(\d+)-/;
const DAY_MS = 86_400_000;

const folders = new Set<string>();

/** A private folder that is removed when the process ends or, if that was killed, by a later one. */
export function temporaryFolder(): string {
  if (folders.size === 0) {
    process.once('exit', () => folders.forEach(removeTemporary));
    for (const name of readdirSync(tmpdir())) if (isOrphan(name)) removeTemporary(join(tmpdir(), name));
  }
  const folder = mkdtempSync(join(tmpdir(), `segment-lab-database-${process.pid}-`));
  folders.add(folder);
  return folder;
}

export function removeTemporary(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // It is another account's, or a later process will find it.
  }
}

function isOrphan(name: string): boolean {
  const pid = Number(NAME.exec(name)?.[1]);
  if (!pid) return false;
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    // A container that shares this folder has process numbers of its own, so the folder must be old as well.
    const changed = statSync(join(tmpdir(), name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    return (error as NodeJS.ErrnoException).code === 'ESRCH' && Date.now() - changed > DAY_MS;
  }
}
