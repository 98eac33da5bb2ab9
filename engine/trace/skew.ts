// The one rule for when rows lie unevenly.
import { busiest, sumRows } from './figures';
import type { WorkerRows } from './trace';

/** The busiest worker's rows over the average: 1 when they are even. */
export function skew(counts: WorkerRows[]): number {
  const total = sumRows(counts);
  return total === 0 ? 1 : ((busiest(counts)?.rows ?? 0) * counts.length) / total;
}

/** A handful of rows is always uneven, so that is not called skew. */
export const isSkewed = (counts: WorkerRows[]): boolean => skew(counts) >= 1.5 && sumRows(counts) >= 30 * counts.length;
