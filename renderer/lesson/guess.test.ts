import { expect, test } from 'vitest';
import { parseNumber } from './guess';

test.each([
  ['2500', 2500],
  [' 2,500 ', 2500],
  ['1 000 000', 1e6],
  ['2\u00a0500', 2500],
  ['２５００', 2500],
  ['2.5', 2.5],
  ['0', 0],
  ['2,5', undefined],
  ['0,500', undefined],
  ['', undefined],
  ['ten', undefined],
])('a typed prediction "%s" is %s', (typed, value) => {
  expect(parseNumber(typed)).toBe(value);
});
