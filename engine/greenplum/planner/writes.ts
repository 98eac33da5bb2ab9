// INSERT, UPDATE and DELETE: a query for the rows, then a Motion to the segments that store them.
import type { MotionReason } from '../../trace/greenplum-reasons';
import type { Query, Write } from '../binder/query';
import type { Policy, Table } from '../catalog/tables';
import {
  BOOLEAN,
  call,
  columnName,
  computed,
  nullOf,
  type Column,
  type Expr,
  type ValueType,
} from '../executor/expression';
import type { Placement } from '../executor/plan';
import { placeRandomly } from '../placement';
import type { Planner } from './context';
import { includes, isEverywhere, isSpread, locus } from './locus';
import { NODES, writeNode } from './nodes';
import { above, itself, pathsIn, project, type Path } from './path';
import { planQuery } from './select';

export interface WritePlan {
  path: Path;
  /** The statement that makes the change, given the plan's rows as `s`. */
  finish: (rows: string) => string;
}

function writeStep(input: Path, action: Write['action'], table: Table, alias?: string): Path {
  return above(input, { kind: 'pass' }, { node: writeNode(action, table.name), relation: table.name, alias });
}

function namesOf(table: Table, numbers: number[]): string[] {
  return numbers.map((number) => table.columns.find((column) => column.number === number)?.sql ?? '');
}

export function planWrite(query: Query, write: Write, planner: Planner): WritePlan {
  const { table, assigned } = write;
  if (write.action !== 'insert') return planChange(query, write, planner);
  const rows = planner.plan(query);
  const values = new Map(assigned.map((number, at) => [number, rows.columns[at] as Column]));
  const constant = query.targets.every(({ expr }) => expr.kind === 'constant');
  const columns = assigned.length > 0 ? `(${namesOf(table, assigned).join(', ')}) OVERRIDING SYSTEM VALUE` : '';
  return {
    path: planInsert(
      rows,
      table,
      values,
      planner,
      constant && pathsIn(rows).every(({ node }) => !node || node.role === 'result'),
    ),
    finish: (from) =>
      `INSERT INTO ${table.sql} ${columns} SELECT ${rows.columns.map(columnName).join(', ')} FROM ${from}`,
  };
}

/**
 * `values` has the column of `rows` for each column of the table, by number. With `direct`, the coordinator knows the
 * one row's key, and hands it to its segment with no Motion.
 */
export function planInsert(
  rows: Path,
  table: Table,
  values: Map<number, Column>,
  planner: Planner,
  direct = false,
): Path {
  const { kind, keys, segments } = table.policy as Policy;
  const from = rows.locus;
  const at = (path: Path): Path => writeStep(path, 'insert', table);
  if (kind === 'replicated') {
    if (isEverywhere(from) && from.segments >= segments)
      return at({ ...project(rows, rows.columns.map(itself)), locus: locus('replicated', segments) });
    const copies = planner.move(rows, locus('broadcast', segments), () => ({
      code: 'insert-copies',
      target: table.name,
    }));
    return at({ ...copies, rows: rows.rows, locus: locus('replicated', segments) });
  }
  if (kind === 'random') {
    if (isSpread(from) && from.segments === segments) return at(rows);
    const reason = (): MotionReason => ({ code: 'insert-randomly', target: table.name });
    const place = (): Placement => placeRandomly('row_number() OVER ()', segments);
    const dealt = planner.move(rows, locus('strewn', segments), reason);
    return at({ ...dealt, operation: { kind: 'exchange', to: { kind: 'round-robin', keys: [], place } } });
  }
  const missing = (oid: number, name: string): ValueType => ({ oid, name, length: -1 });
  const key = keys.map(({ number, type, typeName }): Expr => values.get(number) ?? nullOf(missing(type, typeName)));
  const inPlace = from.kind === 'hashed' && from.segments === segments && from.keys.length === key.length;
  if (inPlace && key.every((value, part) => includes(from.keys[part] ?? [], value))) return at(rows);
  const reason = (): MotionReason => ({
    code: 'insert-by-key',
    target: table.name,
    columns: keys.map(({ name }) => name),
  });
  const moved = planner.move(
    rows,
    locus(
      'hashed',
      segments,
      key.map((value) => [value]),
    ),
    reason,
  );
  return at(direct ? { ...moved, node: undefined } : moved);
}

function planChange(query: Query, { action, table, assigned, source }: Write, planner: Planner): WritePlan {
  const { kind, keys, segments } = table.policy as Policy;
  if (kind === 'replicated')
    planner.copyingBecause = (copied) => ({ code: 'change-copies', target: table.name, table: copied });
  const rows = planQuery(query, planner, source);
  const [address, segment] = rows.columns.slice(-2) as [Column, Column];
  const isNew = computed(call('unnest(ARRAY[false, true])', [], BOOLEAN, { returnsSet: true }), 'DMLAction');
  const splits = keys.some(({ number }) => assigned.includes(number));

  let path = rows;
  if (splits) {
    // Each row becomes two: one deletes the old version where it is, and one inserts the new where it belongs.
    const split = project(rows, [...rows.columns.map(itself), isNew], { node: NODES.split, rows: 2 * rows.rows });
    const numbers = [
      ...assigned,
      ...table.columns.map(({ number }) => number).filter((number) => !assigned.includes(number)),
    ];
    const key = keys.map(({ number }) => [rows.columns[numbers.indexOf(number)] as Column]);
    const reason = (): MotionReason => ({ code: 'key-update', target: table.name });
    const moved = planner.move(split, locus('hashed', segments, key), reason);
    path = { ...moved, operation: withOldRowsAtHome(moved, isNew.column, segment) };
  } else if (kind !== 'replicated' && pathsIn(rows).some(({ operation }) => operation.kind === 'exchange')) {
    const reason = (): MotionReason => ({ code: 'back-to-row', target: table.name });
    const place = ([home = '']: string[]): Placement => ({ hash: home, worker: 'hash', workers: segments });
    const moved = planner.move(rows, locus('strewn', segments), reason);
    path = {
      ...moved,
      node: NODES.explicitRedistribute,
      operation: { kind: 'exchange', to: { kind: 'explicit', keys: [segment], place } },
    };
  }

  const found = `t.ctid = s.${columnName(address)}${splits ? ` AND s.${columnName(isNew.column)}` : ''}`;
  const assignments = namesOf(table, assigned).map(
    (name, at) => `${name} = s.${columnName(rows.columns[at] as Column)}`,
  );
  return {
    path: writeStep(path, action, table, source?.alias),
    finish: (from) =>
      action === 'delete'
        ? `DELETE FROM ONLY ${table.sql} t USING ${from} WHERE ${found}`
        : `UPDATE ONLY ${table.sql} t SET ${assignments.join(', ')} FROM ${from} WHERE ${found}`,
  };
}

function withOldRowsAtHome({ operation }: Path, isNew: Column, segment: Column): Path['operation'] {
  if (operation.kind !== 'exchange' || !('place' in operation.to)) return operation;
  const { to } = operation;
  const place = (keys: string[]): Placement => {
    const byKey = to.place(keys);
    return { ...byKey, worker: `CASE WHEN ${columnName(isNew)} THEN ${byKey.worker} ELSE ${columnName(segment)} END` };
  };
  return { ...operation, to: { ...to, place } };
}
