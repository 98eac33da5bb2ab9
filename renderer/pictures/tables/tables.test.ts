import { expect, it } from 'vitest';
import { extentMap } from './extent-map';
import { policyClause, storedRows } from './placement';

const distribution = (rowsOnSecond) => ({
  policy: 'hashed',
  keys: ['k'],
  rowsByWorker: [
    { worker: 0, rows: 0 },
    { worker: 1, rows: rowsOnSecond },
  ],
  sample: { columns: ['id', 'k'], rows: [{ worker: 1, cells: ['7', 'A'] }] },
});

it('shows the rows of a table only when the sample holds them all', () => {
  expect(policyClause(distribution(1))).toBe('DISTRIBUTED BY (k)');
  expect(storedRows(distribution(1), 0)).toEqual([]);
  expect(storedRows(distribution(1), 1)).toEqual([['7', 'A']]);
  expect(storedRows(distribution(2), 1)).toBeUndefined();
});

it('sums a segment’s blocks by state and places its high-water mark', () => {
  const extent = (...runs) => ({
    blocks: runs.reduce((total, [, blocks]) => total + blocks, 0),
    runs: runs.map(([state, blocks]) => ({ state, blocks, rows: 0 })),
  });
  const extents = [extent(['metadata', 3], ['data', 5]), extent(['data', 8]), extent(['data', 20], ['unused', 108])];
  expect(extentMap({ extents, highWaterMark: 36 })).toEqual({
    blocks: 144,
    detailed: false,
    totals: [
      { state: 'metadata', blocks: 3 },
      { state: 'data', blocks: 33 },
      { state: 'unused', blocks: 108 },
    ],
    sizes: '2 extents of 8 blocks and 1 extent of 128 blocks',
    mark: 0.25,
  });
});
