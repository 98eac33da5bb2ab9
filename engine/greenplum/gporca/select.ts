// One query from FROM to LIMIT, as a chain of groups.
import type { MotionReason } from '../../trace/greenplum-reasons';
import { conditionsOf, type Query } from '../binder/query';
import { columnsOf, contains, type Column, type SortKey } from '../executor/expression';
import { splitApart } from '../planning/aggregate-stages';
import { describeKey } from '../planning/descriptions';
import { boundOf } from '../planning/limits';
import { NODES } from '../planning/nodes';
import { itself } from '../planning/path';
import { earlyConditions } from '../planning/push-down';
import { aggregate } from './aggregates';
import { COST } from './costs';
import { decorrelated, mustHaveOneRow } from './decorrelation';
import { resized } from './estimates/estimate';
import { groupingSets } from './grouping-sets';
import { joinGroup } from './join-space';
import { Group, type Scope } from './memo';
import { step, within, type Plan } from './plan';
import { ANY, COORDINATOR, isDistributed, type Requirement } from './requirement';
import { filter, project } from './unary';
import { windowGroup } from './windows';

/** A group, and which of its columns are the query's targets. */
export interface Result {
  group: Group;
  columns: Column[];
}

/** Without a LIMIT, GPORCA drops a subquery's ORDER BY. The lab keeps it with `keepsOrder`, where a
 * result depends on it. With `sortedAbove`, the caller requires the query's order itself.
 */
export function selectGroup(written: Query, scope: Scope, keepsOrder = false, sortedAbove = false): Result {
  const query = decorrelated(written, scope.planner.sublinks);
  const { grouping, windows, targets, hidden, distinct, order } = query;
  // EXPLAIN is to show what has taken a subquery's place.
  for (const { column, expr } of [...targets, ...hidden, ...(grouping?.keys ?? []), ...(grouping?.aggregates ?? [])])
    if (column.definition && contains(column.definition, 'subquery')) column.definition = expr;
  const [count, offset] = [boundOf(query.limit), boundOf(query.offset)];
  const limited = count !== undefined || offset !== undefined;
  const seesOrder = grouping
    ? grouping.aggregates.some((each) => !splitApart(each))
    : windows.some((window) => window.order.length === 0) ||
      (order.length === 0 && (limited || keepsOrder || sortedAbove));

  const keys = [...(grouping?.keys ?? []), ...windows.flatMap((window) => window.keys), ...(distinct ? targets : [])];
  for (const column of columnsOf(...conditionsOf(query.from), ...keys.map(({ expr }) => expr)))
    scope.planner.examined.add(column);

  const early = grouping ? earlyConditions(grouping) : new Map<never, never>();
  let group = joinGroup({ ...query.from, where: [...query.from.where, ...early.values()] }, scope, seesOrder);
  if (grouping) {
    const rows = project(group, [...grouping.keys, ...[...group.estimate.columns.keys()].map(itself)]);
    const groupKeys = grouping.keys.map(({ column }) => column);
    if (grouping.sets) group = groupingSets(rows, grouping);
    else group = onlyFeedsDistinct(query, groupKeys) ? rows : aggregate(rows, groupKeys, grouping.aggregates);
    group = filter(
      group,
      grouping.having.filter((condition) => !early.has(condition)),
    );
  }
  group = project(windows.reduce(windowGroup, group), [...targets, ...hidden]);
  if (distinct) group = aggregate(group, distinct.keys);
  if (limited || (keepsOrder && order.length > 0)) group = limit(group, order, count, offset);
  return { group: mustHaveOneRow(written) ? atMostOne(group) : group, columns: targets.map(({ column }) => column) };
}

/** A DISTINCT on some of the keys makes a grouping without aggregates needless. */
function onlyFeedsDistinct({ distinct, grouping, windows, targets }: Query, keys: Column[]): boolean {
  if (!distinct || grouping?.aggregates.length !== 0 || grouping.having.length + windows.length > 0) return false;
  return targets.every(({ expr }) => keys.some((key) => key === expr));
}

/** The first rows in the given order. Each segment may first cut its own rows down to as many. */
function limit(input: Group, order: SortKey[], count?: number, offset?: number): Group {
  const estimate = resized([input.estimate], Math.max(1, Math.min(count ?? Infinity, input.estimate.rows)));
  const sortKeys = order.map(({ column }) => column);
  const keys = sortKeys.map(describeKey);
  const bounded = count !== undefined || offset !== undefined;
  const first = (rows: Plan, columns: Column[], demands?: Plan['demands']): Plan =>
    bounded
      ? step(
          [rows],
          { kind: 'limit', count, offset },
          { node: NODES.limit, estimate, columns, order, demands },
          COST.pass,
        )
      : step([rows], { kind: 'pass' }, { columns, order, demands });
  const local = new Group(input.scope, estimate, ({ columns }) => [
    first(input.best({ columns, distribution: ANY, order }), columns),
  ]);

  const ways = (required: Requirement): Plan[] => {
    const wanted = { columns: within(estimate, required.columns, sortKeys), distribution: COORDINATOR, order };
    const whole = first(input.best(wanted), required.columns, (): MotionReason => ({
      code: bounded ? 'first-rows' : 'merge',
      order: keys,
    }));
    if (count === undefined || offset || isDistributed(input.best({ ...wanted, distribution: ANY }), COORDINATOR))
      return [whole];
    return [
      whole,
      first(local.best(wanted), required.columns, (): MotionReason => ({ code: 'limit', order: keys, rows: count })),
    ];
  };
  return new Group(input.scope, estimate, ways, input.empty || count === 0);
}

/** A scalar subquery fails if it has a second row, which only one process can tell. */
function atMostOne(input: Group): Group {
  const estimate = resized([input.estimate], 1);
  const demands = (): MotionReason => ({ code: 'one-row' });
  return new Group(input.scope, estimate, ({ columns }) => [
    step(
      [input.best({ columns, distribution: COORDINATOR, order: [] })],
      { kind: 'at-most-one' },
      { node: NODES.assert, estimate, demands },
      COST.pass,
    ),
  ]);
}
