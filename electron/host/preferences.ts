// The user's settings, and the language that follows from them.
import { z } from 'zod';
import { followLanguage, language, pickLanguage, type Language } from '../../engine/trace/language/language';
import type { Signals } from './signals';
import type { DataFolder } from './storage/data-folder';
import { SETTINGS, type Settings } from './storage/formats';
import type { StoredFile } from './storage/stored-file';

const SCHEMA_MESSAGES = { en: z.locales.en(), ru: z.locales.ru(), ja: z.locales.ja() };

export class Preferences {
  /** Nothing is worded before this. */
  readonly loaded: Promise<unknown>;
  private readonly file: StoredFile<Settings>;
  private chosen: Settings['language'] = 'system';
  private system: Language = 'en';
  private spoken: Language = 'en';

  constructor(
    data: DataFolder,
    private readonly signals: Signals,
    private readonly onLanguage?: () => void,
  ) {
    this.file = data.file('settings.json', SETTINGS, (): Settings => ({ theme: 'system', language: 'system' }));
    followLanguage(() => this.spoken);
    z.config({ localeError: (issue) => SCHEMA_MESSAGES[language()].localeError(issue) });
    this.loaded = this.read();
  }

  async read(): Promise<Settings & { spoken: Language }> {
    const settings = await this.file.read();
    this.chosen = settings.language;
    this.settle();
    return { ...settings, spoken: this.spoken };
  }

  async change(change: Partial<Settings>): Promise<void> {
    await this.file.update((settings) => Object.assign(settings, change));
    await this.read();
    this.signals.changed('settings');
  }

  useSystemLanguages(preferred: string[]): void {
    this.system = pickLanguage(preferred);
    this.settle();
  }

  private settle(): void {
    const wanted = this.chosen === 'system' ? this.system : this.chosen;
    if (wanted === this.spoken) return;
    this.spoken = wanted;
    this.signals.changed('settings');
    this.onLanguage?.();
  }
}
