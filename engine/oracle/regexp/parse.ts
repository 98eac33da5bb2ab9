// Reads a regular expression in Oracle's syntax. What no source describes is refused.
import { notSupported } from '../../core/errors';
import { ora } from '../errors';

export type Anchor = '^' | '$' | 'A' | 'Z' | 'z';

export type Pattern =
  | { kind: 'character'; accepts: (character: string) => boolean }
  | { kind: 'anchor'; anchor: Anchor }
  | { kind: 'backreference'; group: number }
  | { kind: 'group'; group: number; body: Pattern }
  | { kind: 'sequence' | 'choice'; items: Pattern[] }
  | { kind: 'repeat'; body: Pattern; fewest: number; most: number; lazy: boolean };

export interface Parsed {
  root: Pattern;
  /** Every part of the pattern. */
  parts: Pattern[];
  groups: number;
  ignoresCase: boolean;
  multiline: boolean;
}

const LONGEST_PATTERN = 512;

const CLASSES: Record<string, string> = {
  alpha: '\\p{L}',
  upper: '\\p{Lu}',
  lower: '\\p{Ll}',
  digit: '\\p{Nd}',
  alnum: '\\p{L}\\p{Nd}',
  xdigit: '0-9A-Fa-f',
  space: '\\s',
  blank: '\\t\\p{Zs}',
  punct: '\\p{P}\\p{S}',
  cntrl: '\\p{Cc}',
  graph: '\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}',
  print: '\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}\\p{Zs}',
};
const SHORTHANDS: Record<string, string> = { d: '\\p{Nd}', w: '\\p{L}\\p{Nd}_', s: '\\s' };
const QUANTIFIERS: Record<string, [number, number]> = { '*': [0, Infinity], '+': [1, Infinity], '?': [0, 1] };

/** A bracket expression, an escape, an interval, or one character. */
const TOKEN =
  /\[(?:\^|(?!\^))(?:\]|(?!\]))(?:\[([:=.])[^\]]*?\1\]|(?!\[[:=.][^\]]*[:=.]\])[^\]])*\]|\\.|\{[\d,]+\}|./gsu;
const BRACKET_ITEM = /\[([:=.])(.*?)\1\]|(.)(?:-(.))?/gsu;

const escaped = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;
const refusal = (what: string): Error => notSupported(`${what} in a regular expression`);

/** A bracket expression's members, as those of a JavaScript class. A backslash is an ordinary character. */
function membersOf(list: string): string {
  const members = [...list.matchAll(BRACKET_ITEM)].map(([, mark, name = '', low = '', last]) => {
    const high = last ?? low;
    if (mark === ':') {
      if (!Object.hasOwn(CLASSES, name)) throw ora(12729);
      return CLASSES[name];
    }
    if (mark) throw refusal(mark === '=' ? 'An equivalence class' : 'A collating element');
    if ((low.codePointAt(0) ?? 0) > (high.codePointAt(0) ?? 0)) throw ora(12728);
    return `${escaped(low)}-${escaped(high)}`;
  });
  return members.join('');
}

class Parser {
  readonly parts: Pattern[] = [];
  groups = 0;
  private readonly closed = new Set<number>();

  constructor(
    readonly tokens: string[],
    private readonly ignoresCase: boolean,
    private readonly dotTakesNewline: boolean,
  ) {}

  choice(): Pattern {
    const items = [this.sequence()];
    while (this.accept('|')) items.push(this.sequence());
    return items.length === 1 && items[0] ? items[0] : this.made({ kind: 'choice', items });
  }

  private sequence(): Pattern {
    const items: Pattern[] = [];
    while (!['|', ')', undefined].includes(this.tokens[0])) items.push(this.repeated(this.made(this.atom())));
    return this.made({ kind: 'sequence', items });
  }

  private repeated(body: Pattern): Pattern {
    const [token = ''] = this.tokens;
    const [, low, high] = /^\{(\d+)(?:,(\d*))?\}$/.exec(token) ?? [];
    const interval = low ? [Number(low), high === '' ? Infinity : Number(high ?? low)] : undefined;
    const [fewest, most] = QUANTIFIERS[token] ?? interval ?? [];
    if (fewest === undefined || most === undefined) return body;
    if (body.kind === 'anchor') throw refusal('A quantifier on an anchor');
    if (fewest > most) throw ora(12732);
    this.tokens.shift();
    return this.made({ kind: 'repeat', body, fewest, most, lazy: this.accept('?') });
  }

  private atom(): Pattern {
    const token = this.tokens.shift() ?? '';
    if (token === '(') return this.group();
    if (token === '^' || token === '$') return { kind: 'anchor', anchor: token };
    if (token === '.') return this.character(this.dotTakesNewline ? '^' : '^\\n');
    if (token === '[') throw ora(12726);
    if (token.startsWith('[^')) return this.character(`^${membersOf(token.slice(2, -1))}`);
    if (token.startsWith('[')) return this.character(membersOf(token.slice(1, -1)));
    if (token.startsWith('\\')) return this.escape(token.slice(1));
    if (token.startsWith('{,') || (token === '{' && /^\d/.test(this.tokens[0] ?? '')))
      throw refusal('An interval other than {m}, {m,} or {m,n}');
    if (token in QUANTIFIERS || /^\{./.test(token)) throw refusal(`A ${token} with nothing to repeat`);
    return this.character(escaped(token));
  }

  private group(): Pattern {
    if (this.tokens[0] === '?') throw refusal('A group that starts with (?');
    const group = ++this.groups;
    const body = this.choice();
    if (!this.accept(')')) throw ora(12725);
    this.closed.add(group);
    return { kind: 'group', group, body };
  }

  private escape(letter: string): Pattern {
    if (letter === 'A' || letter === 'Z' || letter === 'z') return { kind: 'anchor', anchor: letter };
    if (/[1-9]/.test(letter)) {
      if (!this.closed.has(Number(letter))) throw ora(12727);
      return { kind: 'backreference', group: Number(letter) };
    }
    if (/[dws]/i.test(letter)) return this.character(`${letter < 'a' ? '^' : ''}${SHORTHANDS[letter.toLowerCase()]}`);
    if (/^[A-Za-z0]?$/.test(letter)) throw refusal(`The escape \\${letter}`);
    return this.character(escaped(letter));
  }

  private character(members: string): Pattern {
    const expression = new RegExp(`[${members}]`, this.ignoresCase ? 'iu' : 'u');
    return { kind: 'character', accepts: (character) => expression.test(character) };
  }

  private accept(token: string): boolean {
    return this.tokens[0] === token && this.tokens.shift() === token;
  }

  private made(part: Pattern): Pattern {
    this.parts.push(part);
    return part;
  }
}

/** `flags` is the match parameter. Of `i` and `c`, the last counts. */
export function parsePattern(source: string, flags: string): Parsed {
  if (/[^icnmx]/.test(flags)) throw ora(1760);
  if (Buffer.byteLength(source) > LONGEST_PATTERN) throw ora(12733);
  const ignoresCase = flags.lastIndexOf('i') > flags.lastIndexOf('c');
  const tokens = (source.match(TOKEN) ?? []).filter((token) => !flags.includes('x') || token.trim());
  const parser = new Parser(tokens, ignoresCase, flags.includes('n'));
  const root = parser.choice();
  if (parser.tokens.length) throw ora(12725);
  return { root, parts: parser.parts, groups: parser.groups, ignoresCase, multiline: flags.includes('m') };
}

function canBeEmpty(part: Pattern): boolean {
  if (part.kind === 'sequence') return part.items.every(canBeEmpty);
  if (part.kind === 'choice') return part.items.some(canBeEmpty);
  if (part.kind === 'repeat' && part.fewest === 0) return true;
  return 'body' in part ? canBeEmpty(part.body) : part.kind !== 'character';
}

/** Refuses a pattern for which it is not known which of several matches Oracle takes. */
export function requireKnownOrder({ parts }: Parsed): void {
  const repeats = parts.flatMap((part) => (part.kind === 'repeat' && part.fewest < part.most ? part : []));
  if (new Set(repeats.map(({ lazy }) => lazy)).size > 1) throw refusal('A mix of lazy and greedy quantifiers');
  if (repeats.some(({ body, most }) => most > 1 && body.kind === 'group' && canBeEmpty(body)))
    throw refusal('A repeated group that can match nothing');
}
