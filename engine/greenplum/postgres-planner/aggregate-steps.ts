// The steps that every plan for an aggregate is made of.
import type { MotionReason } from '../../trace/greenplum-reasons';
import type { Column, Output } from '../executor/expression';
import { finished, partsOfAll, type Split } from '../planning/aggregate-stages';
import { describeKey, placeOf, tableNames } from '../planning/descriptions';
import { isSpread, locus, projected } from '../planning/locus';
import { NODES } from '../planning/nodes';
import { above, ascending, itself, type Path } from '../planning/path';
import { typeWidth } from '../planning/statistics';
import { COST, evaluationCost } from './costs';
import type { PostgresPlanner } from './planner';
import { sort } from './steps';

export interface Groups {
  keys: Column[];
  /** How many are expected. */
  groups: number;
  /** Aggregates with DISTINCT or ORDER BY work on sorted groups. `already`: the input is in that order. */
  sorted?: boolean | 'already';
}

interface Stage extends Groups {
  aggregates: Output[];
  sets?: Column[][];
  partial?: boolean;
}

function widthOf(columns: Column[]): number {
  return columns.reduce((sum, column) => sum + typeWidth(column), 0);
}

/** What it costs to put one row in its group. */
export function groupingCost(keys: number, aggregates: Output[]): number {
  return COST.operator * keys + evaluationCost(aggregates.map(({ expr }) => expr));
}

export function stage(input: Path, { keys, aggregates, groups, sets, sorted, partial }: Stage): Path {
  const rows = sorted === true && keys.length > 0 ? sort(input, keys.map(ascending)) : input;
  const columns = [...keys, ...aggregates.map(({ column }) => column)];
  const startup = rows.cost + rows.rows * groupingCost(keys.length, aggregates);
  return above(
    rows,
    { kind: 'aggregate', keys, aggregates, sets },
    {
      node: keys.length === 0 ? NODES.aggregate : sorted ? NODES.groupAggregate : NODES.hashAggregate,
      details: [{ name: 'Group Key', values: keys, form: 'list' }],
      columns,
      locus:
        isSpread(input.locus) && keys.length === 0
          ? locus('strewn', input.locus.segments)
          : projected(input.locus, keys.map(itself)),
      rows: groups,
      width: widthOf(columns),
      startup,
      cost: startup + (partial && !sorted && keys.length > 0 ? 0 : COST.row * groups),
    },
  );
}

/** The Motion that brings each group together. `origin` is the stream before any partial stage. */
export function collect(rows: Path, origin: Path, keys: Column[], planner: PostgresPlanner): Path {
  const partial = rows !== origin;
  const reason = (): MotionReason => {
    if (keys.length === 0)
      return { code: partial ? 'partial-aggregates' : 'whole-aggregate', tables: tableNames(origin) };
    const [source] = origin.inputs;
    const place = placeOf(source?.table ? source : origin);
    return { code: partial ? 'partial-groups' : 'whole-groups', keys: keys.map(describeKey), place };
  };
  return planner.regroup(rows, keys, reason);
}

/** Each segment reduces its own rows to partial results, and only those move. */
export function inTwoStages(input: Path, groups: Groups, splits: Split[], planner: PostgresPlanner): Path {
  const partial = stage(input, { ...groups, aggregates: partsOfAll(splits), partial: true });
  return stage(collect(partial, input, groups.keys, planner), { ...groups, aggregates: splits.map(finished) });
}
