// Numbers as people type them. What can be read in only one way is understood in every language.
import { decimal } from '../../engine/trace/wording/numbers';
import { t } from './messages';

/** What a Japanese input method makes of these keys, and the typographer's minus. */
const SIGNS: Record<string, string> = { '、': ',', '。': '.', ー: '-', '−': '-' };

const UNGROUPED = /^-?(\d+[.,]?\d*|[.,]\d+)$/;
const GROUPED = /^(-?[1-9]\d{0,2}([,. _'])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

function readingsOf(typed: string): number[] {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/./g, (sign) => SIGNS[sign] ?? sign);
  const [, whole, , fraction = ''] = GROUPED.exec(text) ?? [];
  const grouped = whole ? [Number(`${whole.replace(/[^\d-]/g, '')}.${fraction}`)] : [];
  const ungrouped = UNGROUPED.test(text) ? [Number(text.replace(',', '.'))] : [];
  const readings = [...grouped, ...ungrouped].filter(Number.isFinite);
  // Only 1.500 and 1,500 have both. A lone point is decimal everywhere, as in SQL.
  if (readings.length < 2) return readings;
  if (text.includes('.')) return ungrouped;
  return decimal(1.5).includes(',') ? readings : grouped;
}

/** The number, or why the text is none. */
export function readNumber(typed: string): number | string {
  const [first, second] = readingsOf(typed);
  if (first === undefined) return t('Type a plain number, such as 2500 or 2.5.');
  if (second === undefined) return first;
  return t('ambiguous', { typed: typed.trim(), whole: typedForm(first), fraction: typedForm(second) });
}

/** For a field: `readNumber` gives the same value back. */
export function typedForm(value: number): string {
  const text = decimal(value, { useGrouping: false, maximumSignificantDigits: 21 });
  return readingsOf(text).length > 1 ? text.replace(',', '.') : text;
}
