// The one rule for when rows lie unevenly. A stage ends when its busiest worker does.
import { largest, sumRows } from './figures';
import type { WorkerRows } from './trace';

/** The stage then takes half as long again. At 2, two workers would be skewed only if one had every row. */
const THRESHOLD = 1.5;
/** A handful of rows is always uneven, so that is not called skew. */
const LEAST_AVERAGE = 30;

/** All that the rule needs, and all that a real Greenplum plan may give. */
interface Spread {
  busiestRows: number;
  totalRows: number;
  workers: number;
}

/** The busiest worker's rows over the average: 1 when they are even. */
export function skewOf({ busiestRows, totalRows, workers }: Spread): number {
  return totalRows === 0 ? 1 : (busiestRows * workers) / totalRows;
}

export function isSkewedSpread(spread: Spread): boolean {
  const { totalRows, workers } = spread;
  return workers > 1 && skewOf(spread) >= THRESHOLD && totalRows >= LEAST_AVERAGE * workers;
}

function spreadOf(counts: WorkerRows[]): Spread {
  return { busiestRows: largest(counts.map(({ rows }) => rows)), totalRows: sumRows(counts), workers: counts.length };
}

export const skew = (counts: WorkerRows[]): number => skewOf(spreadOf(counts));

export const isSkewed = (counts: WorkerRows[]): boolean => isSkewedSpread(spreadOf(counts));
