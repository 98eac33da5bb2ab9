import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addAttempt, emptyRecord, mergeRecords, stepStatus } from './record';

const prediction = { question: { type: 'number' } };
const task = { question: { type: 'sql' } };

function record(results, rest = {}, from = 1, answer = { type: 'sql', sql: '' }) {
  const made = { ...emptyRecord(), ...rest };
  results.forEach((correct, at) => addAttempt(made, { answer, correct, at: from + at }));
  return made;
}

const predicted = (results) => record(results, {}, 1, { type: 'number', value: 1 });

test('solved, hinted and revealed are told apart', () => {
  expect(stepStatus(task, record([]))).toBe('new');
  expect(stepStatus(task, record([false]))).toBe('tried');
  expect(stepStatus(task, record([false, true]))).toBe('solved');
  expect(stepStatus(task, record([true], { hints: 1 }))).toBe('hinted');
  expect(stepStatus(task, record([true], { revealed: true }))).toBe('revealed');
});

test('only the first prediction counts', () => {
  expect(stepStatus(prediction, predicted([false, true]))).toBe('missed');
  expect(stepStatus(prediction, predicted([true, false]))).toBe('solved');
});

test('a mark outlasts a change in the kind of question', () => {
  expect(stepStatus(prediction, record([false, true]))).toBe('solved');
  expect(stepStatus(task, predicted([false, true]))).toBe('missed');
});

test('a merge keeps the edition whose answer was shown', () => {
  const shown = record([], { revealed: true, revealedEdition: 'old' });
  for (const merged of [mergeRecords(shown, record([])), mergeRecords(record([]), shown)])
    expect(merged).toEqual(shown);
});

test('a long row of attempts keeps the right one', () => {
  const long = record([false, true, ...Array(100).fill(false)]);
  expect([long.attemptCount, long.attempts.length, stepStatus(task, long)]).toEqual([102, 30, 'solved']);
});

test('a merge keeps a solution from either side, and can be repeated', () => {
  const [own, other] = [record([false], { draft: 'mine', draftAt: 20 }), record([true], { draft: 'theirs' }, 10)];
  const merged = mergeRecords(own, other);
  expect([stepStatus(task, merged), merged.draft, merged.attemptCount]).toEqual(['solved', 'mine', 2]);
  expect(mergeRecords(merged, other)).toEqual(merged);
});

test.each([
  ['a later one', { draftAt: 5 }, { draftAt: 6 }, 'theirs'],
  ['an earlier one', { draftAt: 6 }, { draftAt: 5 }, 'mine'],
  ['one with no time', { draftAt: 5 }, {}, 'mine'],
  ['one with no time, from after a later attempt', { draftAt: 5 }, record([false], {}, 6), 'theirs'],
  ['one with no time, when its own has none', {}, {}, 'theirs'],
])('a draft that meets %s leaves the other as a spare', (_name, mine, theirs, shown) => {
  const other = record([], { ...theirs, draft: 'theirs' });
  const merged = mergeRecords(record([], { ...mine, draft: 'mine' }), other);
  expect([merged.draft, ...merged.spareDrafts.map(({ text }) => text)]).toEqual([
    shown,
    shown === 'mine' ? 'theirs' : 'mine',
  ]);
  expect(mergeRecords(merged, other)).toEqual(merged);
});

test('no order of merges loses a draft', () => {
  const drafted = fc.record({ draft: fc.constantFrom(...'abcd'), draftAt: fc.nat(3) }, { requiredKeys: [] });
  fc.assert(
    fc.property(fc.array(fc.tuple(drafted, fc.boolean())), (files) => {
      let merged = emptyRecord();
      for (const [drafts, brought] of files)
        merged = brought ? mergeRecords(merged, record([], drafts)) : mergeRecords(record([], drafts), merged);
      const kept = [merged.draft ?? [], merged.spareDrafts?.map(({ text }) => text) ?? []].flat();
      expect(kept.sort()).toEqual([...new Set(files.flatMap(([{ draft }]) => draft ?? []))].sort());
    }),
  );
});
