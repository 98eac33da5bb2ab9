import { expect, test } from 'vitest';
import { compareResults } from './compare';

const table = (rows, { name = 'v', numeric = true } = {}) => ({
  columns: [{ name, numeric }],
  rows: rows.map((cell) => [cell]),
  rowCount: rows.length,
});

test('row order and column names do not matter', () => {
  expect(compareResults(table(['2', '1', null], { name: 'other' }), table([null, '1', '2']), false)).toBeUndefined();
});

test('order matters when the task asks for it', () => {
  expect(compareResults(table(['2', '1']), table(['1', '2']), true)?.text).toMatch(/not their order/);
});

test('duplicates count, and the evidence names the rows', () => {
  const difference = compareResults(table(['1', '1', '3']), table(['1', '2', '3']), false);
  expect(difference?.evidence.map(({ caption, rows }) => [caption, rows])).toEqual([
    ['Missing rows', [['2']]],
    ['Rows that should not be there', [['1']]],
  ]);
});

test.each([
  ['1.50', '1.5', true],
  ['100.00', '100', true],
  ['0.00', '0', true],
  ['.25', '0.25', true],
  ['3.3333333333333333', '3.33333333333333333333', true],
  ['100', '1', false],
  ['10.0', '1', false],
  ['9007199254740993', '9007199254740992', false],
  ['0', null, false],
])('the numbers %s and %s are equal: %s', (one, other, equal) => {
  expect(compareResults(table([one]), table([other]), false) === undefined).toBe(equal);
});

test('text is compared as text', () => {
  const text = { numeric: false };
  expect(compareResults(table(['1.50'], text), table(['1.5'], text), false)).toBeDefined();
});
