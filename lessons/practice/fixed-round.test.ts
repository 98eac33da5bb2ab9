import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { LANGUAGES } from '../../engine/trace/language/language';
import { testRunner } from '../../tests/support/host';
import { BUILT_IN_COURSES } from '../../tests/support/paths';
import { readCourse } from '../format/folder';
import { parseCourse } from '../format/parse';
import { COURSE_FORMAT } from '../format/schema';
import { translationFaults } from '../format/texts';
import { verifyLesson } from '../grading/verify';
import { skillOfStep, writeFixedRound } from './fixed-round';
import { parsePractice } from './parse';

const runner = testRunner();
afterAll(() => runner.close());

test.each(['greenplum', 'oracle'])('a fixed round on %s is an ordinary lesson that passes verify', async (engine) => {
  const { skills, faults } = parsePractice((await readCourse(join(BUILT_IN_COURSES, engine))).course!);
  expect(faults).toEqual([]);
  const files = await writeFixedRound(runner, { skills, questions: skills.length, seed: 5 });

  const parsed = parseCourse({
    'course.yaml': JSON.stringify({ format: COURSE_FORMAT, id: 'mine', engine, title: 'Mine', lessons: ['round'] }),
    'round/lesson.yaml': files['lesson.yaml'],
    ...Object.fromEntries(LANGUAGES.map((code) => [`round/${code}.md`, files[`${code}.md`]])),
  });
  expect(parsed.faults).toEqual([]);
  const [lesson] = parsed.course!.lessons;
  expect(lesson!.steps.map(({ id }) => skillOfStep(id))).toEqual(skills.map(({ id }) => id));
  for (const code of LANGUAGES) expect(files[`${code}.md`]).not.toMatch(/\$\{|\[if |…/);
  expect(translationFaults(parsed.course!)).toEqual([]);
  expect(await verifyLesson(runner, lesson!, [7])).toEqual([]);
});
