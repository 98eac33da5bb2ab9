import type { IToken } from 'chevrotain';
import { toAccount, type Account, type Mentions } from '../../core/account';
import type { Query } from './query-syntax';
import type { SqlStatement } from './statement-syntax';
import { tokenize } from './tokens';

export function accountOf(text: string, statement: SqlStatement, seen: Mentions): Account {
  const tokens = tokenize(text);
  const explained = statement.kind === 'explain' ? tokens.findIndex(({ tokenType }) => tokenType.name === 'FOR') : -1;
  const query = sourceOf(statement);
  const source = query && tokens.filter(({ startOffset }) => startOffset >= query.at);
  return toAccount(tokens.flatMap(spell), tokens.slice(explained + 1).flatMap(spell), source?.flatMap(spell), seen);
}

function sourceOf(statement: SqlStatement): Query | undefined {
  if (statement.kind === 'explain') return sourceOf(statement.statement);
  if (statement.kind === 'create-table') return statement.query;
  const source = statement.kind === 'insert' ? statement.source : statement;
  return source.kind === 'query' ? source : undefined;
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
