import type { IToken } from 'chevrotain';
import { toAccount, type Account, type Mentions } from '../../core/account';
import type { SqlStatement } from './statement-syntax';
import { tokenize } from './tokens';

/** `from` is where the statement begins, if `text` is a block's. */
export function accountOf(text: string, statement: SqlStatement, seen: Mentions, from?: number): Account {
  const all = tokenize(text).filter(({ startOffset }) => startOffset >= (from ?? 0));
  const end = from === undefined ? -1 : all.findIndex(({ image }) => image === ';' || image.toUpperCase() === 'LOOP');
  // The query of a FOR loop stands in brackets.
  const bracketed = all[end]?.image !== ';' && all[end - 1]?.image === ')';
  const tokens = end < 0 ? all : all.slice(0, end - Number(bracketed));
  const explained = statement.kind === 'explain' ? tokens.findIndex(({ tokenType }) => tokenType.name === 'FOR') : -1;
  const query = sourceOf(statement);
  const source = query && tokens.filter(({ startOffset }) => startOffset >= query.at);
  const [verb] = tokens.slice(0, 1).flatMap(spell);
  return toAccount(verb, tokens.slice(explained + 1).flatMap(spell), source?.flatMap(spell), seen);
}

function sourceOf(statement: SqlStatement): { at: number } | undefined {
  if (statement.kind === 'explain') return sourceOf(statement.statement);
  if (statement.kind === 'create-table') return statement.query;
  if (statement.kind === 'insert') return statement.source;
  return statement.kind === 'query' ? statement : undefined;
}

function spell({ image, tokenType: { name }, payload }: IToken): string[] {
  // In a hint, Oracle takes a comma for a space.
  const hint = typeof payload === 'string' ? (payload.toUpperCase().match(/[\w$#]+|[()]/g) ?? []) : undefined;
  return [spelling(image, name), ...(hint ? ['/*+', ...hint, '*/'] : [])];
}

function spelling(image: string, kind: string): string {
  if (kind === 'string') return image;
  if (kind === 'quotedName') return /^"[A-Z][A-Z\d_$#]*"$/.test(image) ? image.slice(1, -1) : image;
  return image
    .toUpperCase()
    .replace(/\s/g, '')
    .replace(/^[!^]=$/, '<>');
}
