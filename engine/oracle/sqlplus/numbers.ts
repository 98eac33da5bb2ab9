// Numbers as SQL*Plus prints them. They arrive as exact decimal text.
import type { NumberFormat } from '../translate/formats';

/** The digits of a number without its sign, rounded half up to this many places. */
function rounded(digits: string, places: number): { whole: string; fraction: string } {
  const [whole = '', fraction = ''] = digits.split('.');
  const scaled = (BigInt(whole + fraction.padEnd(places + 1, '0').slice(0, places + 1)) + 5n) / 10n;
  const text = String(scaled).padStart(places + 1, '0');
  return { whole: text.slice(0, text.length - places).replace(/^0$/, ''), fraction: text.slice(text.length - places) };
}

/** Fits a number into `width` characters: by rounding its fraction, or else in scientific notation. */
export function fitNumber(value: string, width: number): string {
  const sign = value.startsWith('-') ? '-' : '';
  const digits = value.slice(sign.length).replace(/^0\./, '.');
  if (sign.length + digits.length <= width) return sign + digits;
  const point = digits.indexOf('.');
  if (point >= 0 && !digits.startsWith('.00000')) {
    const { whole, fraction } = rounded(digits, Math.max(0, width - sign.length - point - 1));
    const text = `${sign}${whole}.${fraction}`.replace(/\.?0*$/, (tail) =>
      tail.startsWith('.') || fraction ? '' : tail,
    );
    if (text.length <= width && /\d/.test(text)) return text;
  }
  const exponentDigits = Math.max(2, String(Math.abs(Number(Number(value).toExponential().split('e')[1]))).length);
  const places = width - sign.length - 4 - exponentDigits;
  if (places < 1) return '#'.repeat(width);
  return Number(value)
    .toExponential(Math.min(places, 14))
    .toUpperCase()
    .replace(/([+-])(\d)$/, '$10$2');
}

/** A number under COLUMN FORMAT or SET NUMFORMAT. */
export function formatNumber(value: string, { digits: mask, dollar, width }: NumberFormat): string {
  const [wholeMask = '', fractionMask] = mask.split('.');
  const { whole, fraction } = rounded(value.replace('-', ''), fractionMask?.length ?? 0);
  const places = wholeMask.replaceAll(',', '');
  if (whole.length > places.length) return '#'.repeat(width);
  const shown = [
    ...whole.padStart(places.includes('0') ? places.length - places.indexOf('0') : fractionMask ? 0 : 1, '0'),
  ];
  let text = fractionMask === undefined ? '' : `.${fraction}`;
  for (const mark of [...wholeMask].reverse()) if (shown.length) text = (mark === ',' ? mark : shown.pop()) + text;
  return `${value.startsWith('-') ? '-' : ''}${dollar ? '$' : ''}${text}`;
}
