import { expect, test } from 'vitest';
import { addAttempt, emptyRecord, mergeRecords, stepStatus } from './record';

const prediction = { question: { type: 'number' } };
const task = { question: { type: 'sql' } };

function record(results, rest = {}, from = 1) {
  const made = { ...emptyRecord(), ...rest };
  results.forEach((correct, at) => addAttempt(made, { type: 'number', value: at }, correct, from + at));
  return made;
}

test('solved, hinted and revealed are told apart', () => {
  expect(stepStatus(task, record([]))).toBe('new');
  expect(stepStatus(task, record([false]))).toBe('tried');
  expect(stepStatus(task, record([false, true]))).toBe('solved');
  expect(stepStatus(task, record([true], { hints: 1 }))).toBe('hinted');
  expect(stepStatus(task, record([true], { revealed: true }))).toBe('revealed');
});

test('only the first prediction counts', () => {
  expect(stepStatus(prediction, record([false, true]))).toBe('missed');
  expect(stepStatus(prediction, record([true, false]))).toBe('solved');
});

test('a long row of attempts keeps the right one', () => {
  const long = record([false, true, ...Array(100).fill(false)]);
  expect([long.attemptCount, long.attempts.length, stepStatus(task, long)]).toEqual([102, 30, 'solved']);
});

test('a merge keeps a solution from either side, and can be repeated', () => {
  const [own, other] = [record([false], { draft: 'mine' }), record([true], { draft: 'theirs' }, 10)];
  const merged = mergeRecords(own, other);
  expect([stepStatus(task, merged), merged.draft, merged.attemptCount]).toEqual(['solved', 'mine', 2]);
  expect(mergeRecords(merged, other)).toEqual(merged);
});
