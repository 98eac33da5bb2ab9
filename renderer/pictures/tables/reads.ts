// What one statement read of each table: which partitions, columns and indexes, and how many bytes.
import type { PartitionInfo, PartitioningInfo, TableInfo } from '../../../engine/core/session';
import { sum } from '../../../engine/trace/figures';
import type { PlanNode, Trace, WorkerId } from '../../../engine/trace/trace';
import { planNodes } from '../../../engine/trace/tree';
import { t } from './messages';

/** Where scans of one table differ, the first of these counts. `planned` stands for `read` in a plan that did not run. */
export const FATES = ['read', 'planned', 'join', 'filter', 'unread'] as const;
export type Fate = (typeof FATES)[number];

export const fateText = (fate: Fate): string => t('fate', { fate });

export const tallyText = (fate: Fate, number: number): string =>
  t('{number, number} {state}', { number, state: fateText(fate) });

export interface Reads {
  /** By the name of each partition of the lowest level. */
  partitions: Map<string, Fate>;
  /** The segments that ran its scans, if it ran: fewer than all after direct dispatch. */
  segments?: Set<WorkerId>;
  /** Absent unless a scan chose among the columns. */
  columns?: Map<string, Fate>;
  indexes: Set<string>;
  bytes?: number;
}

export function leavesOf(partitioning?: PartitioningInfo): PartitionInfo[] {
  return partitioning?.partitions.flatMap((each) => (each.partitioning ? leavesOf(each.partitioning) : each)) ?? [];
}

export function partitionsOf(partitioning?: PartitioningInfo): PartitionInfo[] {
  return partitioning?.partitions.flatMap((each) => [each, ...partitionsOf(each.partitioning)]) ?? [];
}

/** By the table's name. A plan names no schema, so nothing is said of a name that two tables share. */
export function readsOf(tables: TableInfo[], trace?: Trace): Map<string, Reads> {
  const owners = new Map<string, { table: TableInfo; part?: PartitionInfo }[]>();
  for (const table of tables) {
    for (const part of [undefined, ...partitionsOf(table.partitioning)]) {
      const name = (part ?? table.stored)?.relation ?? '';
      owners.set(name, [...(owners.get(name) ?? []), { table, part }]);
    }
  }
  const scans = new Map<TableInfo, [PlanNode, PartitionInfo[]][]>();
  for (const node of trace ? planNodes(trace.root) : []) {
    const [owner, other] = (node.scan && node.relation && owners.get(node.relation)) || [];
    if (!owner || other || !['table', 'index', 'bitmap'].includes(node.scan?.method ?? '')) continue;
    const { table, part } = owner;
    const reach = part && !part.partitioning ? [part] : leavesOf((part ?? table).partitioning);
    scans.set(table, [...(scans.get(table) ?? []), [node, reach]]);
  }
  const taken = trace?.executed ? 'read' : 'planned';
  return new Map([...scans].map(([table, own]) => [table.name, readsOfTable(table, own, taken)]));
}

function readsOfTable(table: TableInfo, scans: [PlanNode, PartitionInfo[]][], taken: Fate): Reads {
  const partitions = new Map(leavesOf(table.partitioning).map(({ relation }): [string, Fate] => [relation, 'unread']));
  for (const [{ scan, actual }, reach] of scans) {
    // A scan that a LIMIT has stopped gives no bytes, and may not have come to its last partitions.
    const skipped = actual && actual.bytesRead === undefined ? 'unread' : 'join';
    const [planned, read] = [scan?.partitions?.planned, scan?.partitions?.read].map((names) => names && new Set(names));
    for (const { relation } of reach) {
      const fate = planned?.has(relation) === false ? 'filter' : read?.has(relation) === false ? skipped : taken;
      if (FATES.indexOf(fate) < FATES.indexOf(partitions.get(relation) ?? 'unread')) partitions.set(relation, fate);
    }
  }
  const nodes = scans.map(([node]) => node);
  const named = nodes.flatMap(({ scan }) => scan?.columns ?? []);
  const workers = nodes.flatMap(({ actual }) => actual?.rowsByWorker?.map(({ worker }) => worker) ?? []);
  const bytes = nodes.flatMap(({ actual }) => actual?.bytesRead ?? []);
  return {
    partitions,
    ...(workers.length > 0 && { segments: new Set(workers) }),
    indexes: new Set(nodes.flatMap(({ scan }) => scan?.indexes ?? [])),
    ...(nodes.some(({ scan }) => scan?.columns) && {
      columns: new Map(table.columns.map(({ name }) => [name, named.includes(name) ? taken : 'unread'])),
    }),
    ...(bytes.length > 0 && { bytes: sum(bytes) }),
  };
}

/** How many have each fate. */
export function tally(fates?: Map<string, Fate>): [Fate, number][] {
  const all = [...(fates?.values() ?? [])];
  return FATES.map((fate): [Fate, number] => [fate, all.filter((each) => each === fate).length]).filter(([, n]) => n);
}
