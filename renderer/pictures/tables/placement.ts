// Where a Greenplum table's rows are stored.
import type { Distribution } from '../../../engine/core/session';
import type { Cell, WorkerId } from '../../../engine/trace/trace';
import { sumRows } from '../../../engine/trace/figures';
import { rowText, textWidth } from '../words';

/** More rows than this on one segment are easier to read as a bar. */
const ROWS_DRAWN = 8;
/** Up to here a segment's column is wide enough for a row to wrap in. Beyond, only a short value fits. */
const WIDE_SEGMENTS = 4;
const NARROW_CHARACTERS = 3;

export function policyClause({ policy, keys }: Distribution): string {
  if (policy === 'hashed') return `DISTRIBUTED BY (${keys.join(', ')})`;
  return policy === 'random' ? 'DISTRIBUTED RANDOMLY' : 'DISTRIBUTED REPLICATED';
}

/** A segment's rows, or undefined unless they are few, fit one of so many columns, and the sample holds the whole table. */
export function storedRows(
  { sample, rowsByWorker }: Distribution,
  segment: WorkerId,
  columns = rowsByWorker.length,
): Cell[][] | undefined {
  if (columns > WIDE_SEGMENTS && sample.rows.some(({ cells }) => textWidth(rowText(cells)) > NARROW_CHARACTERS))
    return undefined;
  if (sample.rows.length !== sumRows(rowsByWorker) || rowsByWorker.some(({ rows }) => rows > ROWS_DRAWN))
    return undefined;
  return sample.rows.filter(({ worker }) => worker === segment).map(({ cells }) => cells);
}

export function segmentsOf(distributions: Distribution[]): WorkerId[] {
  const ids = distributions.flatMap(({ rowsByWorker }) => rowsByWorker.map(({ worker }) => worker));
  return [...new Set(ids)].sort((a, b) => a - b);
}
