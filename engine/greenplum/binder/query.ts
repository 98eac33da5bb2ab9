// A statement after binding: names resolved, views and simple subqueries opened up, nothing yet said about segments.
import type { Obstacle } from '../../trace/greenplum-reasons-fallback';
import type { AnalyzedTable } from '../catalog/catalog';
import type { Call, Column, Expr, Output, SortKey } from '../executor/expression';
import type { Combination, JoinType } from '../executor/plan';

/** The planner has no distributed plan for something. PostgreSQL then finishes the statement on the coordinator. */
export class Undistributable extends Error {
  constructor(readonly obstacle: Obstacle) {
    super(obstacle);
  }
}

/** The statement asks for gp_segment_id of a replicated table, whose rows belong to no one segment. */
export class NoSegmentId extends Error {}

export type SetOperator = Combination | 'UNION';
export type SetTree = Query | { operator: SetOperator; left: SetTree; right: SetTree };

export type Origin =
  | { kind: 'table'; table: AnalyzedTable; only: boolean }
  /** A function, a VALUES list, or the one row of a SELECT without FROM. `from` is SQL with holes for `args`. */
  | {
      kind: 'rows';
      form: 'function' | 'values' | 'one-row';
      name?: string;
      from: string;
      args: Expr[];
      rows: number;
      place: 'anywhere' | 'once' | 'coordinator';
    }
  /** `cte` is the same for all uses of a CTE that has several. */
  | { kind: 'subquery'; query: Query; hasStatistics: boolean; cte?: object }
  | { kind: 'set'; tree: SetTree; types: Column[] };

/** One item of a FROM clause. */
export interface Source {
  kind: 'source';
  alias: string;
  /** What a hint may call it: its alias, its table, and the views and subqueries that it was merged from. */
  names: string[];
  origin: Origin;
  /** The columns that the statement mentions, by their number in the origin. */
  columns: Map<number, Column>;
  /** It reads columns of an enclosing query. */
  correlated: boolean;
}

export interface Join {
  kind: 'join';
  type: Exclude<JoinType, 'right'>;
  left: FromTree;
  right: FromTree;
  on: Expr[];
  /** It was written as a RIGHT JOIN. */
  flipped?: boolean;
  /** It was written as a subquery: after EXISTS, after IN, or for its value. */
  subquery?: 'exists' | 'in' | 'value';
}

/** FROM and WHERE: the product of the items, filtered. */
export interface Product {
  kind: 'product';
  items: FromTree[];
  where: Expr[];
}

export type FromTree = Source | Join | Product;

export interface Aggregate {
  column: Column;
  /** Its arguments are the aggregate's, then those of its ORDER BY, then its FILTER. */
  expr: Call;
  /** The name of a built-in aggregate. */
  builtin?: string;
  distinct: boolean;
  ordered: boolean;
  filtered: boolean;
}

export interface Grouping {
  keys: Output[];
  aggregates: Aggregate[];
  /** GROUPING SETS, ROLLUP and CUBE, spelled out. */
  sets?: Column[][];
  /** They were written as one ROLLUP. */
  rollup?: boolean;
  /** Calls of GROUPING(). */
  markers: { column: Column; keys: Column[] }[];
  having: Expr[];
}

export interface Window {
  /** The values that `partition` and `order` name. */
  keys: Output[];
  partition: Column[];
  order: SortKey[];
  frame: Expr;
  functions: Output[];
}

export interface Query {
  from: Product;
  grouping?: Grouping;
  windows: Window[];
  targets: Output[];
  /** Values that are only sorted on. */
  hidden: Output[];
  distinct?: { keys: Column[]; firstRow: boolean };
  order: SortKey[];
  limit?: Expr;
  offset?: Expr;
}

/** A subquery inside an expression. */
export interface Sublink {
  kind: 'exists' | 'any' | 'all' | 'scalar' | 'array';
  query: Query;
  /** For ANY and ALL: comparisons with the columns of the subquery's targets on the right. */
  tests: Call[];
}

export interface Write {
  action: 'insert' | 'update' | 'delete';
  table: AnalyzedTable;
  /** The number of the table's column that each of the query's first targets goes to. */
  assigned: number[];
  /** For UPDATE and DELETE, the scan of the table. Its row's address and segment are the query's last two targets. */
  source?: Source;
}

export interface BoundStatement {
  query: Query;
  write?: Write;
  sublinks: Map<number, Sublink>;
}

export const WHOLE_ROW = 0;
export const ROW_ADDRESS = -1;
export const SEGMENT_ID = -8;

export function sourcesOf(tree: FromTree): Source[] {
  if (tree.kind === 'source') return [tree];
  return (tree.kind === 'join' ? [tree.left, tree.right] : tree.items).flatMap(sourcesOf);
}

export function conditionsOf(tree: FromTree): Expr[] {
  if (tree.kind === 'source') return [];
  if (tree.kind === 'join') return [...tree.on, ...conditionsOf(tree.left), ...conditionsOf(tree.right)];
  return [...tree.where, ...tree.items.flatMap(conditionsOf)];
}

export function selectFrom(source: FromTree, targets: Output[]): Query {
  return { from: { kind: 'product', items: [source], where: [] }, windows: [], targets, hidden: [], order: [] };
}

/** Whether a query only joins, filters and projects. */
export function isSimple({ grouping, windows, distinct, order, limit, offset }: Query): boolean {
  return !grouping && !distinct && !limit && !offset && windows.length === 0 && order.length === 0;
}
