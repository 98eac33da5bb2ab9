// One stage of an aggregate, hashed or sorted.
import type { MotionReason } from '../../trace/greenplum-reasons';
import { columnsOf, type Column, type Expr, type Output, type SortKey } from '../executor/expression';
import type { Split } from '../planning/aggregate-stages';
import { describeKey, placeOf, tableNames } from '../planning/descriptions';
import { isSpread, locus, projected } from '../planning/locus';
import { NODES } from '../planning/nodes';
import { ascending, itself, pathsIn } from '../planning/path';
import { COST, type Stream } from './costs';
import { keepingOrder } from './enforcers';
import { defaultWidth, grouped, type Estimate, type Known } from './estimates/estimate';
import { Group } from './memo';
import { step, substance, within, type Plan } from './plan';
import { ANY, isDistributed, together, type Distribution, type Requirement } from './requirement';

export interface Stage {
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

export function inputColumns(input: Estimate, { keys, outputs }: Stage): Column[] {
  return within(
    input,
    keys,
    outputs.map(({ expr }) => expr),
  );
}

export function stage(input: Group, own: Stage): Group {
  const { keys, outputs, needs = ANY, sortedOnly, splits = [] } = own;
  const estimate = grouped(
    input.estimate,
    keys,
    outputs.map(({ column }) => column),
  );
  for (const { column, parts } of splits) {
    const state: Known = { source: column, examined: true, most: estimate.rows, width: defaultWidth(column) };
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
