// A path as GPORCA sees it: with its estimate, and with what it delivers to the step above.
import type { MotionReason } from '../../trace/greenplum-reasons';
import { columnsOf, type Column, type Expr, type SortKey } from '../executor/expression';
import type { Operation } from '../executor/plan';
import { isSpread, type Locus } from '../planning/locus';
import type { Path } from '../planning/path';
import { COST, type Stream } from './costs';
import { countGroups, widthOf, type Estimate } from './estimates/estimate';
import type { Made } from './logical-join';

export interface Plan extends Path, Stream {
  inputs: Plan[];
  estimate: Estimate;
  order?: SortKey[];
  /** GPORCA has no such step. It only renames columns, or is the Hash node that EXPLAIN shows under a join. */
  transparent?: boolean;
  /** The other side's keys after a LEFT JOIN: it is hashed on these too, except where they are NULL. */
  nullableKeys?: Expr[][];
  /** Set on a join of the FROM clause. */
  made?: Made;
  /** Why this step needs the nearest Motion below its input number `at`. A Motion itself does not know who asked. */
  demands?: (motion: Plan, at: number) => MotionReason;
}

type Delivered = Partial<Omit<Plan, 'inputs' | 'operation'>>;

/** A step above `inputs`. Unless told otherwise, it has the first input's estimate, columns and locus, and no order. */
export function step(
  inputs: Plan[],
  operation: Operation,
  own: Delivered,
  price: (result: Stream) => number = () => 0,
): Plan {
  const first = inputs[0] as Plan;
  const { estimate = first.estimate, columns = first.columns, locus = first.locus } = own;
  const result = { load: loadOf(estimate, locus, columns), width: widthOf(estimate, columns) };
  const cost = inputs.reduce((sum, input) => sum + costToRead(input), price(result));
  return {
    filter: [],
    rows: estimate.rows,
    startup: 0,
    cost,
    ...result,
    ...own,
    operation,
    inputs,
    estimate,
    columns,
    locus,
  };
}

/**
 * A key with fewer values than there are segments leaves some of them idle, and the others with more. GPORCA notices that
 * only while a step above still compares the key, so it has to be among the `columns`.
 */
export function loadOf(estimate: Estimate, locus: Locus, columns: Column[]): number {
  if (!isSpread(locus)) return estimate.rows;
  const values = locus.keys.flatMap((equals) => equals.slice(0, 1));
  const noticed = (column: Column): boolean =>
    columns.includes(column) && Boolean(estimate.columns.get(column)?.examined);
  const known = values.length > 0 && columnsOf(...values).every(noticed);
  return estimate.rows / (known ? Math.min(locus.segments, countGroups(estimate, values)) : locus.segments);
}

/** The step above a plain table scan pays for the scan's output. */
function costToRead(input: Plan): number {
  const { table, filter } = substance(input);
  return input.cost + (table && filter.length === 0 ? COST.scanOutput(input) : 0);
}

export function substance(plan: Plan): Plan {
  return plan.transparent ? substance(plan.inputs[0] as Plan) : plan;
}

/** Those of the columns that a result has, once each. The others belong to another input or an enclosing query. */
export function within({ columns }: Estimate, ...wanted: Expr[][]): Column[] {
  return columnsOf(...wanted.flat()).filter((column) => columns.has(column));
}
