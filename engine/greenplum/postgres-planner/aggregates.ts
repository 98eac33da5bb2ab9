// Grouping. If a group's rows are on several segments, each segment first reduces its own to a partial result, and only
// those move.
import type { MotionReason } from '../../trace/greenplum-reasons';
import { Undistributable, type Aggregate, type Grouping } from '../binder/query';
import {
  call,
  columnsOf,
  computed,
  contains,
  identity,
  INTEGER,
  type Call,
  type Column,
  type Expr,
  type Output,
} from '../executor/expression';
import { finished, merged, split, type Split } from '../planning/aggregate-stages';
import { describeKey, placeOf, tableNames } from '../planning/descriptions';
import { isSpread, keepsTogether, locus, projected } from '../planning/locus';
import { NODES } from '../planning/nodes';
import { above, ascending, itself, type Path } from '../planning/path';
import { typeWidth } from '../planning/statistics';
import { COST, evaluationCost } from './costs';
import type { PostgresPlanner } from './planner';
import { compute, sort } from './steps';

interface Stage {
  keys: Column[];
  aggregates: Output[];
  groups: number;
  sets?: Column[][];
  /** Aggregates with DISTINCT or ORDER BY work on sorted groups. */
  sorted?: boolean;
  partial?: boolean;
}

function stage(input: Path, { keys, aggregates, groups, sets, sorted, partial }: Stage): Path {
  const rows = sorted && keys.length > 0 ? sort(input, keys.map(ascending)) : input;
  const columns = [...keys, ...aggregates.map(({ column }) => column)];
  const startup =
    rows.cost + rows.rows * (COST.operator * keys.length + evaluationCost(aggregates.map(({ expr }) => expr)));
  return above(
    rows,
    { kind: 'aggregate', keys, aggregates, sets },
    {
      node: keys.length === 0 ? NODES.aggregate : sorted ? NODES.groupAggregate : NODES.hashAggregate,
      details: [{ name: 'Group Key', values: keys, form: 'list' }],
      columns,
      locus:
        isSpread(input.locus) && (sets || keys.length === 0)
          ? locus('strewn', input.locus.segments)
          : projected(input.locus, keys.map(itself)),
      rows: groups,
      width: columns.reduce((sum, column) => sum + typeWidth(column), 0),
      startup,
      cost: startup + (partial && keys.length > 0 ? 0 : COST.row * groups),
    },
  );
}

export function planGrouping(input: Path, grouping: Grouping, having: Expr[], planner: PostgresPlanner): Path {
  const operands = columnsOf(...grouping.aggregates.map(({ expr }) => expr)).filter((column) =>
    input.columns.includes(column),
  );
  const rows = compute(input, [...grouping.keys, ...operands.map(itself)]);
  const grouped = grouping.sets
    ? planSets(rows, grouping, planner)
    : planGroups(
        rows,
        grouping.keys.map(({ column }) => column),
        grouping.aggregates,
        planner,
      );
  return { ...grouped, filter: having };
}

export function planGroups(input: Path, keys: Column[], aggregates: Aggregate[], planner: PostgresPlanner): Path {
  const groups = planner.estimator.groups(keys, input.rows);
  const whole = { keys, aggregates, groups, sorted: aggregates.some(({ distinct, ordered }) => distinct || ordered) };
  if (keepsTogether(input.locus, keys)) return stage(input, whole);

  const distinct = aggregates.filter((aggregate) => aggregate.distinct);
  const splits = aggregates.filter((aggregate) => !aggregate.distinct).map(split);
  const staged = planner.settings.isOn('gp_enable_multiphase_agg') && keys.every(({ type }) => type.hashFamily);
  if (staged && splits.every((each) => each !== undefined)) {
    if (distinct.length === 0) {
      const partial = stage(input, { keys, aggregates: splits.flatMap(({ parts }) => parts), groups, partial: true });
      return stage(collect(partial, input, keys, true, planner), { keys, aggregates: splits.map(finished), groups });
    }
    const [argument] = distinct[0]?.expr.args ?? [];
    const alike = ({ expr, filtered }: Aggregate): boolean =>
      !filtered && expr.args.length === 1 && identity(expr.args[0] as Expr) === identity(argument as Expr);
    if (argument?.type.hashFamily && !contains(argument, 'volatile') && distinct.every(alike)) {
      return planDistinctAggregates(input, { keys, groups }, computed(argument), distinct, splits, planner);
    }
  }
  return stage(collect(input, input, keys, false, planner), whole);
}

/** The Motion that brings each group together. */
function collect(rows: Path, origin: Path, keys: Column[], partial: boolean, planner: PostgresPlanner): Path {
  const reason = (): MotionReason => {
    if (keys.length === 0)
      return { code: partial ? 'partial-aggregates' : 'whole-aggregate', tables: tableNames(origin) };
    const [source] = origin.inputs;
    const place = placeOf(source?.table ? source : origin);
    return { code: partial ? 'partial-groups' : 'whole-groups', keys: keys.map(describeKey), place };
  };
  return planner.regroup(rows, keys, reason);
}

/** count(DISTINCT x): group by x too, bring equal values together, drop the duplicates, and only then aggregate. */
function planDistinctAggregates(
  input: Path,
  { keys, groups }: Pick<Stage, 'keys' | 'groups'>,
  argument: Output,
  distinct: Aggregate[],
  splits: Split[],
  planner: PostgresPlanner,
): Path {
  const rows = compute(input, [...input.columns.map(itself), argument]);
  const wider = [...keys, argument.column];
  const values = { keys: wider, groups: planner.estimator.groups(wider, input.rows) };
  const alone = keepsTogether(rows.locus, wider);
  let path = stage(rows, { ...values, aggregates: splits.flatMap(({ parts }) => parts), partial: !alone });
  let others = splits;
  if (!alone) {
    others = splits.map(merged);
    path = collect(path, input, keys.length > 0 ? keys : [argument.column], true, planner);
    path = stage(path, { ...values, aggregates: others.flatMap(({ parts }) => parts) });
  }
  if (!keepsTogether(path.locus, keys)) {
    const reason = (): MotionReason => ({
      code: 'distinct-values',
      argument: describeKey(argument.column),
      grouped: keys.length > 0,
    });
    path = planner.regroup(path, keys, reason);
  }
  const counted = distinct.map(({ column, expr }) => ({ column, expr: { ...expr, args: [argument.column] } }));
  return stage(path, { keys, groups, aggregates: [...counted, ...others.map(finished)] });
}

function planSets(
  input: Path,
  { keys: outputs, sets = [], aggregates, markers }: Grouping,
  planner: PostgresPlanner,
): Path {
  const keys = outputs.map(({ column }) => column);
  if (keys.length > 31) throw new Undistributable('wide-grouping-sets');
  const marker = (of: Column[]): Call => call(`GROUPING(${of.map((_, at) => `$${at + 1}`).join(', ')})`, of, INTEGER);
  const marks = markers.map(({ column, keys: of }) => ({ column, expr: marker(of) }));
  const groups = sets.reduce((sum, set) => sum + planner.estimator.groups(set, input.rows), 0);
  const splits = aggregates.map(split);
  if (!isSpread(input.locus) || !splits.every((each) => each !== undefined)) {
    return stage(collect(input, input, [], false, planner), {
      keys,
      sets,
      groups,
      aggregates: [...aggregates, ...marks],
      sorted: true,
    });
  }
  // Which set a row belongs to is part of its key: a NULL that ROLLUP put there is not a NULL of the data.
  const set = computed(marker(keys), 'grouping');
  const partial = stage(input, {
    keys,
    sets,
    groups,
    aggregates: [...splits.flatMap(({ parts }) => parts), set, ...marks],
    sorted: true,
  });
  const allKeys = [...keys, set.column, ...marks.map(({ column }) => column)];
  return stage(collect(partial, input, keys, true, planner), {
    keys: allKeys,
    aggregates: splits.map(finished),
    groups,
  });
}
