// Folders that the user picks may be network shares or sticks, which hang and vanish.
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { describeFileError } from '../storage/stored-file';
import { WordedError } from '../worded-error';
import { t } from './classroom-messages';

const PATIENCE_MS = 8000;
/** Node does file work on four threads, and a hung call keeps one. The rest must stay free to save answers. */
const CALLS_AT_ONCE = 2;
const LISTED_ENTRIES = 10_000;

const calls = new Set<Promise<unknown>>();
const hung = new Set<string>();

export class SilentFolder extends WordedError {
  constructor() {
    super(() => t('The folder does not answer.'));
  }
}

class CrowdedFolder extends WordedError {
  constructor() {
    super(() => t('The folder holds more than {limit} files.', { limit: LISTED_ENTRIES }));
  }
}

/** Runs one short piece of file work in `folder`, and gives up waiting if it hangs. */
export async function reach<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  if (hung.has(folder)) throw new SilentFolder();
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new SilentFolder()), PATIENCE_MS);
  });
  try {
    while (calls.size >= CALLS_AT_ONCE) await Promise.race([...calls, overdue]);
    const result = work();
    const call: Promise<unknown> = Promise.allSettled([result]).then(() => [calls.delete(call), hung.delete(folder)]);
    calls.add(call);
    overdue.catch(() => hung.add(folder));
    return await Promise.race([result, overdue]);
  } finally {
    clearTimeout(timer);
  }
}

export function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
}

export function describeFolderError(error: unknown): string {
  return isMissing(error) ? t('The folder is not there.') : describeFileError(error);
}

export async function readLimited(path: string, bytes: number): Promise<string> {
  const found = await stat(path);
  if (found.isDirectory()) throw new WordedError(() => t('It is a folder, not a file.'));
  if (found.size > bytes)
    throw new WordedError(() => t('It is larger than the limit of {megabytes} MB.', { megabytes: bytes / 1e6 }));
  const content = await readFile(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(content);
  } catch {
    throw new WordedError(() => t('It is cut short, or it is not UTF-8 text as Segment Lab saves it.'));
  }
}

interface Listing {
  /** By path from the folder, with `/` between names. A stamp changes when the file does. */
  files: Map<string, { stamp: string; bytes: number }>;
  /** What was not wanted, or could not be entered. */
  passedOver: string[];
}

/** Polled, because a share sends no news of changes made on other computers. Links and hidden files are left alone. */
export async function listFiles(folder: string, wanted: RegExp, depth: number): Promise<Listing> {
  const listing: Listing = { files: new Map(), passedOver: [] };
  let entries = 0;

  async function enter(prefix: string, levels: number): Promise<void> {
    const found = await reach(folder, () => readdir(join(folder, prefix), { withFileTypes: true }));
    for (const entry of found.filter(({ name }) => !name.startsWith('.'))) {
      const path = prefix + entry.name;
      if (++entries > LISTED_ENTRIES) throw new CrowdedFolder();
      try {
        if (entry.isDirectory() && levels > 0) await enter(`${path}/`, levels - 1);
        else if (entry.isFile() && wanted.test(entry.name)) {
          const { size, mtimeMs, ctimeMs } = await reach(folder, () => stat(join(folder, path)));
          listing.files.set(path, { stamp: `${size} ${mtimeMs} ${ctimeMs}`, bytes: size });
        } else listing.passedOver.push(path);
      } catch (error) {
        if (error instanceof SilentFolder || error instanceof CrowdedFolder) throw error;
        if (!isMissing(error)) listing.passedOver.push(path);
      }
    }
  }

  await enter('', depth);
  return listing;
}
