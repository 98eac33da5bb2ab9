import { cp, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../tests/support/host';
import { FIXTURE_COURSES } from '../../tests/support/paths';
import { readCourse } from './folder';
import { describeFault } from './model';
import { parseCourse } from './parse';

const FOLDER = join(FIXTURE_COURSES, 'greenplum');
const { course } = await readCourse(FOLDER);
const [LOGIC, PROSE] = ['questions/lesson.yaml', 'questions/en.md'];

const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;

test('a lesson joins its logic with its prose', () => {
  const [lesson] = course.lessons;
  expect([lesson.id, lesson.title, lesson.summary]).toEqual([
    'fixture/questions',
    'Every kind of question',
    'One step for each.',
  ]);
  expect(lesson.steps[0].prose.options).toEqual([
    { id: 'owners', text: 'The owners' },
    { id: 'pets', text: 'The pets' },
  ]);
  expect(lesson.steps[4].prose.hints).toEqual(['Think of an anti join.', 'Mind the NULLs.']);
});

test.each([
  [LOGIC, 'segments: 2', 'segments: 99', /segments: Too big/],
  [LOGIC, '    show: [tables]', '    shows: [tables]', /Unrecognized key: "shows"/],
  [LOGIC, '  - id: recap', '  - id: ending', /has no heading "## Title \{#ending\}"/],
  [LOGIC, 'minutes: 5', 'minutes: 5: 6', /mapping/],
  [PROSE, '### Hint\n\nLook', '### Tip\n\nLook', /"Tip" is none of/],
  [PROSE, '## Recap {#recap}', '## Recap', /ends with its id/],
  ['course.yaml', 'format: 1', 'format: 6', /reads course formats up to 5/],
])('a fault in %s names its line: %s', (file, from, to, cause) => {
  const text = course.files[file].replace(from, to);
  const [fault] = parseCourse({ ...course.files, [file]: text }).faults;
  expect(fault).toEqual({ file, line: lineOf(text, to), cause: expect.stringMatching(cause) });
});

test('a figure that no query fills is a fault', () => {
  const { faults } = parseCourse({ ...course.files, [PROSE]: course.files[PROSE].replace('{{sent}}', '{{lost}}') });
  expect(faults.map(describeFault)).toEqual([expect.stringContaining("{{lost}} is not among the step's figures")]);
});

test('files saved on Windows give the same course', async () => {
  const folder = scratchFolder();
  await cp(FOLDER, folder, { recursive: true });
  for (const [file, text] of Object.entries(course.files)) {
    await writeFile(join(folder, file), `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  }
  expect(JSON.stringify((await readCourse(folder)).course.lessons)).toBe(JSON.stringify(course.lessons));
});

test.each([
  ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
  ['no-break spaces', (text) => text.replace(/^(#+|minutes:) /gm, '$1\u00a0')],
])('%s give the same course', (_, change) => {
  const files = { ...course.files, [LOGIC]: change(course.files[LOGIC]), [PROSE]: change(course.files[PROSE]) };
  expect(JSON.stringify(parseCourse(files).course.lessons)).toBe(JSON.stringify(course.lessons));
});

test('a course reads nothing outside its folder', async () => {
  const folder = scratchFolder();
  await cp(FOLDER, folder, { recursive: true });
  await rm(join(folder, PROSE));
  await symlink(join(FOLDER, PROSE), join(folder, PROSE));
  expect((await readCourse(folder)).faults).toEqual([{ file: PROSE, line: 1, cause: 'the file is missing' }]);

  const climbing = parseCourse({ ...course.files, [LOGIC]: `use: [../secret.sql]\n${course.files[LOGIC]}` });
  expect(climbing.faults[0].cause).toMatch(/the course's own folder/);
});

test.each([
  [{ question: { type: 'case' } }, /needs a `query`, `fixed` statements, or both/],
  [{ question: { type: 'case', fixed: 'SELECT 1;' } }, /needs `unseen` data/],
  [{ question: { type: 'case', fixed: 'SELECT 1;' }, unseen: ';', sql: 'SELECT 1;' }, /in the place of `sql`/],
])('a case says what it lacks: %j', (step, cause) => {
  const files = {
    'course.yaml': manifest('lessons: [a]'),
    'a/lesson.yaml': JSON.stringify({ minutes: 5, steps: [{ id: 'case', ...step }] }),
    'a/en.md': '# A\n\n## B {#case}',
  };
  expect(parseCourse(files).faults.map((fault) => fault.cause)).toEqual([expect.stringMatching(cause)]);
});

const manifest = (rest, format = 4) => `format: ${format}\nid: c\nengine: oracle\ntitle: C\n${rest}`;
const CHAPTER = 'chapters: [{ id: one, title: One, lessons: [questions] }]';

test('chapters list a course’s lessons, and a lesson may name its own engine', () => {
  const own = { 'course.yaml': manifest(CHAPTER), [LOGIC]: `engine: greenplum\n${course.files[LOGIC]}` };
  expect(parseCourse({ ...course.files, ...own }).course).toMatchObject({
    chapters: [{ id: 'one', title: 'One', lessons: ['c/questions'] }],
    lessons: [{ id: 'c/questions', engine: 'greenplum' }],
  });
  expect(course.chapters).toEqual([]);
});

test.each([
  [manifest(''), /list the `lessons`, or `chapters`/],
  [manifest(CHAPTER, 3), /needs `format: 4`/],
  [manifest(`lessons: [questions]\n${CHAPTER}`), /in its chapter alone/],
  [manifest(CHAPTER.replace('}]', '}, { id: two, title: Two, lessons: [questions] }]')), /listed twice/],
])('a course says what is wrong with its chapters: %#', (text, cause) => {
  expect(parseCourse({ ...course.files, 'course.yaml': text }).faults[0].cause).toMatch(cause);
});
