// Where a sandbox's PostgreSQL files are, and how they come and go without ever being half there.
import { existsSync, statSync } from 'node:fs';
import { cp, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { holdsDatabase } from '../../../engine/core/postgres';
import { whenFree } from '../storage/held-file';
import { PRIVATE_FILE, PRIVATE_FOLDER } from '../storage/privacy';
import { removeTemporary, temporaryFolder } from '../storage/temporary-folder';
import { claim, OwnedElsewhere } from './ownership';

export class DataDirectory {
  private constructor(
    readonly path: string,
    readonly release: () => Promise<void>,
    /** Why this is only a temporary copy, if it is. */
    readonly trouble?: unknown,
  ) {}

  /** `stem` starts the names of the sandbox's files. Where nothing can be written, work goes on in a copy. */
  static async open(stem: string): Promise<DataDirectory> {
    try {
      return await DataDirectory.own(stem);
    } catch (error) {
      if (error instanceof OwnedElsewhere || !(error as NodeJS.ErrnoException).code) throw error;
      return DataDirectory.copy(stem, error);
    }
  }

  get exists(): boolean {
    return isWhole(this.path);
  }

  /** Until `fill` has ended, whatever is there counts as nothing. */
  async create(fill: () => Promise<void>): Promise<void> {
    await this.erase();
    await mkdir(this.path, { mode: PRIVATE_FOLDER });
    await fill();
    await whenFree(() => rm(unfinishedMark(this.path)));
  }

  async erase(): Promise<void> {
    await writeFile(unfinishedMark(this.path), '', { mode: PRIVATE_FILE, flush: true });
    await rm(this.path, { recursive: true, force: true, maxRetries: 10 });
  }

  /** Resolves to its new place. */
  async setAside(): Promise<string> {
    const aside = `${this.path}.replaced-${Date.now()}`;
    await whenFree(() => rename(this.path, aside));
    return aside;
  }

  private static async own(stem: string): Promise<DataDirectory> {
    await mkdir(dirname(stem), { recursive: true, mode: PRIVATE_FOLDER });
    return new DataDirectory(`${stem}-data`, await claim(`${stem}-owner.json`));
  }

  private static async copy(stem: string, trouble: unknown): Promise<DataDirectory> {
    const [original, folder] = [`${stem}-data`, temporaryFolder()];
    const [path, opened] = [join(folder, 'data'), lastOpened(original)];
    if (isWhole(original)) await cp(original, path, { recursive: true });
    const saveBack = async (): Promise<void> => {
      const own = await DataDirectory.own(stem);
      try {
        if (!isWhole(path) || lastOpened(original) !== opened) return;
        // The old tables go only when the new ones are whole, as the disk may well be full still.
        const fresh = `${original}.new`;
        await rm(fresh, { recursive: true, force: true });
        await cp(path, fresh, { recursive: true });
        const old = own.exists ? await own.setAside() : undefined;
        await own.create(() => rm(original, { recursive: true }).then(() => rename(fresh, original)));
        if (old) await rm(old, { recursive: true });
      } finally {
        await own.release();
      }
    };
    // The user has been told that this may fail.
    const release = (): Promise<void> =>
      saveBack()
        .catch(() => undefined)
        .finally(() => removeTemporary(folder));
    return new DataDirectory(path, release, trouble);
  }
}

function unfinishedMark(path: string): string {
  return `${path}.unfinished`;
}

/** A folder that has lost files still counts, so that it is reported and not replaced. */
function isWhole(path: string): boolean {
  return !existsSync(unfinishedMark(path)) && (holdsDatabase(path) || existsSync(join(path, 'base')));
}

function lastOpened(path: string): number | undefined {
  return statSync(join(path, 'global/pg_control'), { throwIfNoEntry: false })?.mtimeMs;
}
