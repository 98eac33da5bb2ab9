// Aggregates such as count(DISTINCT x), whose partial results add up only if equal values have met first. See cdbgroup.c.
import type { MotionReason } from '../../trace/greenplum-reasons';
import type { Aggregate } from '../binder/query';
import { BOOLEAN, call, computed, contains, identity, type Expr, type Output } from '../executor/expression';
import {
  finished,
  isStageable,
  merged,
  partsOfAll,
  splitAll,
  splitApart,
  type Split,
} from '../planning/aggregate-stages';
import { describeKey } from '../planning/descriptions';
import { keepsTogether } from '../planning/locus';
import { joinNode, NODES } from '../planning/nodes';
import { above, itself, project, type Path } from '../planning/path';
import { collect, groupingCost, inTwoStages, stage, type Groups } from './aggregate-steps';
import { COST, sortCost } from './costs';
import type { PostgresPlanner } from './planner';
import { compute, copiesOf } from './steps';

/** Greenplum multiplies the cost of three stages by this before it compares them with two. */
const THREE_STAGE_PENALTY = 3.3;

/** One value that DISTINCT is applied to. */
interface Argument extends Output {
  aggregates: Aggregate[];
  /** The expected number of its different values, summed over the groups. */
  values: number;
}

/** Undefined if they need each group's rows in one place. */
export function planDistinctAggregates(
  input: Path,
  groups: Groups,
  aggregates: Aggregate[],
  planner: PostgresPlanner,
): Path | undefined {
  const distinct = aggregates.filter((aggregate) => aggregate.distinct);
  const others = splitAll(aggregates.filter((aggregate) => !aggregate.distinct));
  if (!others || !distinct.every(isStageable)) return undefined;

  const found = new Map<string, Argument>();
  for (const aggregate of distinct) {
    const expr = aggregate.expr.args[0] as Expr;
    const values = planner.estimator.groups([...groups.keys, expr], input.rows);
    const argument = found.get(identity(expr)) ?? { ...computed(expr), aggregates: [], values };
    argument.aggregates.push(aggregate);
    found.set(identity(expr), argument);
  }
  const args = [...found.values()].sort((a, b) => a.values - b.values);
  const [first] = args as [Argument];
  const prunable = !aggregates.some(({ filtered }) => filtered);
  const splits = args.length === 1 && !contains(first.expr, 'subquery') ? splitAll(aggregates, splitApart) : undefined;
  if (splits && !(prunable && pruningPays(input, groups, first, aggregates, planner))) {
    const reason = (): MotionReason => ({ code: 'equal-values', argument: describeKey(first.expr) });
    const met = keepsTogether(input.locus, [first.expr]) ? input : planner.regroup(input, [first.expr], reason);
    return inTwoStages(met, { ...groups, sorted: true }, splits, planner);
  }
  if (!prunable) return undefined;

  // Each argument has a plan of its own over the same rows. The first also computes the other aggregates.
  return copiesOf(input, args.length, planner)
    .map((rows, at) => inThreeStages(rows, groups, args[at] as Argument, at === 0 ? others : [], planner))
    .reduce((outer, inner) => joinGroups(outer, inner, groups));
}

/** Whether to drop duplicates before they move, by Greenplum's rough costs of both plans. */
function pruningPays(
  { rows, cost, locus }: Path,
  { keys, groups }: Groups,
  { values }: Argument,
  aggregates: Aggregate[],
  { costs }: PostgresPlanner,
): boolean {
  const grouping = (count: number, columns = keys.length): number =>
    count * groupingCost(columns, aggregates) + COST.row * groups;
  const sorting = (count: number): number => (keys.length > 0 ? sortCost(count) : 0);
  const threeStages = cost + 2 * grouping(rows, keys.length + 1) + costs.motion(values, values) + grouping(values);

  const firstStage = cost + costs.motion(rows, rows) + sorting(rows) + grouping(rows);
  const inGroup = Math.max(2, rows / groups);
  const duplicates = sortCost(inGroup) + (groups - 1) * COST.operator * inGroup;
  const collecting = costs.motion(groups, keys.length > 0 ? groups : locus.segments);
  // Greenplum counts the first stage twice.
  const twoStages = 2 * firstStage + duplicates + collecting + sorting(groups) + grouping(groups);
  return THREE_STAGE_PENALTY * threeStages < twoStages;
}

/** Group by the argument too, bring equal values together, drop the duplicates, and only then aggregate. */
function inThreeStages(
  input: Path,
  { keys, groups }: Groups,
  argument: Argument,
  splits: Split[],
  planner: PostgresPlanner,
): Path {
  const rows = compute(input, [...input.columns.map(itself), argument]);
  const values = { keys: [...keys, argument.column], groups: argument.values };
  const alone = keys.length === 0 && keepsTogether(rows.locus, values.keys);
  let path = stage(rows, { ...values, aggregates: partsOfAll(splits), partial: !alone });
  let others = splits;
  if (!alone) {
    others = splits.map(merged);
    path = collect(path, input, keys.length > 0 ? keys : values.keys, planner);
    path = stage(path, { ...values, aggregates: partsOfAll(others) });
  }
  if (keys.length === 0)
    path = planner.gather(path, () => ({
      code: 'distinct-values',
      argument: describeKey(argument.column),
      grouped: false,
    }));
  const counted = argument.aggregates.map(({ column, expr }) => ({
    column,
    expr: { ...expr, args: [argument.column] },
  }));
  return stage(path, { keys, groups, aggregates: [...counted, ...others.map(finished)] });
}

/** Both inputs have one row for each group, and have it in the same place. NULL is a group like any other. */
function joinGroups(outer: Path, input: Path, { keys }: Groups): Path {
  const partners = keys.map((key) => computed(key));
  const results = input.columns.filter((column) => !keys.includes(column));
  const inner = project(input, [...partners, ...results.map(itself)]);
  const differences = partners.map(({ column, expr }) =>
    call('($1 IS DISTINCT FROM $2)', [expr, column], BOOLEAN, { form: 'distinct' }),
  );
  const on = differences.map((difference) => call('(NOT $1)', [difference], BOOLEAN, { form: 'not' }));
  const hashed = keys.length > 0;
  return above(
    outer,
    { kind: 'join', type: 'inner', on, mayExplode: false },
    {
      inputs: [outer, hashed ? above(inner, { kind: 'hash', required: [] }, { node: NODES.hash }) : inner],
      node: joinNode(hashed ? 'hash' : 'nested-loop', 'inner', differences),
      details: [{ name: 'Hash Cond', values: on, form: 'conditions' }],
      columns: [...outer.columns, ...results],
      width: outer.width + inner.width,
      startup: outer.startup + inner.startup,
      cost: outer.cost + inner.cost + COST.row * outer.rows,
    },
  );
}
