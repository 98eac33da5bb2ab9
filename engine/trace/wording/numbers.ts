// Counts and sizes, as the lab prints them everywhere.
import { language, perLanguage, type Language } from '../language/language';

const whole = perLanguage((spoken) => new Intl.NumberFormat(spoken, { maximumFractionDigits: 0 }));
const tenths = perLanguage((spoken) => new Intl.NumberFormat(spoken, { maximumFractionDigits: 1 }));

export const SIZE_UNITS: Record<Language, string[]> = {
  en: ['B', 'kB', 'MB', 'GB', 'TB'],
  ru: ['Б', 'КБ', 'МБ', 'ГБ', 'ТБ'],
  ja: ['B', 'kB', 'MB', 'GB', 'TB'],
};

export const count = (value: number): string => whole().format(value);

export const decimal = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(language(), options);

/** English alone, for what a database or the terminal prints: the noun as it stands after that number. */
export const plural = (value: number, one: string, many = `${one}s`): string => (count(value) === '1' ? one : many);

/** English alone, like `plural`: "1 row", "2,500 rows". */
export const counted = (value: number, one: string, many?: string): string =>
  `${count(value)} ${plural(value, one, many)}`;

/** In units of 1,024, as both databases print sizes. */
export function bytes(value: number): string {
  const units = SIZE_UNITS[language()];
  const power = Math.min(units.length - 1, Math.floor(Math.log2(Math.max(1, value)) / 10));
  return `${(power === 0 ? whole : tenths)().format(value / 1024 ** power)} ${units[power]}`;
}
