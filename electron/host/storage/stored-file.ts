import { existsSync } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Turns } from '../../../engine/runtime/turns';
import type { Signals } from '../signals';
import { deserialize, kindOfFile, serialize, UnreadableFile, type Format } from './format';
import { isHeld, whenFree } from './held-file';
import { underLock } from './lock';
import { t } from './messages';
import { makePrivate, PRIVATE_FILE, PRIVATE_FOLDER } from './privacy';
import { replaceFile } from './replace-file';

const RETRY_MS = 10_000;

const CAUSES: Record<string, () => string> = {
  ENOSPC: () => t('The disk is full.'),
  EDQUOT: () => t('The disk is full.'),
  EROFS: () => t('The folder is read-only.'),
  EACCES: () => t('The folder is read-only, or closed to you.'),
  EPERM: () => t('The folder is read-only, or closed to you.'),
  ELOCKED: () => t('Another program holds the file.'),
};

export function describeFileError(error: unknown): string {
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  // A recursive mkdir reports a missing parent, whatever kept it from making that parent.
  if (code === 'ENOENT' && syscall === 'mkdir')
    return t('The folder cannot be made: the disk is read-only, full or gone.');
  if (isHeld(error)) return t('Another program holds the file, or it is protected.');
  return CAUSES[code]?.() ?? message;
}

/**
 * A JSON file that several tabs and processes may change. Each change is applied to what is on disk, under a lock,
 * and written whole or not at all. Changes that cannot be written stay in memory, and are tried again.
 */
export class StoredFile<Value extends object> {
  private unsaved: ((value: Value) => void)[] = [];
  /** Whether the newest content still waits in `next`. */
  private behind = false;
  private readonly turns = new Turns();
  private retry?: NodeJS.Timeout;

  constructor(
    readonly path: string,
    private readonly format: Format<Value>,
    private readonly empty: () => Value,
    private readonly signals: Signals,
  ) {}

  /** The file that holds its content now. */
  get newest(): string {
    return existsSync(this.next) ? this.next : this.path;
  }

  /** Whether a later release wrote it. */
  isNewer(): Promise<boolean> {
    return this.load().then(
      () => false,
      (error: unknown) => error instanceof UnreadableFile && error.kind === 'newer',
    );
  }

  read(): Promise<Value> {
    return this.turns.take(async () => {
      let value: Value;
      try {
        value = await this.load();
      } catch (error) {
        // Trying a write sets a damaged file aside, and tells the user about any other trouble.
        if (!(error instanceof UnreadableFile)) this.report(error);
        else await this.flush();
        value = await this.load().catch(() => this.empty());
      }
      return this.withUnsaved(value);
    });
  }

  /** Resolves to whether the change is on disk. `change` may be called more than once, each time on a fresh value. */
  update(change: (value: Value) => void): Promise<boolean> {
    return this.turns.take(() => {
      this.unsaved.push(change);
      return this.flush();
    });
  }

  /** Waits for the writes that are under way, and tries once more to write what could not be. */
  settle(): Promise<boolean> {
    return this.turns.take(async () => (this.unsaved.length === 0 && !this.behind) || this.flush());
  }

  /** New content goes here first, and is read from here for as long as another program holds the file itself. */
  private get next(): string {
    return `${this.path}.next`;
  }

  private async flush(): Promise<boolean> {
    clearTimeout(this.retry);
    try {
      await mkdir(dirname(this.path), { recursive: true, mode: PRIVATE_FOLDER });
      await underLock(this.path, async () => {
        const value = await this.loadOrSetAside();
        await replaceFile(this.next, serialize(this.format, this.withUnsaved(value)), PRIVATE_FILE);
        this.unsaved = [];
        this.behind = await rename(this.next, this.path).then(
          () => false,
          () => true,
        );
      });
      this.signals.clear(this.path);
      return true;
    } catch (error) {
      this.report(error);
      return false;
    } finally {
      if (this.unsaved.length > 0 || this.behind) this.retry = setTimeout(() => void this.settle(), RETRY_MS).unref();
    }
  }

  private async load(): Promise<Value> {
    for (const path of [this.next, this.path]) {
      try {
        return deserialize(this.format, new TextDecoder().decode(await whenFree(() => readFile(path))));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
      }
    }
    return this.empty();
  }

  private async loadOrSetAside(): Promise<Value> {
    try {
      return await this.load();
    } catch (error) {
      if (!(error instanceof UnreadableFile) || error.kind === 'newer') throw error;
      const damaged = this.newest;
      const aside = `${damaged}.damaged-${Date.now()}`;
      await whenFree(() => rename(damaged, aside));
      makePrivate(aside);
      this.signals.notify(aside, () =>
        t('The {kind} file could not be read. {cause} It is kept as {path}.', {
          kind: kindOfFile(this.format.name),
          cause: error.message,
          path: aside,
        }),
      );
      return this.loadOrSetAside();
    }
  }

  private report(error: unknown): void {
    this.signals.notify(this.path, () => {
      const values = { path: this.path, cause: describeFileError(error) };
      return error instanceof UnreadableFile
        ? t('Not saved to {path}. {cause} The file is left alone, and new work lasts only until you quit.', values)
        : t('not saved yet', values);
    });
  }

  private withUnsaved(value: Value): Value {
    for (const change of this.unsaved) change(value);
    return value;
  }
}
