// A change's `before` and `after` are facts that lessons read, so the engines list them in fixed English phrases.
import { t } from './change-messages';

const numberOf = (digits: string): number => Number(digits.replaceAll(',', ''));

const PHRASES: [RegExp, (...parts: string[]) => string][] = [
  [/^([\d,]+) rows?$/, (rows) => t('{rows, plural, one {# row} other {# rows}}', { rows: numberOf(rows) })],
  [
    /^([\d,]+) blocks?$/,
    (blocks) => t('{blocks, plural, one {# block} other {# blocks}}', { blocks: numberOf(blocks) }),
  ],
  [
    /^([\d,]+) rows? in ([\d,]+) blocks?$/,
    (rows, blocks) =>
      t('{rows, plural, one {# row} other {# rows}} in {blocks, plural, one {# block} other {# blocks}}', {
        rows: numberOf(rows),
        blocks: numberOf(blocks),
      }),
  ],
  [/^high-water mark at (\d+)$/, (block) => t('high-water mark at {block}', { block })],
  [/^(.*\)) rebuilt$/, (index) => t('{index} rebuilt', { index })],
  [/^(.*\)) unusable$/, (index) => t('{index} unusable', { index })],
  [
    /^on ([\d,]+) segments?$/,
    (segments) => t('on {segments, plural, one {# segment} other {# segments}}', { segments: numberOf(segments) }),
  ],
  [
    /^([\d,]+) partitions? by (.+)$/,
    (partitions, key) =>
      t('{partitions, plural, one {# partition} other {# partitions}} by {key}', {
        partitions: numberOf(partitions),
        key,
      }),
  ],
  [/^(.+) on a partition$/, (part) => t('{part} on a partition', { part })],
  [/^append-optimized by (row|column)$/, (kind) => t('append-optimized by {kind}', { kind })],
  [
    /^(.*)uncompressed in blocks of (\d+)$/,
    (column, size) => t('{column}uncompressed in blocks of {size}', { column, size }),
  ],
  [/^(.+) in blocks of (\d+)$/, (compression, size) => t('{compression} in blocks of {size}', { compression, size })],
  [/^no checksum$/, () => t('no checksum')],
  [/^a trigger that calls (.+)$/, (name) => t('a trigger that calls {name}', { name })],
  [/^the rule (.+)$/, (name) => t('the rule {name}', { name })],
  [/^the row policy (.+)$/, (name) => t('the row policy {name}', { name })],
  [
    /^by (\S+) from (\S+) to (\S+)$/,
    (step, least, most) => t('by {step} from {least} to {most}', { step, least, most }),
  ],
  [/^cycling$/, () => t('cycling')],
  [/^unused$/, () => t('unused')],
  [/^(table|view|sequence|function|schema)$/, (type) => t('objectType', { type })],
];

/** In the current language. What is no such phrase is SQL or a name, and stays. */
export function stateText(state: string): string {
  return state.split(', ').map(phraseText).join(', ');
}

function phraseText(phrase: string): string {
  for (const [pattern, word] of PHRASES) {
    const parts = pattern.exec(phrase)?.slice(1);
    if (parts) return word(...parts);
  }
  return phrase;
}
