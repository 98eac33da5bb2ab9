// Grouping. If a group's rows are on several segments, each segment first reduces its own to a partial result, and only
// those move.
import type { MotionReason } from '../../trace/greenplum-reasons';
import type { Aggregate, Grouping } from '../binder/query';
import { columnsOf, type Column, type Expr } from '../executor/expression';
import { splitAll } from '../planning/aggregate-stages';
import { describeKey } from '../planning/descriptions';
import { isSpread, keepsTogether } from '../planning/locus';
import { itself, type Path } from '../planning/path';
import { collect, inTwoStages, stage } from './aggregate-steps';
import { planDistinctAggregates } from './distinct-aggregates';
import { planGroupingSets } from './grouping-sets';
import type { PostgresPlanner } from './planner';
import { compute } from './steps';

export function planGrouping(input: Path, grouping: Grouping, having: Expr[], planner: PostgresPlanner): Path {
  const { keys, aggregates, sets } = grouping;
  const operands = columnsOf(...aggregates.map(({ expr }) => expr)).filter((column) => input.columns.includes(column));
  const rows = compute(input, [...keys, ...operands.map(itself)]);
  const columns = keys.map(({ column }) => column);
  const grouped = sets ? planGroupingSets(rows, grouping, planner) : planGroups(rows, columns, aggregates, planner);
  return { ...grouped, filter: having };
}

export function planGroups(input: Path, keys: Column[], aggregates: Aggregate[], planner: PostgresPlanner): Path {
  const groups = { keys, groups: planner.estimator.groups(keys, input.rows) };
  const whole = { ...groups, aggregates, sorted: aggregates.some(({ distinct, ordered }) => distinct || ordered) };
  if (keepsTogether(input.locus, keys)) return stage(input, whole);

  if (planner.settings.isOn('gp_enable_multiphase_agg') && keys.every(({ type }) => type.hashFamily)) {
    const splits = splitAll(aggregates);
    const staged = splits
      ? inTwoStages(input, groups, splits, planner)
      : planDistinctAggregates(input, groups, aggregates, planner);
    if (staged) return staged;
  }
  return stage(collect(input, input, keys, planner), whole);
}

/** A DISTINCT that comes after groups or windows has no partial stage. Right after groups, their place is forgotten. */
export function planLateDistinct(input: Path, keys: Column[], grouped: boolean, planner: PostgresPlanner): Path {
  const reason = (): MotionReason => ({ code: 'late-distinct', keys: keys.map(describeKey), grouped });
  const moves = grouped ? isSpread(input.locus) : !keepsTogether(input.locus, keys);
  const together = moves ? planner.regroup(input, keys, reason) : input;
  const groups = grouped ? input.rows : planner.estimator.groups(keys, input.rows);
  return stage(together, { keys, aggregates: [], groups });
}
