import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { segmentLab } from '../support/cli';
import { ROOT } from '../support/paths';

const recording = (name: string) => join(ROOT, 'tests/recordings', name);

test('plan prints the report of a file', () => {
  const expected = readFileSync(recording('plans/spill.expected'), 'utf8');
  expect(segmentLab(['plan', recording('greenplum/plans/spill.txt')])).toEqual({
    stdout: expected,
    stderr: '',
    status: 0,
  });
});

test('plan --json reads standard input', () => {
  const { stdout } = segmentLab(['plan', '-', '--json'], {
    input: readFileSync(recording('greenplum/plans/large-gather.txt')),
  });
  expect(JSON.parse(stdout)).toMatchObject({
    version: 1,
    findings: [{ kind: 'large-stream', figures: { rows: 300000 } }],
  });
});

test.each([
  [['plan', '-'], 'standard input: Line 1: "hello" is not a plan node'],
  [['plan', 'no-such-file'], 'no-such-file cannot be read'],
  [['plan'], 'name one file'],
  [['export', 'capstone'], 'several lessons are called "capstone"'],
  [['export', 'nothing'], 'greenplum/gather'],
])('%j fails with a message', (args, message) => {
  expect(segmentLab(args, { input: 'hello' })).toEqual({
    stdout: '',
    stderr: expect.stringContaining(message),
    status: 1,
  });
});

test('export prints a script, with or without the answers', () => {
  expect(segmentLab(['export', 'gather']).stdout).toMatch(/^\\echo Step \d+: [\w-]+ solved$/m);
  expect(segmentLab(['export', 'greenplum/gather', '--no-answers']).stdout).not.toMatch(/ solved$/m);
});
