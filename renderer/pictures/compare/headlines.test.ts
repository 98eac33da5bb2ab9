import { expect, it } from 'vitest';
import { planNodes } from '../../../engine/trace/tree';
import { partnersApart } from '../test-plans';
import { change, headlines } from './headlines';

const byName = (left, right) => Object.fromEntries(headlines(left, right).map(({ name, values }) => [name, values]));

it('counts only the rows that crossed, and keeps the Gather apart', () => {
  expect(byName(partnersApart('no motion'), partnersApart('broadcast'))).toMatchObject({
    'Rows moved': ['0', '2'],
    'Bytes moved': ['0 B', '8 B'],
    Gathered: ['0 B', '8 B'],
    Motions: ['1', '2'],
    'Busiest segment': ['1', '2'],
  });
});

it('gives no measured figure for a plan that was only explained', () => {
  const explained = { ...partnersApart('hash'), executed: false };
  expect(byName(explained, partnersApart('hash'))).toMatchObject({
    'Rows moved': ['not run', '2'],
    Motions: ['2', '2'],
  });
});

it('gives no traffic for a plan that has no flows', () => {
  const pasted = partnersApart('hash');
  for (const { exchange } of planNodes(pasted.root)) delete exchange?.flows;
  expect(byName(pasted, pasted)['Rows moved']).toEqual(['–', '–']);
});

it('words a change as a ratio only when that says more than the difference', () => {
  expect([change(5, 5), change(1, 2), change(0, 400), change(100, 120), change(10327, 20451), change(900, 30)]).toEqual(
    ['same', '▲ up 1', '▲ up 400', '▲ up 20', '▲ 2× as much', '▼ 97% less'],
  );
});
