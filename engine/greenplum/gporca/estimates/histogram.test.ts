import { expect, test } from 'vitest';
import { INTEGER } from '../../executor/expression';
import { histogramOf } from './histogram';

/** 1,000 rows: a tenth NULL, a fifth 50, and the rest spread evenly over 0 to 100. */
const column = histogramOf(
  { nullFraction: 0.1, width: 4, distinct: 101, common: new Map([['50', 0.2]]), histogram: ['0', '40', '100'] },
  INTEGER,
  1000,
);

test('a histogram accounts for every row and value', () => {
  expect(column.frequency).toBeCloseTo(1);
  expect(column.distinct).toBeCloseTo(102);
});

test.each([-5, 0, 17, 40, 50, 51, 100, 200])('<, = and > of %i leave only the NULLs out', (value) => {
  const shares = ['<', '=', '>'].map((operator) => column.where(operator, value).frequency);
  expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(0.9, 2);
});

test('a common value has its own frequency, and another that of its bucket', () => {
  expect(column.where('=', 50).frequency).toBeCloseTo(0.2);
  expect(column.where('=', 17).frequency).toBeCloseTo(0.35 / 50);
});

test('ranges that do not meet match nothing, and keep all their rows unmatched', () => {
  const [low, high] = [column.where('<', 20), column.where('>', 60)];
  expect(low.matching(high).isEmpty).toBe(true);
  expect(low.unmatched(high).frequency).toBeCloseTo(low.frequency);
});

test('two parts add up to the whole', () => {
  const whole = column.where('<', 30).plus(column.where('>=', 30));
  expect(whole.frequency).toBeCloseTo(0.9);
  expect(whole.distinct).toBeCloseTo(101);
});
