// A run's figures are kept as English prints them. Here they become what a lesson's own language shows.
import { isLanguage } from '../../engine/trace/language/language';
import { SIZE_UNITS } from '../../engine/trace/wording/numbers';
import type { Lesson, Step } from './model';

/** `{{name}}`, or with the forms of a noun: `{{name: row, rows}}`. */
export const FIGURE = /\{\{(\w+)(?::([^{}]+))?\}\}/g;
/** A drill's `${name}`, which takes a noun in the same way. */
export const PARAMETER = /\$\{([\w.]+)(?::([^{}]+))?\}/g;
/** Splitting by it leaves code at the odd places. */
export const CODE = /(```[^]*?```|`[^`\n]*`)/;

const AMOUNT = new RegExp(`^(-?)(\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.(\\d+))?(?: (${SIZE_UNITS.en.join('|')}))?$`);
const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** A number, a size, or a word of the step's own. Anything else is data, and stays. */
export function valueIn(language: string, words: Record<string, string>, value: string): string {
  const [amount, sign, whole = '', fraction, unit] = AMOUNT.exec(value) ?? [];
  if (!amount)
    return (
      inWords(language, words, value) ??
      value
        .split(', ')
        .map((item) => inWords(language, words, item) ?? item)
        .join(', ')
    );
  // A number without separators may be a year or an id.
  const digits = whole.includes(',') ? BigInt(whole.replaceAll(',', '')).toLocaleString(language) : whole;
  const point = (0.5).toLocaleString(language).charAt(1);
  const size = unit && SIZE_UNITS[isLanguage(language) ? language : 'en'][SIZE_UNITS.en.indexOf(unit)];
  return `${sign}${digits}${fraction ? point + fraction : ''}${size ? ` ${size}` : ''}`;
}

/** A `%` stands for any one word, which the translation repeats in its own `%`. */
function inWords(language: string, words: Record<string, string>, value: string): string | undefined {
  const given = value.split(' ');
  for (const [original, translation] of Object.entries(words)) {
    const pattern = original.split(' ');
    if (pattern.length !== given.length || pattern.some((word, at) => word !== '%' && word !== given[at])) continue;
    const taken = given.filter((_, at) => pattern[at] === '%').map((word) => valueIn(language, {}, word));
    return translation.replaceAll('%', (sign) => taken.shift() ?? sign);
  }
  return undefined;
}

/** The form that goes with `value`, and the space before it. `forms` are as FIGURE found them. */
export function nounAfter(language: string, value: string, forms: string | undefined): string {
  if (forms === undefined) return '';
  const [, , whole = '0', fraction = ''] = AMOUNT.exec(value) ?? [];
  const rules = new Intl.PluralRules(language, { minimumFractionDigits: Math.min(fraction.length, 20) });
  const known = PLURAL_ORDER.filter((form) => rules.resolvedOptions().pluralCategories.some((one) => one === form));
  const listed = forms.split(',');
  const at = known.indexOf(rules.select(Number(`${whole.replaceAll(',', '')}.${fraction}`)));
  // Russian has a fourth form, for fractions, which reads like its second.
  return `\u00a0${(listed[at] ?? listed[1] ?? forms).trim()}`;
}

/** A heading or a cell of the step's `evidence`. */
export function shownValue(value: string, { language }: Lesson, { prose }: Step): string {
  return valueIn(language, prose.words, value);
}

/** For showing the step's SQL. The step's own keeps the original's comments, which are part of its edition. */
export function withShownComments(sql: string, { prose: { words } }: Step): string {
  return sql.replace(/(?<=^ *-- ).+/gm, (comment) => inWords('en', words, comment) ?? comment);
}

/** The text has only plain `{{name}}`s left. */
export function explanationOf(
  lesson: Lesson,
  step: Step,
  measured: Record<string, string>,
): { text: string; figures: Record<string, string> } {
  const figures = Object.fromEntries(
    Object.entries(measured).map(([name, value]) => [name, shownValue(value, lesson, step)]),
  );
  const inProse = (_: string, name: string, forms?: string): string =>
    `{{${name}}}${nounAfter(lesson.language, measured[name] ?? '', forms)}`;
  // Code quotes the database, so its figures go unchanged, under a name that no author can give.
  const inCode = (_: string, name: string): string => {
    if (figures[name] === measured[name]) return `{{${name}}}`;
    figures[`_${name}`] = measured[name] ?? '';
    return `{{_${name}}}`;
  };
  const parts = step.prose.explanation.split(CODE).map((part, at) => part.replace(FIGURE, at % 2 ? inCode : inProse));
  return { text: parts.join(''), figures };
}
