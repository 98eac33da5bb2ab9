// What the first words of a line tell SQL*Plus about how the statement ends.

const SQL_VERBS =
  'select|with|insert|update|delete|merge|create|alter|drop|truncate|analyze|explain|commit|rollback|savepoint|' +
  'grant|revoke|rename|comment|lock|call|purge|flashback|audit|noaudit|set\\s+(?:transaction|role|constraints?)';
const SQL_START = new RegExp(`(?:${SQL_VERBS})(?![\\w$#])|\\(`, 'iy');
const BLOCK_START =
  /(?:declare|begin|create\s+(?:or\s+replace\s+)?(?:procedure|function|package|trigger|type))(?![\w$#])/iy;

/** SQL ends at a semicolon or a slash, a block only at a slash, and a command with its line. */
export function kindAt(text: string, offset: number): 'sql' | 'block' | 'command' {
  [SQL_START.lastIndex, BLOCK_START.lastIndex] = [offset, offset];
  return BLOCK_START.test(text) ? 'block' : SQL_START.test(text) ? 'sql' : 'command';
}

/** Whether `word` is `pattern` or a shortening of it. The part in brackets is optional: `COL[UMN]`. */
export function abbreviates(word: string, pattern: string): boolean {
  const [shortest = '', rest = ''] = pattern.split(/[[\]]/);
  return word.length >= shortest.length && (shortest + rest).startsWith(word.toUpperCase());
}

export function lookUp<Entry>(word: string, entries: Record<string, Entry>): Entry | undefined {
  return Object.entries(entries).find(([pattern]) => abbreviates(word, pattern))?.[1];
}

/** A command's words, without their quotes. */
export function wordsOf(text: string): string[] {
  return [...text.matchAll(/'([^']*)'|"([^"]*)"|\S+/g)].map(([word, single, double]) => single ?? double ?? word);
}
