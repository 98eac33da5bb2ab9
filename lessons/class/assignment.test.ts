import { expect, test } from 'vitest';
import { variationFor } from './assignment';

// A hand-in holds no seed and no secret, so these draws are part of its format.
test('a learner draws the data and the bugs that release 0.1.0 gave them', () => {
  const draw = (identity) =>
    variationFor({ id: 'assignment', ownData: true }, { id: 'oracle/capstone', steps: [] }, identity);
  expect(['a', 'b', 'e', 'f'].map(draw)).toEqual([
    { seed: 503, secret: ['9078678'] },
    { seed: 614, secret: ['9078678', '9329566'] },
    { seed: 232, secret: ['9329566'] },
    { seed: 875, secret: [] },
  ]);
});

test('a verdict on a later bug adds that bug to the draw, and leaves the others as they were', () => {
  const steps = [{ question: { type: 'verdict', bug: '1234567' } }];
  const secrets = (lesson) =>
    [...'abcdefgh'].map((identity) => variationFor({ id: 'assignment', ownData: true }, lesson, identity).secret);
  const [before, after] = [secrets({ id: 'case', steps: [] }), secrets({ id: 'case', steps })];
  expect(after.map((bugs) => bugs.filter((bug) => bug !== '1234567'))).toEqual(before);
  expect(new Set(after.map((bugs) => bugs.includes('1234567'))).size).toBe(2);
});
