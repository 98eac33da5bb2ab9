// Numbers, dates and truth values as people and spreadsheets write them, put into the form that PostgreSQL reads.
import type { Choices, ColumnType } from './choices';

export interface Value {
  text: string;
  /** The narrowest that holds it. */
  type: ColumnType;
}

/** Each reader gives undefined for a cell that is not of its kind. */
export type Reader = (cell: string) => Value | undefined;

/** What other programs write for a missing value. In a column of text, only an empty cell is NULL. */
export const MISSING = /^(null|\\N|n\/?a|#n\/a|#?н\/д|none|nan|-|–|—)$/i;

const PLAIN_INTEGER = /^-?\d{1,9}$/;
const NUMBERS = {
  point: /^([-+−]?)([1-9]\d{0,2}([,'’\s])\d{3}(?:\3\d{3})*|\d*)(?:\.(\d+))?(e[-+]?\d{1,3})?$/i,
  comma: /^([-+−]?)([1-9]\d{0,2}([.'’\s])\d{3}(?:\3\d{3})*|\d*)(?:,(\d+))?(e[-+]?\d{1,3})?$/i,
};
/** As bookkeepers write one: in brackets, or with the sign behind. */
const BOOKED_NEGATIVE = /^(?:\((.*[.,]\d+)\)|(.*[.,]\d+)-)$/;
/** A postcode, a phone number or a network address would not come back from a number as it was. */
export const CODE = /^(0\d|\+\d{7,}$|\+\d+ |\d+(\.\d{3}){3}$)/;

export function numberReader(decimal: NonNullable<Choices['decimal']>): Reader {
  return (cell) => {
    if (PLAIN_INTEGER.test(cell)) return { text: cell, type: 'integer' };
    const [, sign, whole, , fraction, exponent = ''] =
      NUMBERS[decimal].exec(cell.replace(BOOKED_NEGATIVE, '-$1$2')) ?? [];
    if (!whole && !fraction) return undefined;
    const digits = `${sign && sign !== '+' ? '-' : ''}${whole?.replace(/\D/g, '') || 0}`;
    const text = `${digits}${fraction ? `.${fraction}` : ''}${exponent}`;
    if (!Number.isFinite(Number(text))) return undefined;
    const fits = (bits: number): boolean => text === digits && BigInt.asIntN(bits, BigInt(digits)) === BigInt(digits);
    return { text, type: fits(32) ? 'integer' : fits(64) ? 'bigint' : 'numeric' };
  };
}

/** As a spreadsheet writes one. The other words that `readBoolean` takes may well be text. */
export const TRUTH_VALUE = /^(?:true|false|истина|ложь)$/i;

export const readBoolean: Reader = (cell) => {
  const [, yes, no] = /^(?:(true|t|yes|y|1|истина|да|はい)|(false|f|no|n|0|ложь|нет|いいえ))$/i.exec(cell) ?? [];
  return (yes ?? no) ? { text: yes ? 'true' : 'false', type: 'boolean' } : undefined;
};

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const DATES = [
  /^(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)/,
  /^(?<year>\d{4})年(?<month>\d\d?)月(?<day>\d\d?)日/,
  // Those who write points put the day first.
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})/,
  /^(?<day>\d\d)\.(?<month>\d\d)\.(?<year>\d\d)/,
  /^(?<first>\d\d?)([-/])(?<second>\d\d?)\2(?<year>\d{4}|\d\d)/,
  /^(?<day>\d\d?)[- ](?<name>[a-z]{3,9})\.?,?[- ](?<year>\d{4}|\d\d)/i,
  /^(?<name>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4})/i,
];
const TIME =
  /^(?:T|,? +)(\d\d?):([0-5]\d)(?::([0-5]\d)(?:[.,](\d{1,6})0*)?)?(?:\s?([AP])M)? ?(Z|UTC|[-+](?:0\d|1[0-4])(?::?[0-5]\d)?)?$/i;
/** As in PostgreSQL, a year of two digits is the nearest to 2020. */
const FIRST_SHORT_YEAR = 1970;
export const SHORT_YEAR = /^\d\d?[-/. ]\w+[-/. ]\d\d(?!\d)/;

const twoDigits = (number: number): string => String(number).padStart(2, '0');

export function dateReader(order: NonNullable<Choices['dateOrder']>): Reader {
  return (cell) => {
    let found: RegExpExecArray | null | undefined;
    for (const pattern of DATES) found ??= pattern.exec(cell);
    if (!found?.groups) return undefined;
    const { first, second, name, ...parts } = found.groups;
    const named = name && MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
    const day = Number(parts.day ?? (order === 'dmy' ? first : second));
    const month = Number(named ?? parts.month ?? (order === 'dmy' ? second : first));
    const written = Number(parts.year);
    const year = parts.year?.length === 2 ? FIRST_SHORT_YEAR + ((written + 30) % 100) : written;
    const days = new Date(Date.UTC(2000 + (year % 400), month, 0)).getUTCDate();
    if (year < 1 || month < 1 || month > 12 || day < 1 || day > days) return undefined;
    const date = `${String(year).padStart(4, '0')}-${twoDigits(month)}-${twoDigits(day)}`;
    return cell.length === found[0].length ? { text: date, type: 'date' } : withTime(date, cell.slice(found[0].length));
  };
}

function withTime(date: string, time: string): Value | undefined {
  const [, hours, minutes, seconds = '00', fraction, half, zone] = TIME.exec(time) ?? [];
  if (!hours || Number(hours) > (half ? 12 : 23)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toUpperCase() === 'P' ? 12 : 0) : Number(hours);
  const text = `${date} ${twoDigits(hour)}:${minutes}:${seconds}${fraction ? `.${fraction}` : ''}`;
  if (zone) return { text: text + zone.replace(/z|utc/i, '+00'), type: 'timestamptz' };
  return /^[0:.]+$/.test(text.slice(date.length + 1)) ? { text: date, type: 'date' } : { text, type: 'timestamp' };
}

/** Whether a cell could be more than text, which the name of a column seldom is. */
export function looksTyped(cell: string): boolean {
  const readers = [numberReader('point'), numberReader('comma'), dateReader('dmy'), dateReader('mdy')];
  return TRUTH_VALUE.test(cell) || readers.some((read) => read(cell));
}
