// Simple steps, with the Postgres planner's estimates and costs.
import { contains, type Output, type SortKey } from '../executor/expression';
import { NODES } from '../planning/nodes';
import { above, project, type Detail, type Path } from '../planning/path';
import { COST, evaluationCost } from './costs';

const ROWS_PER_SET = 1000;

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
