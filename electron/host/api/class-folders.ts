import { readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { z } from 'zod';
import { language } from '../../../engine/trace/language/language';
import { sentences } from '../../../engine/trace/wording/lists';
import { describeFolderError, reach } from '../class/share';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { t } from './class-messages';

const FOLDERS_SHOWN = 500;

/** A path as people type or paste it: Windows' "Copy as path" adds quotes. It starts from the home folder. */
export const folderSchema = z
  .string()
  .max(4000)
  .transform((typed) => {
    const path = typed.trim().replace(/^"(.*)"$/, '$1');
    return isAbsolute(path) ? resolve(path) : join(homedir(), path.replace(/^~(?=$|[\\/])/, ''));
  });

async function inFolder<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await reach(folder, work);
  } catch (cause) {
    throw new Error(sentences(describeFolderError(cause), t('Check the path: {folder}', { folder })), { cause });
  }
}

export async function existingFolder(folder: string): Promise<string> {
  if ((await inFolder(folder, () => stat(folder))).isDirectory()) return folder;
  throw new Error(t('This is a file, not a folder: {folder}', { folder }));
}

export function foldersApi({ options }: Services) {
  return {
    /** `native` is false where there is no system dialog, and the page must offer its own. */
    'folders.choose': procedure(z.object({ title: z.string().max(200) }), async ({ title }) => ({
      native: options.chooseFolder !== undefined,
      folder: await options.chooseFolder?.(title),
    })),

    'folders.list': procedure(z.object({ folder: folderSchema }), async ({ folder }) => {
      const entries = await inFolder(folder, () => readdir(folder, { withFileTypes: true }));
      const names = entries
        .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
        .map(({ name }) => name);
      const folders = names.sort(new Intl.Collator(language()).compare).slice(0, FOLDERS_SHOWN);
      return { folder, parent: dirname(folder), folders: folders.map((name) => ({ name, path: join(folder, name) })) };
    }),
  };
}
