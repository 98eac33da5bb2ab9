// What the app stores is for its owner alone.
import { chmodSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;
const OTHERS = 0o077;
const STICKY = 0o1000;

/** The app's entries in a data folder, with their locks and the copies that were set aside. */
const OWN_ENTRY = /^(learners|assignments|window|(class|settings|serve-secret)\.json(\..+)?|\.segment-lab-.+)$/;
const STORED_FILE = /\.json(\.|$)/;

/** Closes what an earlier release left open. The user may have named a folder that also serves other ends. */
export function secureDataFolder(folder: string): void {
  try {
    // Folders above it get the usual mode, as others may keep their own data folders there.
    mkdirSync(dirname(folder), { recursive: true });
    const names = readdirSync(folder).filter((name) => name !== '.DS_Store');
    const own = names.filter((name) => OWN_ENTRY.test(name));
    if (own.length === names.length && !(statSync(folder).mode & STICKY)) makePrivate(folder);
    for (const name of own) makePrivate(join(folder, name));
    for (const name of ['learners', 'assignments']) if (own.includes(name)) secureContents(join(folder, name), 1);
  } catch {
    // The folder is yet to be made, or the first write will report what is wrong with it.
  }
}

function secureContents(folder: string, depth: number): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() || (entry.isFile() && STORED_FILE.test(entry.name))) makePrivate(path);
    if (entry.isDirectory() && depth > 0) secureContents(path, depth - 1);
  }
}

export function makePrivate(path: string): void {
  try {
    const { mode } = statSync(path);
    if (mode & OTHERS) chmodSync(path, mode & ~OTHERS);
  } catch {
    // A stick or a share may have no modes.
  }
}
