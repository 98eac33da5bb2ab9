// What a statement is, apart from how it was typed. Graders read this, and never its text.
import type { Trace } from '../trace/trace';

export interface Account {
  /** Its first word, in lower case. A query is `select`, however it begins. */
  command: string;
  /** Without comments, terminator and EXPLAIN's own words, and in one letter case and spacing. Hints stay. */
  normalForm: string;
  /** The same of the query or the VALUES that feed an INSERT or a CREATE TABLE. A query is its own source. */
  sourceForm?: string;
  /** The functions that it calls, and the tables and views that it reads. Both include those inside views. */
  calls: string[];
  reads: string[];
  /** What it wrote through DBMS_OUTPUT, if that was printed. */
  lines?: string[];
  /** The queries and writes that a PL/SQL block ran, in order. */
  inner?: InnerStatement[];
}

export interface InnerStatement {
  text: string;
  account: Account;
  trace?: Trace;
}

/** Filled in while a statement is bound. */
export class Mentions {
  readonly calls = new Set<string>();
  readonly reads = new Set<string>();
  readonly inner: InnerStatement[] = [];
}

/** Takes the statement's tokens, each in its one spelling. */
export function toAccount(
  verb: string | undefined,
  planned: string[],
  source: string[] | undefined,
  seen: Mentions,
): Account {
  const first = verb?.toLowerCase() ?? '';
  return {
    command: ['with', 'values', 'table', '('].includes(first) ? 'select' : first,
    normalForm: normalForm(planned),
    sourceForm: source && normalForm(source),
    calls: [...seen.calls].sort(),
    reads: [...seen.reads].sort(),
    ...(seen.inner.length > 0 && { inner: seen.inner }),
  };
}

function normalForm(words: string[]): string {
  const bare = unbracketed(words);
  const glued = (at: number): boolean =>
    at === 0 || /^[,).]$/.test(bare[at] ?? '') || /^[(.]$/.test(bare[at - 1] ?? '');
  return bare.map((word, at) => (glued(at) ? word : ` ${word}`)).join('');
}

function unbracketed(words: string[]): string[] {
  let depth = 0;
  const closing = words.findIndex((word) => (depth += Number(word === '(') - Number(word === ')')) === 0);
  return words[0] === '(' && closing === words.length - 1 ? unbracketed(words.slice(1, -1)) : words;
}
