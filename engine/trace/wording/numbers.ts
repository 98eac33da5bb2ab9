// Counts and sizes, as the lab prints them everywhere.
const WHOLE = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const TENTHS = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });
const UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];

export const count = (value: number): string => WHOLE.format(value);

/** The noun alone, as it stands after that number. */
export const plural = (value: number, one: string, many = `${one}s`): string => (count(value) === '1' ? one : many);

/** "1 row", "2,500 rows". */
export const counted = (value: number, one: string, many?: string): string =>
  `${count(value)} ${plural(value, one, many)}`;

/** In units of 1,024, as both databases print sizes. */
export function bytes(value: number): string {
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log2(Math.max(1, value)) / 10));
  return `${(power === 0 ? WHOLE : TENTHS).format(value / 1024 ** power)} ${UNITS[power]}`;
}
