import { expect, it } from 'vitest';
import { executionsOf } from './executions';

it('lays the events of all executions end to end, by blocks', () => {
  const executions = executionsOf([
    { kind: 'scan', execution: 1, blocks: 100, text: '' },
    { kind: 'restart', execution: 1, text: '' },
    { kind: 'scan', execution: 2, blocks: 99, text: '' },
    { kind: 'write', execution: 2, blocks: 1, rows: 1, text: '' },
  ]);
  expect(executions.map(({ blocksScanned }) => blocksScanned)).toEqual([100, 99]);
  expect(
    executions.flatMap(({ steps }) => steps.map(({ start, length, figures }) => [start, length, figures])),
  ).toEqual([
    [0, 0.5, '100 blocks'],
    [0.5, 0, ''],
    [0.5, 0.495, '99 blocks'],
    [0.995, 0.005, '1 block, 1 row'],
  ]);
});
