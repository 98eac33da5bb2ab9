import { expect, it } from 'vitest';
import { executionsOf } from './executions';

it('lays the events of all executions end to end, by blocks', () => {
  const executions = executionsOf([
    { kind: 'scan', execution: 1, object: 'T', blocks: 100, starts: 1, reach: 'early-stop' },
    { kind: 'restart', execution: 1 },
    { kind: 'scan', execution: 2, object: 'T', blocks: 99, starts: 1, reach: 'end' },
    { kind: 'write', execution: 2, blocks: 1, rows: 1, action: 'insert', direct: true },
  ]);
  expect(executions.map(({ blocksScanned }) => blocksScanned)).toEqual([100, 99]);
  expect(
    executions.flatMap(({ steps }) => steps.map(({ start, length, figures, text }) => [start, length, figures, text])),
  ).toEqual([
    [0, 0.5, '100 blocks', 'Scan T, stopping early'],
    [0.5, 0, '', 'Restart the statement'],
    [0.5, 0.495, '99 blocks', 'Scan T, in full'],
    [0.995, 0.005, '1 block, 1 row', 'Load 1 row'],
  ]);
});
