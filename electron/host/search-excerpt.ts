import { hasJapanese, termsIn } from './search-terms';

const CHARACTERS = 180;

/** The first stretch of `text` that has the most of the terms, or else its beginning. */
export function excerptOf(text: string, terms: string[]): string {
  // A Japanese character is twice as wide.
  const length = hasJapanese(text) ? CHARACTERS / 2 : CHARACTERS;
  const matches = termsIn(text).filter(({ term }) => terms.includes(term));
  const richness = matches.map(
    (first) =>
      new Set(matches.flatMap(({ term, at }) => (at >= first.at && at < first.at + length / 3 ? term : []))).size,
  );
  const match = matches[richness.indexOf(Math.max(...richness))]?.at ?? 0;
  const from = match < length / 2 ? 0 : startBefore(text, match, length / 3);
  const excerpt = [...text.slice(from)].slice(0, length).join('');
  return `${from > 0 ? '…' : ''}${excerpt}${from + excerpt.length < text.length ? '…' : ''}`;
}

/** The earliest word or Japanese clause that begins within `reach` of the match. */
function startBefore(text: string, match: number, reach: number): number {
  const gap = /[ 。、] ?/.exec(text.slice(match - reach, match));
  return gap ? match - reach + gap.index + gap[0].length : match;
}
