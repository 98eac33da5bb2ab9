// The shape of a statement, as far as its tokens show it.
import type { Source } from './source';
import { is } from './tokens';

const CLAUSES = [
  'select',
  'perform',
  'where',
  'group',
  'having',
  'order',
  'window',
  'limit',
  'into',
  'set',
  'returning',
];

interface Place {
  /** The index of the SELECT, UPDATE or DELETE that it belongs to, or -1. */
  query: number;
  /** The first word of the clause that it stands in. Empty inside a bracket that is not a query. */
  clause: string;
}

export function placesOf(source: Source): Place[] {
  const enclosing: Place[] = [];
  let place: Place = { query: -1, clause: '' };
  return source.tokens.map((token, at) => {
    if (is(token, ')')) place = enclosing.pop() ?? place;
    else if (is(token, 'select', 'perform', 'update', 'delete') && !source.has(at - 1, 'for'))
      place = { query: at, clause: token.value };
    else if (place.clause && is(token, ...CLAUSES)) place = { ...place, clause: token.value };
    else if (place.clause && is(token, 'from') && !source.has(at - 2, 'is|not', 'distinct'))
      place = { ...place, clause: 'from' };
    const own = place;
    if (is(token, '(')) {
      enclosing.push(place);
      place = { query: place.query, clause: '' };
    }
    return own;
  });
}

/** Whether an item of a FROM clause begins at this token. */
export function startsFromItem(source: Source, places: Place[], at: number): boolean {
  return (
    places[at]?.clause === 'from' &&
    source.has(at - 1, 'from|join|,|lateral') &&
    !source.has(at - 3, 'is|not', 'distinct')
  );
}

/** A statement's tokens with a space after each, for patterns to search. Strings and quoted names are only their quote. */
export class Outline {
  private readonly text: string;

  constructor({ tokens }: Source) {
    this.text = tokens
      .map(({ kind, value }) => `${kind === 'quoted' ? '"' : /^(word|symbol|number)$/.test(kind) ? value : "'"} `)
      .join('');
  }

  /** The index of the token at which the pattern's first group begins, or else the pattern; -1 if it is not found. */
  search(pattern: RegExp): number {
    const found = pattern.exec(this.text)?.indices;
    return found ? this.text.slice(0, (found[1] ?? found[0])?.[0]).split(' ').length - 1 : -1;
  }
}

/** For `Outline.search`. It matches whole tokens. NAME is a name with any schema, and `...` is any tokens. */
export function pattern({ raw: [text = ''] }: TemplateStringsArray): RegExp {
  const spelled = text.replaceAll('NAME', '(?:[^ ]+ \\. )*[^ ]+').replaceAll('... ', '(?:[^ ]+ )*?');
  return new RegExp(`(?<![^ ])(?:${spelled})(?:(?<= )|(?= ))`, 'd');
}
