// Where a Greenplum table's rows are stored.
import type { Distribution } from '../../../engine/core/session';
import type { Cell, WorkerId } from '../../../engine/core/trace';
import { sumRows } from '../figures';

export interface StoredRow {
  cells: { value: Cell; isKey: boolean }[];
}

export function policyClause({ policy, keys }: Distribution): string {
  if (policy === 'hashed') return `DISTRIBUTED BY (${keys.join(', ')})`;
  return policy === 'random' ? 'DISTRIBUTED RANDOMLY' : 'DISTRIBUTED REPLICATED';
}

/** A segment's rows, or undefined unless the sample holds the whole table. */
export function storedRows({ sample, rowsByWorker, keys }: Distribution, segment: WorkerId): StoredRow[] | undefined {
  if (sample.rows.length !== sumRows(rowsByWorker)) return undefined;
  const isKey = sample.columns.map((column) => keys.includes(column));
  return sample.rows
    .filter(({ worker }) => worker === segment)
    .map(({ cells }) => ({ cells: cells.map((value, index) => ({ value, isKey: isKey[index] ?? false })) }));
}

export function segmentsOf(distributions: Distribution[]): WorkerId[] {
  const ids = distributions.flatMap(({ rowsByWorker }) => rowsByWorker.map(({ worker }) => worker));
  return [...new Set(ids)].sort((a, b) => a - b);
}
