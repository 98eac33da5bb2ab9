import { mkdir, readFile, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import lockfile from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { Turns } from '../../../engine/turns';
import type { Signals } from '../signals';
import { deserialize, serialize, UnreadableFile, type Format } from './format';

// A killed process leaves its lock behind; the next one takes it over once it is stale.
const LOCK = { realpath: false, stale: 3000, onCompromised: (): void => undefined };
const LOCK_ATTEMPTS = 200;
const LOCK_PAUSE_MS = 40;
const RETRY_MS = 10_000;

const CAUSES: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EROFS: 'The folder is read-only.',
  EACCES: 'The folder is read-only, or closed to you.',
  EPERM: 'The folder is read-only, or closed to you.',
  ELOCKED: 'Another program holds the file.',
};

export function describeFileError(error: unknown): string {
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  // A recursive mkdir reports a missing parent, whatever kept it from making that parent.
  if (code === 'ENOENT' && syscall === 'mkdir')
    return 'The folder cannot be made: the disk is read-only, full or gone.';
  return CAUSES[code] ?? message;
}

/**
 * A JSON file that several tabs and processes may change. Each change is applied to what is on disk, under a lock,
 * and written whole or not at all. Changes that cannot be written stay in memory, and are tried again.
 */
export class StoredFile<Value extends object> {
  private unsaved: ((value: Value) => void)[] = [];
  private readonly turns = new Turns();
  private retry?: NodeJS.Timeout;

  constructor(
    readonly path: string,
    private readonly format: Format<Value>,
    private readonly empty: () => Value,
    private readonly signals: Signals,
  ) {}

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
    return this.turns.take(async () => this.unsaved.length === 0 || this.flush());
  }

  private async flush(): Promise<boolean> {
    clearTimeout(this.retry);
    try {
      await mkdir(dirname(this.path), { recursive: true });
      const release = await this.lock();
      try {
        const value = await this.load().catch((error: unknown) => this.setAside(error));
        await writeFileAtomic(this.path, serialize(this.format, this.withUnsaved(value)));
        this.unsaved = [];
      } finally {
        await release().catch(() => undefined);
      }
      this.signals.clear(this.path);
      return true;
    } catch (error) {
      this.report(error);
      this.retry = setTimeout(() => void this.settle(), RETRY_MS).unref();
      return false;
    }
  }

  /** Waits only for another holder. The library's own retries would also wait out a full disk. */
  private async lock(): Promise<() => Promise<void>> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await lockfile.lock(this.path, LOCK);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || attempt === LOCK_ATTEMPTS) throw error;
        await new Promise((resolve) => setTimeout(resolve, LOCK_PAUSE_MS));
      }
    }
  }

  private async load(): Promise<Value> {
    try {
      return deserialize(this.format, new TextDecoder().decode(await readFile(this.path)));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return this.empty();
      throw error;
    }
  }

  private async setAside(error: unknown): Promise<Value> {
    if (!(error instanceof UnreadableFile) || error.kind === 'newer') throw error;
    const aside = `${this.path}.damaged-${Date.now()}`;
    await rename(this.path, aside);
    this.signals.notify(
      aside,
      `The ${this.format.name} file could not be read. ${error.message} It is kept as ${aside}.`,
    );
    return this.empty();
  }

  private report(error: unknown): void {
    const outlook =
      error instanceof UnreadableFile
        ? 'The file is left alone, and new work lasts only until you quit.'
        : 'You can go on: your work is kept until you quit, and saved as soon as that is possible.';
    this.signals.notify(this.path, `Not saved to ${this.path}. ${describeFileError(error)} ${outlook}`);
  }

  private withUnsaved(value: Value): Value {
    for (const change of this.unsaved) change(value);
    return value;
  }
}
