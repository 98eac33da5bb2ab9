// Grouping, in one stage or in several. Each stage is a group of its own, so an enforcer can come between two.
import type { MotionReason } from '../../trace/greenplum-reasons';
import type { Aggregate } from '../binder/query';
import {
  BIGINT,
  call,
  columnsOf,
  computed,
  contains,
  type Column,
  type Expr,
  type Output,
  type SortKey,
} from '../executor/expression';
import { finished, merged, split, type Split } from '../planning/aggregate-stages';
import { describeKey, placeOf, tableNames } from '../planning/descriptions';
import { isSpread, locus, projected } from '../planning/locus';
import { NODES } from '../planning/nodes';
import { ascending, itself, pathsIn } from '../planning/path';
import { COST, type Stream } from './costs';
import { grouped, type Estimate, type Known } from './estimates/estimate';
import { Group } from './memo';
import { substance, step, within, type Plan } from './plan';
import { ANY, isDistributed, together, type Distribution, type Requirement } from './requirement';
import { project } from './unary';

interface Stage {
  keys: Column[];
  outputs: Output[];
  /** Where its input has to be. A stage with no such need gives partial results. */
  needs?: Distribution;
  /** Its aggregates cannot be kept in a hash table. */
  sortedOnly?: boolean;
  /** The partial values of each of these count as one column. */
  splits?: Split[];
  reason?: Plan['demands'];
}

/** `reason` is for Motions that bring equal rows together, where the query does not ask for groups itself. */
export function aggregate(input: Group, keys: Column[], aggregates: Aggregate[] = [], reason?: Plan['demands']): Group {
  const splits = aggregates.filter(({ distinct }) => !distinct).map(split);
  const splittable = splits.every((each) => each !== undefined) && keys.every(({ type }) => type.hashFamily);
  const distinct = aggregates.filter((each) => each.distinct);
  const needs = together(keys);
  const whole = stage(input, {
    keys,
    outputs: aggregates,
    needs,
    sortedOnly: !splittable || distinct.length > 0,
    reason,
  });
  const staged =
    !splittable || input.scope.copying
      ? []
      : distinct.length > 0
        ? distinctStages(input, keys, distinct, splits)
        : [twoStages(input, keys, splits, reason)];

  const ways = (required: Requirement): Plan[] => {
    const ofStages = staged.flatMap((stages) => stages(required));
    const forced = input.scope.planner.settings.isOn('optimizer_force_multistage_agg') && ofStages.length > 0;
    return forced ? ofStages : [...whole.ways(required), ...ofStages];
  };
  return new Group(input.scope, whole.estimate, ways, input.empty && keys.length > 0);
}

export function countAll(): Aggregate {
  const expr = call('count(*)', [], BIGINT, { cost: 1 });
  return { ...computed(expr, 'count'), expr, builtin: 'count', distinct: false, ordered: false, filtered: false };
}

type Stages = (required: Requirement) => Plan[];

/** The final stage above a partial one. It is worth having only if a Motion lies between the two. */
function above(partial: Group, final: Stage): Stages {
  const last = stage(partial, final);
  return (required) => {
    const anywhere = partial.best({ columns: inputColumns(partial.estimate, final), distribution: ANY, order: [] });
    return isDistributed(anywhere, final.needs ?? ANY) ? [] : last.ways(required);
  };
}

function twoStages(input: Group, keys: Column[], splits: Split[], reason?: Plan['demands']): Stages {
  const partial = stage(input, { keys, outputs: splits.flatMap(({ parts }) => parts), splits });
  return above(partial, { keys, outputs: splits.map(finished), needs: together(keys), reason });
}

/** count(DISTINCT x): equal values of x must meet before they are counted. */
function distinctStages(input: Group, keys: Column[], distinct: Aggregate[], splits: Split[]): Stages[] {
  const [value] = distinct[0]?.expr.args ?? [];
  if (!value?.type.hashFamily || contains(value, 'volatile') || distinct.some(({ expr }) => expr.args.length > 1))
    return [];
  const argument = computed(value);
  const rows = project(input, [...[...input.estimate.columns.keys()].map(itself), argument]);
  const counted = distinct.map((each) => ({ ...each, expr: { ...each.expr, args: [argument.column] } }));
  const wider = [...keys, argument.column];
  const listing = (): MotionReason => ({
    code: 'distinct-values',
    argument: describeKey(argument.column),
    grouped: keys.length > 0,
  });
  const meeting = (): MotionReason => ({ code: 'equal-values', argument: describeKey(argument.column) });
  const last = (values: Group, others: Split[]): Stages => {
    const final = stage(values, {
      keys,
      outputs: [...counted, ...others.map(finished)],
      needs: together(keys),
      reason: listing,
    });
    return (required) => final.ways(required);
  };
  const parts = splits.flatMap((each) => each.parts);

  // Each segment drops its own duplicates, the rest meet, and the values that remain are aggregated.
  const again = splits.map(merged);
  const local = stage(rows, { keys: wider, outputs: parts, splits });
  const meet: Stage = {
    keys: wider,
    outputs: again.flatMap((each) => each.parts),
    splits: again,
    needs: together(wider),
    reason: meeting,
  };
  const middle = stage(local, meet);
  const threeStages: Stages = (required) =>
    above(local, meet)({ ...required, columns: [], order: [] }).length > 0 ? last(middle, again)(required) : [];
  // The same without the first stage.
  const twoStages = last(
    stage(rows, { keys: wider, outputs: parts, splits, needs: together(wider), reason: meeting }),
    splits,
  );

  // Once equal values are together, each segment can count its own, and the counts can be added up.
  const addable = counted.flatMap(
    (each) =>
      (['count', 'sum', 'min', 'max'].includes(each.builtin ?? '') && split({ ...each, distinct: false })) || [],
  );
  if (addable.length < counted.length || (keys.length === 0 && splits.length > 0)) return [threeStages, twoStages];
  const all = [...addable, ...splits];
  const counts = stage(rows, {
    keys,
    outputs: all.flatMap((each) => each.parts),
    splits: all,
    needs: together([argument.column]),
    sortedOnly: true,
    reason: meeting,
  });
  const added = above(counts, { keys, outputs: all.map(finished), needs: together(keys) });
  return keys.length === 0 ? [added] : [threeStages, twoStages, added];
}

function inputColumns(input: Estimate, { keys, outputs }: Stage): Column[] {
  return within(
    input,
    keys,
    outputs.map(({ expr }) => expr),
  );
}

function stage(input: Group, own: Stage): Group {
  const { keys, outputs, needs = ANY, sortedOnly, splits = [] } = own;
  const estimate = grouped(
    input.estimate,
    keys,
    outputs.map(({ column }) => column),
  );
  for (const { column, parts } of splits) {
    const state: Known = {
      source: column,
      most: estimate.rows,
      width: column.type.length > 0 ? column.type.length : 8,
    };
    for (const part of parts) estimate.columns.set(part.column, state);
  }
  const exprs = outputs.map(({ expr }) => expr);
  const columns = inputColumns(input.estimate, own);

  const ways = (required: Requirement): Plan[] => {
    const build = (node: Plan['node'], order: SortKey[], price: (rows: Plan, groups: Stream) => number): Plan => {
      const rows = input.best({ columns, distribution: needs, order });
      const where =
        keys.length === 0 && isSpread(rows.locus)
          ? locus('strewn', rows.locus.segments)
          : projected(rows.locus, keys.map(itself));
      const details: Plan['details'] = [{ name: 'Group Key', values: keys, form: 'list' }];
      const demands = own.reason ?? ((motion: Plan): MotionReason => reasonFor(motion, keys));
      const delivered = { node, details, estimate, columns: required.columns, locus: where, demands };
      return step([rows], { kind: 'aggregate', keys, aggregates: outputs }, delivered, (groups) => price(rows, groups));
    };
    if (keys.length === 0)
      return [
        build(NODES.aggregate, [], (rows) =>
          COST.plainAggregate(rows, columnsOf(...exprs).length, splits.length || outputs.length),
        ),
      ];

    const covered = required.order.every(({ column }) => keys.includes(column)) ? required.order : [];
    const order = [...covered, ...keys.filter((key) => !covered.some(({ column }) => column === key)).map(ascending)];
    const inOrder = keepingOrder(build(NODES.groupAggregate, order, COST.groupAggregate), covered);
    if (sortedOnly || !keys.every(({ type }) => type.hashFamily)) return [inOrder];
    // A partial stage may pass a group on more than once, when its table fills up.
    const passed = (rows: Plan, groups: Stream): Stream =>
      own.needs ? groups : { ...groups, load: (groups.load + rows.load) / 2 };
    return [
      inOrder,
      build(NODES.hashAggregate, [], (rows, groups) => COST.hashAggregate(rows, passed(rows, groups), keys.length)),
    ];
  };
  return new Group(input.scope, estimate, ways);
}

/** Groups leave a GroupAggregate in the order in which they came. The lab's executor has to be told. */
export function keepingOrder(plan: Plan, order: SortKey[]): Plan {
  return order.length === 0 ? plan : step([plan], { kind: 'sort', keys: order }, { order });
}

function reasonFor(motion: Plan, keys: Expr[]): MotionReason {
  const sent = substance(motion.inputs[0] as Plan);
  const partial = sent.operation.kind === 'aggregate' && !isDistributed(sent, together(sent.operation.keys));
  if (keys.length === 0)
    return { code: partial ? 'partial-aggregates' : 'whole-aggregate', tables: tableNames(motion) };
  const origin =
    pathsIn(sent).find(
      ({ operation }, at) => !(partial && at === 0) && !['project', 'sort'].includes(operation.kind),
    ) ?? sent;
  return { code: partial ? 'partial-groups' : 'whole-groups', keys: keys.map(describeKey), place: placeOf(origin) };
}
