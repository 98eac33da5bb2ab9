// Where a Greenplum table's rows are stored.
import type { Distribution } from '../../../engine/core/session';
import type { Cell, WorkerId } from '../../../engine/trace/trace';
import { sumRows } from '../../../engine/trace/figures';

/** More rows than this on one segment are easier to read as a bar. */
const ROWS_DRAWN = 8;

export function policyClause({ policy, keys }: Distribution): string {
  if (policy === 'hashed') return `DISTRIBUTED BY (${keys.join(', ')})`;
  return policy === 'random' ? 'DISTRIBUTED RANDOMLY' : 'DISTRIBUTED REPLICATED';
}

/** A segment's rows, or undefined unless they are few and the sample holds the whole table. */
export function storedRows({ sample, rowsByWorker }: Distribution, segment: WorkerId): Cell[][] | undefined {
  if (sample.rows.length !== sumRows(rowsByWorker) || rowsByWorker.some(({ rows }) => rows > ROWS_DRAWN))
    return undefined;
  return sample.rows.filter(({ worker }) => worker === segment).map(({ cells }) => cells);
}

export function segmentsOf(distributions: Distribution[]): WorkerId[] {
  const ids = distributions.flatMap(({ rowsByWorker }) => rowsByWorker.map(({ worker }) => worker));
  return [...new Set(ids)].sort((a, b) => a - b);
}
