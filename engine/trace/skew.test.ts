import { expect, test } from 'vitest';
import { isSkewed, skew } from './skew';

const on = (rows: number[]) => rows.map((count, worker) => ({ worker, rows: count }));

test.each([
  [[150, 50], 1.5, true],
  [[149, 51], 1.49, false],
  [[150, 75, 75], 1.5, true],
  [[60, 0, 0], 3, false],
  [[90, 0, 0], 3, true],
  [[5000], 1, false],
  [[0, 0], 1, false],
  [[], 1, false],
])('%j is %d times the average, and skewed: %s', (rows, factor, skewed) => {
  expect([skew(on(rows)), isSkewed(on(rows))]).toEqual([factor, skewed]);
});
