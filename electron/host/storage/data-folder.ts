import { join } from 'node:path';
import type { Signals } from '../signals';
import type { Format } from './format';
import { secureDataFolder } from './privacy';
import { StoredFile } from './stored-file';

/** Hands out one StoredFile per path, so that unsaved changes are not split between two. */
export class DataFolder {
  private readonly files = new Map<string, Pick<StoredFile<object>, 'settle'>>();

  constructor(
    readonly path: string,
    private readonly signals: Signals,
  ) {
    secureDataFolder(path);
  }

  file<Value extends object>(name: string, format: Format<Value>, empty: () => Value): StoredFile<Value> {
    if (!this.files.has(name)) this.files.set(name, new StoredFile(join(this.path, name), format, empty, this.signals));
    return this.files.get(name) as StoredFile<Value>;
  }

  async settle(): Promise<void> {
    await Promise.all([...this.files.values()].map((file) => file.settle()));
  }
}
