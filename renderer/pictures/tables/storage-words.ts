// Storage and partition bounds, in few words.
import type { Compression, PartitionInfo, PartitioningInfo, Stored, TableInfo } from '../../../engine/core/session';
import { inSeries } from '../../../engine/trace/wording/lists';
import { t } from './messages';
import { leavesOf } from './reads';

const KINDS: Record<Stored['kind'], () => string> = {
  heap: () => t('heap'),
  rows: () => t('by rows'),
  columns: () => t('by columns'),
};

export function compressionText(compression?: Compression): string {
  return compression ? `${compression.type} ${compression.level}` : '';
}

export function storageText({ kind, compression }: Stored): string {
  return inSeries(KINDS[kind](), compressionText(compression));
}

/** Of a partitioned table, that of its partitions, which may differ from what it was declared with. */
export function tableStorageText(stored: Stored, partitioning?: PartitioningInfo): string {
  const holders = partitioning?.partitions.length ? leavesOf(partitioning) : [stored];
  const [storage = '', other] = new Set(holders.map(storageText));
  if (other) return t('Mixed storage');
  return holders[0]?.kind === 'heap' ? t('Heap') : t('Append-optimized {storage}', { storage });
}

/** "13 partitions by range (day), then list (zone)" */
export function partitioningText({ partitioning }: TableInfo): string {
  const levels: string[] = [];
  for (let level = partitioning; level; level = level.partitions.find((each) => each.partitioning)?.partitioning) {
    const kind = t('partitioned by', { kind: level.kind });
    levels.push(level.columns.length > 0 ? `${kind} (${level.columns.join(', ')})` : kind);
  }
  return t('{partitions, plural, one {# partition} other {# partitions}} by {levels}', {
    partitions: leavesOf(partitioning).length,
    levels: levels.reduce((above, below) => (above ? t('{above}, then {below}', { above, below }) : below), ''),
  });
}

function tuple(values: (string | null)[]): string {
  const texts = values.map((value) =>
    value === '' ? "''" : (value?.replace(/(?<=^[\d-]{10}) 00:00:00$/, '') ?? 'NULL'),
  );
  return texts.length > 1 ? `(${texts.join(', ')})` : texts.join();
}

/** The bounds of one partition, or of neighbours from the first to the last. */
export function boundText({ columns }: PartitioningInfo, first: PartitionInfo, last = first): string {
  const [from, to] = [first.bound, last.bound];
  if (from.kind === 'range' && to.kind === 'range' && columns.length > 0) {
    const start = from.start && `${tuple(from.start.values)} ${from.start.inclusive ? '≤' : '<'}`;
    const end = to.end && `${to.end.inclusive ? '≤' : '<'} ${tuple(to.end.values)}`;
    return [start, tuple(columns), end].filter(Boolean).join(' ');
  }
  const alone = ({ bound, relation }: PartitionInfo): string => {
    if (bound.kind === 'default') return 'default';
    return bound.kind === 'list' ? bound.values.map(tuple).join(', ') : relation;
  };
  const key = from.kind === 'list' && columns.length > 0 ? `${tuple(columns)}: ` : '';
  return key + (first === last ? alone(first) : `${alone(first)} … ${alone(last)}`);
}
