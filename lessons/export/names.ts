// Every table that a lesson makes or changes gets a prefix, in each statement, so that even a statement copied out of
// the script by itself cannot touch a user's table of the same name.
import { createHash } from 'node:crypto';
import { is, isName, tokenize, type Token } from '../../engine/greenplum/sql/tokens';
import type { Parsed } from './dialect';

export const PREFIX = 'seglab_';
/** Oracle 11's limit. */
const NAME_LENGTH = 30;
const OPENING_WORDS = 12;

const BEFORE_TARGET = [
  'table',
  'view',
  'sequence',
  'index',
  'into',
  'update',
  'delete',
  'truncate',
  'references',
  'inherits',
  'inherit',
];
const SKIPPED = [
  'if',
  'not',
  'exists',
  'only',
  'table',
  'from',
  'concurrently',
  'verbose',
  'full',
  'freeze',
  'analyze',
  'analyse',
];
const NO_TARGET = ['set', 'on', 'of', 'nowait', 'skip', 'wait', 'cascade', 'restrict', 'no', 'limit', 'order'];
const SYSTEM_QUALIFIER = /^(?:public|pg_catalog|information_schema|gp_toolkit|excluded|sys|dbms_\w+)$/;
const DICTIONARY =
  /^(?:user|all|dba|dbms|pg|gp)_(?!segment_id)|^v\$|^(?:regclass|information_schema|nextval|currval|setval)$/;

export function parse(text: string): Parsed {
  const tokens = tokenize(text).filter(({ kind }) => kind !== 'comment');
  return {
    text,
    tokens,
    opening: tokens
      .slice(0, OPENING_WORDS)
      .map(({ value }) => value)
      .join(' '),
  };
}

/** The names that a statement makes, changes or drops, in order. A name in another schema comes as that schema's. */
export function targetsOf({ tokens, opening }: Parsed): Token[] {
  const listing = /^(?:drop|truncate|analy[sz]e|vacuum)\b/.test(opening);
  const leadsToTarget = (token: Token, at: number): boolean =>
    is(token, ...BEFORE_TARGET) ||
    (listing && (at === 0 || (is(token, ',') && !tokens.slice(0, at).some((earlier) => is(earlier, '('))))) ||
    (is(token, 'to') && is(tokens[at - 1], 'rename')) ||
    (is(token, 'on') && /^create (?:unique )?index/.test(opening));
  const targets = tokens.flatMap((token, at) => {
    if (!leadsToTarget(token, at) || (at === 0 && is(token, 'drop'))) return [];
    let next = at + 1;
    while (is(tokens[next], ...SKIPPED)) next++;
    if (is(tokens[next], 'public') && is(tokens[next + 1], '.')) next += 2;
    const name = tokens[next];
    return isName(name) && !is(name, ...NO_TARGET) ? name : [];
  });
  return [...new Set(targets)];
}

/** Whether a statement names a schema: a qualifier that is none of its own aliases, or any qualifier on a target. */
export function namesAnotherSchema(statement: Parsed, own: Set<string>): boolean {
  const { tokens } = statement;
  const targets = targetsOf(statement);
  const qualifies = (at: number): boolean => is(tokens[at + 1], '.');
  const plain = new Set(tokens.flatMap(({ value }, at) => (qualifies(at) ? [] : value.toLowerCase())));
  return tokens.some((token, at) => {
    if (!isName(token) || !qualifies(at)) return false;
    const name = token.value.toLowerCase();
    return targets.includes(token) || !(plain.has(name) || own.has(name) || SYSTEM_QUALIFIER.test(name));
  });
}

export function prefixed(name: string): string {
  const upper = name === name.toUpperCase() && name !== name.toLowerCase();
  const digest = createHash('sha256').update(name.toLowerCase()).digest('hex').slice(0, 4);
  const whole = PREFIX + name;
  const short = whole.length > NAME_LENGTH ? `${whole.slice(0, NAME_LENGTH - 5)}_${digest}` : whole;
  return upper ? short.toUpperCase() : short;
}

/** Renames every use of a name, a column's too: that keeps the statement consistent without knowing its grammar. */
export function rename(text: string, own: Set<string>): string {
  const tokens = tokenize(text);
  const swap = (name: string): string => (own.has(name.toLowerCase()) ? prefixed(name) : name);
  const readsDictionary = tokens.some(({ kind, value }) => kind === 'word' && DICTIONARY.test(value));
  const renamed = (token: Token, at: number): string => {
    const written = text.slice(token.start, token.end);
    // The script's tables are in the user's current schema, which need not be public.
    if ((is(token, 'public') && is(tokens[at + 1], '.')) || (is(token, '.') && is(tokens[at - 1], 'public'))) return '';
    if (token.kind === 'word') return swap(written);
    if (token.kind === 'quoted') return `"${swap(token.value).replaceAll('"', '""')}"`;
    if (token.kind === 'string')
      return readsDictionary
        ? written.replace(/^'(?:public\.)?(\w+)'$/, (all, name: string) =>
            swap(name) === name ? all : `'${swap(name)}'`,
          )
        : written;
    return token.kind === 'backslash' || written.startsWith('/*+') ? written.replace(/(?<![\\\w])\w+/g, swap) : written;
  };
  return (
    tokens.map((token, at) => text.slice(tokens[at - 1]?.end ?? 0, token.start) + renamed(token, at)).join('') +
    text.slice(tokens.at(-1)?.end ?? 0)
  );
}
