import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { testRunner } from '../../tests/support/host';
import { BUILT_IN_COURSES, FIXTURE_COURSES } from '../../tests/support/paths';
import { readCourse } from '../format/folder';
import { grade } from './grade';
import { parseCourse } from '../format/parse';
import { promptFor } from './prediction';
import { drawnSecret } from './secrets';
import { Trial } from './trial';
import { verifyLesson } from './verify';

const runner = testRunner();
afterAll(() => runner.close());

const { course } = await readCourse(join(FIXTURE_COURSES, 'greenplum'));
const [fixture] = course.lessons;
const [secretLesson] = (await readCourse(join(FIXTURE_COURSES, 'oracle'))).course.lessons;

function edited(from, to) {
  const file = 'questions/lesson.yaml';
  expect(course.files[file]).toContain(from);
  return parseCourse({ ...course.files, [file]: course.files[file].replace(from, to) }).course.lessons[0];
}

function trial(id, lesson = fixture, secret = 0) {
  const step = lesson.steps.find((candidate) => candidate.id === id);
  return new Trial(runner, lesson, step, { seed: 0, secret: drawnSecret(secret) }, {});
}

const handIn = (id, sql) => grade(trial(id), { type: 'sql', sql });
const failing = ({ checks }) => checks.filter(({ holds }) => !holds);

test("the right answer follows the lesson's data", async () => {
  const four = { type: 'number', value: 4 };
  expect((await grade(trial('number'), four)).correct).toBe(true);

  const more = edited('generate_series(1, 4 +', 'generate_series(1, 40 +');
  expect(await grade(trial('number', more), four)).toMatchObject({ correct: false, observed: { value: 40 } });
});

test("the right choice follows the lesson's sizes", async () => {
  const pets = { type: 'choice', option: 'pets' };
  expect(await grade(trial('choice'), pets)).toMatchObject({ correct: true, figures: { sent: '4' } });

  const turned = edited('  ANALYZE;', '  INSERT INTO pets SELECT n, 1 FROM generate_series(100, 600) n;\n  ANALYZE;');
  expect(await grade(trial('choice', turned), pets)).toMatchObject({ correct: false, observed: { option: 'owners' } });
});

test('a prompt does not hold its answer', async () => {
  expect(await promptFor(trial('place'))).toMatchObject({
    cards: [{ label: 'owner 1' }, { label: 'owner 2' }],
    workers: [{ id: 0 }, { id: 1 }],
  });
  expect(JSON.stringify(await promptFor(trial('node')))).not.toMatch(/"reason"|"alternatives"/);
});

test('a query that is right by luck fails on the unseen data, with the missing rows', async () => {
  const result = await handIn('query', 'SELECT owner_id FROM owners WHERE owner_id NOT IN (SELECT owner_id FROM pets)');
  expect(result.checks.map(({ holds }) => holds)).toEqual([true, false]);
  expect(result.checks[1].evidence[0].rows.flat().sort()).toEqual(['5', '6']);
});

test.each([
  'DELETE FROM owners WHERE owner_id < 5',
  'DELETE FROM owners WHERE owner_id < 5 RETURNING owner_id',
  'EXPLAIN ANALYZE DELETE FROM owners WHERE owner_id < 5',
  'EXPLAIN ANALYZE CREATE TABLE copied AS SELECT * FROM owners',
  'WITH gone AS (DELETE FROM owners WHERE owner_id < 5 RETURNING 1) SELECT count(*) FROM gone',
])('a query task takes no statement that bends the data: %s', async (statement) => {
  const result = await handIn('query', `${statement}; SELECT owner_id FROM owners`);
  expect(failing(result)[0].text).toMatch(/one query/);
});

test('a query may stand in a transaction, beside its plan', async () => {
  const query = 'SELECT owner_id FROM owners EXCEPT SELECT owner_id FROM pets';
  expect(
    failing(
      await handIn(
        'query',
        `BEGIN; SHOW statement_mem; TABLE pets; EXPLAIN ${query};\n\\d pets\n${query}; EXPLAIN ANALYZE ${query}; COMMIT`,
      ),
    ),
  ).toEqual([]);
});

test('a plan that the lab could not distribute meets no condition by default', async () => {
  const { lessons } = (await readCourse(join(BUILT_IN_COURSES, 'greenplum'))).course;
  const task = trial(
    'task',
    lessons.find(({ id }) => id === 'greenplum/one-stage'),
  );
  const sql = `WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 1)
    SELECT a.* FROM (${task.step.sql.replace(/;\s*$/, '')}) a WHERE EXISTS (SELECT FROM r)`;
  expect(failing(await grade(task, { type: 'sql', sql }))).toMatchObject([
    { text: expect.stringMatching(/cannot distribute/) },
  ]);
});

test('a failed condition shows the Motion that is still there', async () => {
  expect(failing(await handIn('ddl', 'ANALYZE pets'))[0].evidence[0].rows).toEqual([['hash', 'pets']]);
});

test('a script cannot sway the measure by changing the catalog', async () => {
  const result = await handIn(
    'ddl',
    "UPDATE pg_operator SET oprcode = 'int84gt' WHERE oid = '=(bigint,integer)'::regoperator",
  );
  expect(result.correct).toBe(false);
  expect((await handIn('ddl', 'ALTER TABLE pets SET DISTRIBUTED BY (owner_id)')).correct).toBe(true);
});

test('a verdict needs an experiment that can tell, and must agree with it', async () => {
  const { solution, wrong } = secretLesson.steps[0].question;
  const verdict = async (secret, sql, present) =>
    (await grade(trial('verdict', secretLesson, secret), { type: 'verdict', sql, present })).correct;
  expect([await verdict(1, solution, true), await verdict(1, solution, false)]).toEqual([true, false]);
  expect([await verdict(0, solution, true), await verdict(0, solution, false)]).toEqual([false, true]);
  expect(await verdict(1, wrong[0], true)).toBe(false);
});

test('verify accepts the fixtures', async () => {
  expect(await verifyLesson(runner, fixture, [0, 1])).toEqual([]);
  expect(await verifyLesson(runner, secretLesson, [0])).toEqual([]);
});

test.each([
  [
    'sql: ALTER TABLE pets SET DISTRIBUTED RANDOMLY',
    'sql: ALTER TABLE pets SET DISTRIBUTED REPLICATED',
    /the starter passes/,
  ],
  ['- DROP TABLE pets', '- ALTER TABLE pets SET DISTRIBUTED REPLICATED', /a wrong answer passes/],
  ['solution: ALTER TABLE pets SET DISTRIBUTED BY (owner_id)', 'solution: ANALYZE pets', /the solution fails/],
  ['- SELECT count(*) = 1 FROM', '- SELECT count(*) = 7 FROM', /the claim gives/],
  ['answer: SELECT pets FROM result', 'answer: SELECT cats FROM result', /"cats" does not exist/],
])('verify names the line where %s became %s', async (from, to, cause) => {
  const text = course.files['questions/lesson.yaml'];
  const line = text.slice(0, text.indexOf(from)).split('\n').length;
  expect(await verifyLesson(runner, edited(from, to), [0])).toEqual([
    { file: 'questions/lesson.yaml', line, cause: expect.stringMatching(cause) },
  ]);
});
