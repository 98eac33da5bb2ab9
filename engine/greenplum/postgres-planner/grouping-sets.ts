// ROLLUP, CUBE and GROUPING SETS, as in plangroupext.c. The sets are dealt into rollups, which all read the same rows.
import type { MotionReason } from '../../trace/greenplum-reasons';
import { Undistributable, type Grouping } from '../binder/query';
import { BOOLEAN, call, INTEGER, newColumn, type Column, type Expr, type Output } from '../executor/expression';
import { finished, merged, partsOfAll, rolledUp, splitAll, type Split } from '../planning/aggregate-stages';
import { describeKey, tableNames } from '../planning/descriptions';
import { isSpread, keepsTogether, locus } from '../planning/locus';
import { NODES, setNode } from '../planning/nodes';
import { above, ascending, type Path } from '../planning/path';
import { collect, groupingCost, stage } from './aggregate-steps';
import { COST } from './costs';
import type { PostgresPlanner } from './planner';
import { copiesOf, sort } from './steps';

/** Sets of which each is part of the one before. */
type Rollup = Column[][];

/** The lab stores every set's step, so more than this are left to one step. */
const MOST_STACKED_SETS = 256;
const MOST_KEYS = 31;

interface Planning {
  grouping: Grouping;
  keys: Column[];
  /** Of all the keys together. */
  groups: number;
  /** Which set a row belongs to is part of its key: a NULL that ROLLUP put there is not a NULL of the data. */
  set: Column;
  planner: PostgresPlanner;
}

export function planGroupingSets(input: Path, grouping: Grouping, planner: PostgresPlanner): Path {
  const { sets = [], aggregates } = grouping;
  const keys = grouping.keys.map(({ column }) => column);
  if (keys.length > MOST_KEYS) throw new Undistributable('wide-grouping-sets');
  const groups = planner.estimator.groups(keys, input.rows);
  const planning: Planning = { grouping, keys, groups, set: newColumn('grouping', INTEGER), planner };
  const splits = splitAll(aggregates);
  const sorted = aggregates.some(({ distinct, ordered }) => distinct || ordered);
  const stackable = sets.length <= MOST_STACKED_SETS && keys.every(({ type }) => type.hashFamily);
  if (!isSpread(input.locus) || !stackable || !(splits ?? sorted)) return inOneStep(input, planning);

  const rollups = rollupsOf(sets, keys);
  const planEach = (rows: Path, plan: (copy: Path, rollup: Rollup) => Path): Path =>
    append(copiesOf(rows, rollups.length, planner).map((copy, at) => plan(copy, rollups[at] as Rollup)));
  if (!splits) return planEach(input, (rows, rollup) => gathered(rows, rollup, planning));

  const finish = (partial: Path, hashed: Column[], of: Rollup[]): Path => {
    const reason = (): MotionReason => ({ code: 'subtotals', keys: keys.map(describeKey) });
    return stage(planner.regroup(partial, hashed, reason), {
      keys: [...keys, planning.set],
      aggregates: [...splits.map(finished), ...marks(planning.set, planning)],
      groups: of.flatMap((rollup) => levelRows(rollup, planning)).reduce((sum, rows) => sum + rows, groups * of.length),
    });
  };
  const stack = (rows: Path, rollup: Rollup): Path => stacked(rows, rollup, splits, planning);
  const together = keepsTogether(input.locus, keys);
  if (!together && planner.settings.isOn('gp_enable_multiphase_agg'))
    return finish(planEach(input, stack), keys, rollups);
  // Rows that are placed by the keys are planned as on one server, and each rollup then has to mend its own subtotals.
  return planEach(together ? input : collect(input, input, keys, planner), (rows, rollup) =>
    finish(stack(rows, rollup), [...keys, planning.set], [rollup]),
  );
}

/** Greenplum takes the sets with the latest keys first, and makes each rollup as long as it can. */
function rollupsOf(sets: Column[][], keys: Column[]): Rollup[] {
  const rank = (set: Column[]): number => set.reduce((sum, key) => sum + 2 ** keys.indexOf(key), 0);
  const rollups: Rollup[] = [];
  for (const set of sets.toSorted((a, b) => rank(b) - rank(a))) {
    const rollup = rollups.find((each) => set.every((key) => each.at(-1)?.includes(key)));
    if (rollup) rollup.push(set);
    else rollups.push([set]);
  }
  return rollups;
}

/** One order serves every set of a rollup. */
function sortedFor(rollup: Rollup, input: Path, keys: Column[]): { rows: Path; order: Column[] } {
  const order = [...new Set([...rollup.toReversed().flat(), ...keys])];
  return { rows: sort(input, order.map(ascending)), order };
}

/** Greenplum's guess: the groups dwindle in a straight line as keys go. Above the first set it counts two more keys. */
function levelRows(rollup: Rollup, { keys, groups }: Planning): number[] {
  return rollup.map((set, at) => (groups * (set.length + (at > 0 ? 2 : 0))) / (keys.length + (at > 0 ? 2 : 0)));
}

/** Each step passes on the groups from below, and adds their subtotals. All are partial: a segment has only its own rows. */
function stacked(input: Path, rollup: Rollup, splits: Split[], planning: Planning): Path {
  const { keys, set } = planning;
  const parts = partsOfAll(splits);
  const merges = partsOfAll(splits.map(merged)).map(({ expr }, at) => ({ column: parts[at]?.column as Column, expr }));
  const rows = levelRows(rollup, planning);
  const [first = [], ...coarser] = rollup;
  const finest = stage(sortedFor(rollup, input, keys).rows, {
    keys: first,
    aggregates: [...parts, ...labels(first, planning)],
    groups: rows[0] ?? 1,
    sorted: 'already',
  });
  const columns = [...keys, set, ...parts.map(({ column }) => column)];
  return coarser.reduce(
    (below, kept, at) => {
      const finer = call('($1 = $2)', [set, numberOf(rollup[at] ?? [], keys)], BOOLEAN);
      const groups = rows[at + 1] ?? 1;
      return above(
        below,
        { kind: 'roll-up', finer, keys: kept, aggregates: [...merges, ...labels(kept, planning)] },
        {
          node: NODES.groupAggregate,
          details: [{ name: 'Group Key', values: [...kept, set], form: 'list' }],
          rows: groups,
          cost: below.cost + below.rows * (COST.row + groupingCost(keys.length + 2, merges)) + COST.row * groups,
        },
      );
    },
    { ...finest, columns, locus: locus('strewn', input.locus.segments) },
  );
}

/** An aggregate with DISTINCT or ORDER BY has no partial results. One process reads all the rows once for each set. */
function gathered(input: Path, rollup: Rollup, planning: Planning): Path {
  const { grouping, keys, planner } = planning;
  const { rows, order } = sortedFor(rollup, input, keys);
  const reason = (): MotionReason => ({ code: 'whole-aggregate', tables: tableNames(input) });
  const copies = copiesOf(planner.gather(rows, reason, order.map(ascending)), rollup.length, planner);
  const columns = [...keys, ...[...grouping.aggregates, ...grouping.markers].map(({ column }) => column)];
  let counted = planning.groups;
  const levels = rollup.map((set, at) => {
    const groups = Math.max(1, (counted * set.length) / keys.length);
    counted += groups;
    const aggregates = [...grouping.aggregates, ...labels(set, planning), ...marks(numberOf(set, keys), planning)];
    return { ...stage(copies[at] as Path, { keys: set, aggregates, groups, sorted: 'already' }), columns };
  });
  return append(levels);
}

function inOneStep(input: Path, { grouping, keys, planner }: Planning): Path {
  const { sets = [], aggregates, markers } = grouping;
  const asked = markers.map(({ column, keys: of }) => ({
    column,
    expr: call(`GROUPING(${of.map((_, at) => `$${at + 1}`).join(', ')})`, of, INTEGER),
  }));
  const groups = sets.reduce((sum, set) => sum + planner.estimator.groups(set, input.rows), 0);
  const rows = collect(input, input, [], planner);
  return stage(rows, { keys, sets, groups, aggregates: [...aggregates, ...asked], sorted: true });
}

/** A bit for each key that a set leaves out. */
function numberOf(set: Column[], keys: Column[]): Expr {
  const bits = keys.reduce((sum, key, at) => sum + (set.includes(key) ? 0 : 2 ** at), 0);
  return { kind: 'constant', sql: `${bits}`, type: INTEGER };
}

/** What a set's rows have besides its keys and aggregates: its number, and NULL for the other keys. */
function labels(set: Column[], planning: Planning): Output[] {
  const { keys } = planning;
  const nulls = keys.filter((key) => !set.includes(key)).map((column) => ({ column, expr: rolledUp(column) }));
  return [...nulls, { column: planning.set, expr: numberOf(set, keys) }];
}

/** The calls of GROUPING(), from a set's number. */
function marks(number: Expr, { grouping, keys }: Planning): Output[] {
  return grouping.markers.map(({ column, keys: asked }) => {
    const bits = asked.toReversed().map((key, at) => `(($1 >> ${keys.indexOf(key)}) & 1) * ${2 ** at}`);
    return { column, expr: call(`(${bits.join(' + ')})`, [number], INTEGER) };
  });
}

/** The branches have the same columns, and are all spread or all in one process. */
function append(branches: Path[]): Path {
  const [first] = branches as [Path];
  if (branches.length === 1) return first;
  const total = (measure: 'rows' | 'cost'): number => branches.reduce((sum, branch) => sum + branch[measure], 0);
  return above(
    first,
    { kind: 'combine', operator: 'UNION ALL' },
    {
      inputs: branches,
      node: setNode('UNION ALL'),
      locus: isSpread(first.locus) ? locus('strewn', first.locus.segments) : first.locus,
      rows: total('rows'),
      cost: total('cost'),
    },
  );
}
