// A path is one way to produce a stream, with its estimated size and cost. Rows are totals over all segments.
import type { Alternative, MotionReason } from '../../trace/greenplum-reasons';
import type { AnalyzedTable } from '../catalog/catalog';
import { contains, partsOf, type Column, type Expr, type Output, type SortKey } from '../executor/expression';
import type { Operation } from '../executor/plan';
import { locus, projected, type Locus } from './locus';
import { NODES, type ShownNode } from './nodes';

/** PostgreSQL's units of cost, in which reading a page costs 1. */
export const COST = { row: 0.01, operator: 0.0025, disabled: 1e10 };
const ROWS_PER_SET = 1000;

export interface Detail {
  name: string;
  values: Expr[];
  /** Conditions are joined with AND, and other values with commas. JSON gives a list as an array. */
  form?: 'conditions' | 'list';
}

/** For each column of a table's key, SELECTs that give the values that a filter leaves possible. */
export type KeyValues = string[][];

export interface Path {
  operation: Operation;
  inputs: Path[];
  filter: Expr[];
  columns: Column[];
  locus: Locus;
  rows: number;
  width: number;
  startup: number;
  cost: number;
  /** A step without one, such as a projection, is not shown. */
  node?: ShownNode;
  details?: Detail[];
  relation?: string;
  alias?: string;
  table?: AnalyzedTable;
  keyValues?: KeyValues;
  /** It is known to have no rows. */
  empty?: boolean;
  /** Rows that a Sort under a Limit has to keep. */
  bound?: number;
  /** Why a Motion is there. It is worked out only for the plan that wins. */
  reason?: () => MotionReason;
  /** A Motion that is not needed if its receiver turns out to be a segment. */
  onlyToCoordinator?: boolean;
  alternatives?: Alternative[];
}

/** A step above `input` that changes nothing that `step` does not say. */
export function above(input: Path, operation: Operation, step: Partial<Path> = {}): Path {
  const { columns, locus, rows, width, startup, cost } = input;
  return { operation, inputs: [input], filter: [], columns, locus, rows, width, startup, cost, ...step };
}

export function evaluationCost(exprs: Expr[]): number {
  const calls = exprs
    .flatMap((expr) => partsOf(expr))
    .reduce((sum, part) => sum + (part.kind === 'call' ? part.cost : 0), 0);
  return calls * COST.operator;
}

export function itself(column: Column): Output {
  return { column, expr: column };
}

export function project(input: Path, outputs: Output[], step: Partial<Path> = {}): Path {
  const exprs = outputs.map(({ expr }) => expr);
  const volatile = exprs.some((expr) => contains(expr, 'volatile'));
  return above(
    input,
    { kind: 'project', outputs },
    {
      columns: outputs.map(({ column }) => column),
      // Copies of a volatile value would differ, so it is computed in one place.
      locus:
        volatile && input.locus.kind === 'general'
          ? locus('single', input.locus.segments)
          : projected(input.locus, outputs),
      rows: input.rows * (exprs.some((expr) => contains(expr, 'returnsSet')) ? ROWS_PER_SET : 1),
      cost: input.cost + evaluationCost(exprs) * input.rows,
      ...step,
    },
  );
}

export function sort(input: Path, keys: SortKey[], bound?: number): Path {
  const rows = Math.max(2, input.rows);
  const depth = Math.log2(bound !== undefined && rows > 2 * bound ? Math.max(2, 2 * bound) : rows);
  const startup = input.cost + 2 * COST.operator * rows * depth;
  const details: Detail[] = [{ name: 'Sort Key', values: keys.map(({ column }) => column), form: 'list' }];
  return above(
    input,
    { kind: 'sort', keys },
    { node: NODES.sort, details, bound, startup, cost: startup + COST.operator * rows },
  );
}

export function materialize(input: Path): Path {
  return above(input, { kind: 'pass' }, { node: NODES.materialize, cost: input.cost + 2 * COST.operator * input.rows });
}

export function ascending(column: Column): SortKey {
  return { column, descending: false, nullsFirst: false };
}

/** A stream that is known to be empty, and so can be had anywhere. */
export function nothing(columns: Column[], segments: number): Path {
  const reads = new Map(columns.map((column) => [column, `NULL::${column.type.name}`]));
  return {
    operation: { kind: 'scan', from: '(SELECT WHERE false) s', args: [], reads },
    inputs: [],
    filter: [],
    columns,
    locus: locus('general', segments),
    rows: 1,
    width: 0,
    startup: 0,
    cost: COST.row,
    node: NODES.result,
    empty: true,
  };
}

export function pathsIn(path: Path): Path[] {
  return [path, ...path.inputs.flatMap(pathsIn)];
}
