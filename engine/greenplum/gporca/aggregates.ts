// Grouping, in one stage or in several. Each stage is a group of its own, so an enforcer can come between two.
import type { MotionReason } from '../../trace/greenplum-reasons';
import type { Aggregate } from '../binder/query';
import { BIGINT, call, computed, type Column } from '../executor/expression';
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
import { itself } from '../planning/path';
import { inputColumns, stage, type Stage } from './aggregate-stage';
import { cheapest, Group, type Ways } from './memo';
import { ANY, isDistributed, together } from './requirement';
import { project } from './unary';

export function countAll(): Aggregate {
  const expr = call('count(*)', [], BIGINT, { cost: 1 });
  return { ...computed(expr, 'count'), expr, builtin: 'count', distinct: false, ordered: false, filtered: false };
}

/** Where the query does not ask for groups itself, `own` says why equal rows meet, and by which keys if not by all. */
export function aggregate(
  input: Group,
  keys: Column[],
  aggregates: Aggregate[] = [],
  own: Pick<Stage, 'reason' | 'needs'> = {},
): Group {
  const distinct = aggregates.filter((each) => each.distinct);
  const splits = keys.every(({ type }) => type.hashFamily)
    ? splitAll(aggregates.filter((each) => !each.distinct))
    : undefined;
  const final = { keys, needs: together(keys), ...own };
  const whole = stage(input, { ...final, outputs: aggregates, sortedOnly: !splits || distinct.length > 0 });
  const withEmpty = (ways: Ways): Group => new Group(input.scope, whole.estimate, ways, input.empty && keys.length > 0);
  if (!splits || input.scope.copying) return withEmpty(whole.ways);

  const staged =
    distinct.length > 0
      ? distinctStages(input, whole, keys, distinct, splits)
      : acrossMotion(stage(input, { keys, outputs: partsOfAll(splits), splits }), {
          ...final,
          outputs: splits.map(finished),
        }).ways;
  return withEmpty((required) => {
    const inStages = staged(required);
    const forced = input.scope.planner.settings.isOn('optimizer_force_multistage_agg') && inStages.length > 0;
    return forced ? inStages : [...whole.ways(required), ...inStages];
  });
}

/** A stage above a partial one. It is worth having only if a Motion lies between the two. */
function acrossMotion(partial: Group, next: Stage): { ways: Ways; group: Group; moves: () => boolean } {
  const group = stage(partial, next);
  const columns = inputColumns(partial.estimate, next);
  const moves = (): boolean =>
    !isDistributed(partial.best({ columns, distribution: ANY, order: [] }), next.needs ?? ANY);
  return { group, moves, ways: (required) => (moves() ? group.ways(required) : []) };
}

/** count(DISTINCT x): equal values of x must meet before they are counted. */
function distinctStages(input: Group, whole: Group, keys: Column[], distinct: Aggregate[], splits: Split[]): Ways {
  const [value] = distinct[0]?.expr.args ?? [];
  if (!value || !distinct.every(isStageable)) return () => [];
  const { column: argument } = computed(value);
  const rows = project(input, [...[...input.estimate.columns.keys()].map(itself), { column: argument, expr: value }]);
  const counted = distinct.map((each) => ({ ...each, expr: { ...each.expr, args: [argument] } }));
  const wider = [...keys, argument];
  const meeting = (): MotionReason => ({ code: 'equal-values', argument: describeKey(argument) });
  const listing = (): MotionReason => ({
    code: 'distinct-values',
    argument: describeKey(argument),
    grouped: keys.length > 0,
  });
  const listed = (partial: Split[]): Stage => ({
    keys: wider,
    outputs: partsOfAll(partial),
    splits: partial,
    needs: together(wider),
    reason: meeting,
  });
  const last = (values: Group, others: Split[]): Ways =>
    stage(values, { keys, outputs: [...counted, ...others.map(finished)], needs: together(keys), reason: listing })
      .ways;

  // Equal values meet, and those that remain are aggregated. GPORCA hashes on the argument twice here.
  const twoStages = last(stage(rows, { ...listed(splits), needs: together([...wider, argument]) }), splits);

  // The same after each segment has dropped its own duplicates.
  const again = splits.map(merged);
  const middle = acrossMotion(stage(rows, { keys: wider, outputs: partsOfAll(splits), splits }), listed(again));
  const fromMiddle = last(middle.group, again);
  const threeStages: Ways = (required) => (middle.moves() ? fromMiddle(required) : []);

  // Once equal values are together, each segment can count its own, and the counts can be added up.
  const apart = splitAll(counted, splitApart);
  const all = [...(apart ?? []), ...splits];
  const counts = stage(rows, {
    keys,
    outputs: partsOfAll(all),
    splits: all,
    needs: together([argument]),
    sortedOnly: true,
    reason: meeting,
  });
  const added = apart && acrossMotion(counts, { keys, outputs: all.map(finished), needs: together(keys) });

  return (required) => {
    const three = threeStages(required);
    // Without GROUP BY, optimizer_force_three_stage_scalar_dqa rules out two stages, unless one stage has beaten three.
    if (keys.length === 0 && three.length > 0 && cheapest(three).cost < cheapest(whole.ways(required)).cost)
      return three;
    return [...three, ...twoStages(required), ...(added?.ways(required) ?? [])];
  };
}
