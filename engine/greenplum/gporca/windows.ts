// A window needs each partition in one process, and in order.
import type { MotionReason } from '../../trace/greenplum-reasons';
import type { Window } from '../binder/query';
import type { Column } from '../executor/expression';
import { describeKey, tableNames } from '../planning/descriptions';
import { NODES } from '../planning/nodes';
import { ascending, itself } from '../planning/path';
import { COST } from './costs';
import { keepingOrder } from './enforcers';
import { withOutputs } from './estimates/estimate';
import { Group } from './memo';
import { step, within, type Plan } from './plan';
import { isOrdered, together, type Requirement } from './requirement';
import { project } from './unary';

export function windowGroup(rows: Group, window: Window): Group {
  const { keys, frame, functions } = window;
  // A key that is a plain column is that column, so that its order and distribution are seen to be the same.
  const plain = new Map(
    keys.flatMap(({ column, expr }) =>
      expr.kind === 'column' && rows.estimate.columns.has(expr) ? [[column, expr]] : [],
    ),
  );
  const partition = window.partition.map((column): Column => plain.get(column) ?? column);
  const order = window.order.map((key) => ({ ...key, column: plain.get(key.column) ?? key.column }));
  const computed = keys.filter(({ column }) => !plain.has(column));
  const all = [...rows.estimate.columns.keys()].map(itself);
  const input = computed.length > 0 ? project(rows, [...all, ...computed]) : rows;
  const estimate = withOutputs(input.estimate, [...[...input.estimate.columns.keys()].map(itself), ...functions]);
  const sortKeys = [...partition.map(ascending), ...order];

  const demands = (motion: Plan): MotionReason =>
    partition.length > 0
      ? { code: 'window-partitions', tables: tableNames(motion), keys: partition.map(describeKey) }
      : { code: 'whole-window', tables: tableNames(motion) };
  const details = [
    { name: 'Partition By', values: partition },
    { name: 'Order By', values: order.map(({ column }) => column) },
  ];
  const ways = (required: Requirement): Plan[] => {
    const columns = within(
      input.estimate,
      required.columns,
      sortKeys.map(({ column }) => column),
      functions.map(({ expr }) => expr),
    );
    const sorted = input.best({ columns, distribution: together(partition), order: sortKeys });
    const own = { node: NODES.window, details, estimate, columns: required.columns, demands };
    const plan = step(
      [sorted],
      { kind: 'window', partition, order, frame, functions },
      own,
      () => order.length * COST.pass(sorted),
    );
    return [keepingOrder(plan, isOrdered(sorted, required.order) ? required.order : [])];
  };
  return new Group(rows.scope, estimate, ways, rows.empty);
}
