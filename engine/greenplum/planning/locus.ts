// A locus says where a stream's rows are.
import { columnsOf, identity, substitute, type Expr, type Output } from '../executor/expression';

export interface Locus {
  kind:
    | 'hashed'
    /** Hashed, except that rows with an outer join's NULLs in the key may be anywhere: good for joins, not for grouping. */
    | 'hashed-oj'
    | 'strewn'
    /** Each segment has received a copy. */
    | 'broadcast'
    /** Each segment stores a copy. */
    | 'replicated'
    /** Any process can compute it. */
    | 'general'
    /** One process has it all. */
    | 'single'
    | 'coordinator';
  segments: number;
  /** For each column of the hash key, the expressions that are known to equal it. */
  keys: Expr[][];
}

export function locus(kind: Locus['kind'], segments: number, keys: Expr[][] = []): Locus {
  return keys.some((equals) => equals.length === 0) ? { kind: 'strewn', segments, keys: [] } : { kind, segments, keys };
}

/** Each row is on one of several segments. */
export function isSpread({ kind }: Locus): boolean {
  return kind === 'hashed' || kind === 'hashed-oj' || kind === 'strewn';
}

export function isEverywhere({ kind }: Locus): boolean {
  return kind === 'replicated' || kind === 'general';
}

export function isInOnePlace({ kind }: Locus): boolean {
  return kind === 'single' || kind === 'coordinator';
}

export function includes(equals: Expr[], expr: Expr): boolean {
  return equals.some((each) => identity(each) === identity(expr));
}

export function constantIn(equals: Expr[]): Expr | undefined {
  return equals.find(({ kind }) => kind === 'constant');
}

/** Whether rows that agree on `values` are sure to be in the same process. */
export function keepsTogether(where: Locus, values: Expr[]): boolean {
  if (!isSpread(where)) return true;
  const fixed = (equals: Expr[]): boolean =>
    Boolean(constantIn(equals)) || values.some((value) => includes(equals, value));
  return where.kind === 'hashed' && values.length > 0 && where.keys.every(fixed);
}

/** The same placement in terms of a projection's outputs. It is lost if a column of the key is. */
export function projected(where: Locus, outputs: Output[]): Locus {
  const renamed = new Map(outputs.map(({ column, expr }) => [identity(expr), column]));
  const kept = new Set(outputs.map(({ column }) => column));
  const keys = where.keys.map((equals) => [
    ...outputs.filter(({ expr }) => includes(equals, expr)).map(({ column }) => column),
    ...equals
      .filter(({ kind }) => kind !== 'column')
      .map((expr) => substitute(expr, (part) => (part.kind === 'column' ? renamed.get(identity(part)) : undefined)))
      .filter((expr) => columnsOf(expr).every((column) => kept.has(column))),
  ]);
  return locus(where.kind, where.segments, keys);
}
