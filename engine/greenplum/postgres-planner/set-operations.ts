// UNION, INTERSECT and EXCEPT.
import type { MotionReason } from '../../trace/greenplum-reasons';
import type { SetTree } from '../binder/query';
import { computed } from '../executor/expression';
import type { Combination } from '../executor/plan';
import { isEverywhere, isSpread, locus } from '../planning/locus';
import { NODES, setNode } from '../planning/nodes';
import { above, type Detail, type Path } from '../planning/path';
import type { CopyReason } from '../planning/planner';
import { commonLocus } from '../planning/set-locus';
import { typeWidth } from '../planning/statistics';
import { COST } from './costs';
import type { PostgresPlanner } from './planner';

export function planSetOperation(tree: SetTree, planner: PostgresPlanner, copyingBecause?: CopyReason): Path {
  if (!('operator' in tree)) return planner.plan(tree, copyingBecause);
  const { operator } = tree;
  const flattened = (branch: SetTree): SetTree[] =>
    'operator' in branch && operator.startsWith('UNION') && [operator, 'UNION ALL'].includes(branch.operator)
      ? [branch.left, branch.right].flatMap(flattened)
      : [branch];
  const planned = [tree.left, tree.right]
    .flatMap(flattened)
    .map((branch) => planSetOperation(branch, planner, copyingBecause));
  const branches = inOneSlice(planned, operator, planner);
  const meeting = (): MotionReason => ({ code: 'equal-rows', operator });

  if (operator === 'UNION ALL') return combine(branches, operator);
  if (operator === 'UNION') {
    const all = combine(branches, 'UNION ALL');
    const met = isSpread(all.locus) ? planner.regroup(all, all.columns, meeting) : all;
    const startup = met.cost + COST.operator * all.columns.length * all.rows;
    const details: Detail[] = [{ name: 'Group Key', values: all.columns, form: 'list' }];
    return above(
      met,
      { kind: 'aggregate', keys: all.columns, aggregates: [] },
      { node: NODES.hashAggregate, details, startup, cost: startup + COST.row * all.rows },
    );
  }
  const segments = Math.max(...branches.map((branch) => branch.locus.segments));
  const met = branches.map((branch) =>
    isSpread(branch.locus)
      ? planner.regroup({ ...branch, locus: locus('strewn', segments) }, branch.columns, meeting)
      : branch,
  );
  const groups = branches.map(({ columns, rows }) => planner.estimator.groups(columns, rows));
  return {
    ...combine(met, operator),
    rows: Math.min(...(operator.startsWith('EXCEPT') ? groups.slice(0, 1) : groups)),
  };
}

/** Branches run side by side, so they must all be spread over the segments, or all be whole. */
function inOneSlice(branches: Path[], operator: string, planner: PostgresPlanner): Path[] {
  if (branches.every((branch) => isSpread(branch.locus)) || branches.every((branch) => isEverywhere(branch.locus)))
    return branches;
  const reason = (): MotionReason => ({ code: 'unspread-branch', operator });
  return branches.map((branch) => planner.gather(branch, reason));
}

function combine(branches: Path[], operator: Combination): Path {
  const first = branches[0] as Path;
  const columns = first.columns.map((column) => computed(column).column);
  return {
    operation: { kind: 'combine', operator },
    inputs: branches,
    filter: [],
    columns,
    locus: commonLocus(branches, columns),
    rows: branches.reduce((sum, { rows }) => sum + rows, 0),
    width: columns.reduce((sum, column) => sum + typeWidth(column), 0),
    startup: first.startup,
    cost: branches.reduce((sum, { cost }) => sum + cost, 0),
    node: setNode(operator),
  };
}
