// Cuts text into the terms that search compares. A word's script says how, so a text may mix languages.
import { stemmer } from '@orama/stemmers/russian';

const KANJI = String.raw`\p{sc=Han}`;
const KATAKANA = String.raw`\p{sc=Katakana}ーｰﾞﾟ`;
const HIRAGANA = String.raw`\p{sc=Hiragana}`;

/** Japanese is cut where its script changes, and code at its symbols, such as backticks, `=` and `+`. */
const WORD = new RegExp(
  String.raw`${KANJI}+|[${KATAKANA}][${KATAKANA}・･\p{M}]*|[${HIRAGANA}][${HIRAGANA}\p{M}]*|(?:(?![${KANJI}${KATAKANA}${HIRAGANA}])[\p{L}\p{M}\p{N}])+`,
  'gu',
);
const JAPANESE = new RegExp(`[${KANJI}${KATAKANA}${HIRAGANA}]`, 'u');
const GRAMMAR = new RegExp(`^${HIRAGANA}`, 'u');

export const hasJapanese = (text: string): boolean => JAPANESE.test(text);

/** One width and one case. フル・スキャン is also written without its dot. */
const folded = (word: string): string => word.normalize('NFKC').toLowerCase().replaceAll('ё', 'е').replaceAll('・', '');

/** The first is the nearest to the word itself. */
function formsOf(word: string): string[] {
  // So that “consistent gets” finds the term “consistent get”.
  if (!/\p{sc=Cyrillic}/u.test(word)) return [word.replace(/(?<=\p{L}{2}[^sui\d])s$/u, '')];
  const stem = stemmer(word);
  // Snowball does not know the vowel that узел and столбец lose in their other forms.
  return [...new Set([word, stem, stem.replace(/(?<=[аеиоуыэюя].*[^аеиоуыэюя])[ео](?=[клц]$)/, '')])];
}

/** Each character with the next, so that any part of a compound can be found. The last stands alone. */
const pairsOf = (word: string): string[] => [...word].map((character, at, all) => character + (all[at + 1] ?? ''));

/** `at` is where the term's word begins. */
export function termsIn(text: string): { term: string; at: number }[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index: at }) =>
    (hasJapanese(word) ? pairsOf : formsOf)(folded(word)).map((term) => ({ term, at })),
  );
}

/** A text answers the query if it has one term of each list. */
export function wantedBy(query: string): string[][] {
  const words = (query.match(WORD) ?? []).map(folded);
  // Beside other words, hiragana is an ending or a particle: 偏った should find 偏り.
  const content = words.filter((word) => !GRAMMAR.test(word));
  return (content.length > 0 ? content : words).flatMap((word) => {
    if (!hasJapanese(word)) return [formsOf(word)];
    // サーバー is also written サーバ.
    const pairs = pairsOf(word.replace(/(?<=.{3})ー$/, ''));
    return (pairs.length > 1 ? pairs.slice(0, -1) : pairs).map((pair) => [pair]);
  });
}

/** Parts Japanese words that were typed in a row, by the dictionary. */
export function withSpaces(query: string): string {
  const segments = [...new Intl.Segmenter('ja', { granularity: 'word' }).segment(query.normalize('NFKC'))];
  return segments.map(({ segment }) => segment).join(' ');
}
