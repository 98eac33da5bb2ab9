// Simple steps, with the Postgres planner's estimates and costs.
import { contains, type Output, type SortKey } from '../executor/expression';
import { NODES } from '../planning/nodes';
import { above, itself, project, type Detail, type Path } from '../planning/path';
import { readShared, share } from '../planning/sharing';
import { COST, evaluationCost, sortCost } from './costs';
import type { PostgresPlanner } from './planner';

const ROWS_PER_SET = 1000;
const SHARED_ROW_COST = COST.row / 10;

/** A projection that pays for its expressions. */
export function compute(input: Path, outputs: Output[], step: Partial<Path> = {}): Path {
  const exprs = outputs.map(({ expr }) => expr);
  return project(input, outputs, {
    rows: input.rows * (exprs.some((expr) => contains(expr, 'returnsSet')) ? ROWS_PER_SET : 1),
    cost: input.cost + evaluationCost(exprs) * input.rows,
    ...step,
  });
}

export function sort(input: Path, keys: SortKey[], bound?: number): Path {
  const cost = input.cost + sortCost(input.rows, bound);
  const startup = cost - COST.operator * Math.max(2, input.rows);
  const details: Detail[] = [{ name: 'Sort Key', values: keys.map(({ column }) => column), form: 'list' }];
  return above(input, { kind: 'sort', keys }, { node: NODES.sort, details, bound, startup, cost });
}

/** The same rows for several parts of a plan, which must come in this order. They are computed once. */
export function copiesOf(input: Path, count: number, planner: PostgresPlanner): Path[] {
  if (count === 1) return [input];
  const startup = input.cost + planner.costs.materialize(input.rows);
  const costs = { startup, cost: startup + SHARED_ROW_COST * input.rows };
  const shared = share(input, planner.shares++);
  const reader = (): Path => readShared(shared, input.columns.map(itself));
  return [shared, ...Array.from({ length: count - 1 }, reader)].map((copy) => ({ ...copy, ...costs }));
}
