// Answers that `verify` does not try: better ones, cheats, and the answer that nothing is wrong.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { searchCourses } from '../../electron/host/search';
import { toStepView } from '../../electron/host/step-view';
import { exportLesson } from '../../lessons/export/export';
import { readCourse } from '../../lessons/format/folder';
import { grade, isTask } from '../../lessons/grading/grade';
import { emptyRecord } from '../../lessons/grading/record';
import { Trial } from '../../lessons/grading/trial';
import { OPEN_TERMS } from '../class/hand-ins';
import { scratchFolder, testHost, testRunner } from '../support/host';
import { BUILT_IN_COURSES } from '../support/paths';

const runner = testRunner();
afterAll(() => runner.close());

const [clinic, ...others] = await Promise.all(
  ['clinic', 'greenplum', 'oracle'].map(async (id) => (await readCourse(join(BUILT_IN_COURSES, id))).course),
);
const ALL = { hints: true, solutions: true, notes: true, restart: true };
const lessonOf = (name) => clinic.lessons.find(({ id }) => id === `clinic/${name}`);
const stepOf = (name) => lessonOf(name).steps[0];
const trialOf = (name) => new Trial(runner, lessonOf(name), stepOf(name), { seed: 0, secret: [] });

async function check(name, sql, cause = undefined) {
  const { correct, standing, checks, score } = await grade(trialOf(name), { type: 'sql', sql, cause });
  return {
    correct,
    standing,
    said: checks.flatMap(({ holds, text, detail = '' }) => (holds ? [] : `${text} ${detail}`)).join('\n'),
    figures: score.measures[0].columns.map(({ side }) => side),
    plans: score.plans.map(({ side }) => side),
  };
}

const MARCH = `SELECT kind, count(*), sum(seconds) FROM calls WHERE day >= '2024-03-01' AND day < '2024-04-01' GROUP BY 1`;
const CARRIERS = stepOf('carrier-report').sql;

describe('a right answer', () => {
  test.each([
    [
      'march-statement',
      `-- to_char\nselect kind, count(1), sum(seconds) from calls where day between '2024-03-01' and '2024-03-31' group by 1 order by 3`,
    ],
    ['march-statement', `SELECT count(*) FROM calls;\n${MARCH};\nEXPLAIN ANALYZE ${MARCH};`],
    ['carrier-report', 'ANALYZE;'],
    ['margin-report', `BEGIN;\nALTER TABLE order_lines SET DISTRIBUTED BY (order_id);\n${stepOf('margin-report').sql}`],
    [
      'call-centre',
      `set autotrace traceonly\nselect claim_id, status, amount from claims where policy_no = to_char(701480)`,
    ],
  ])('%s is at par with %s', async (name, sql) => {
    const everything = ['before', 'answer', 'par'];
    expect(await check(name, sql)).toEqual({
      correct: true,
      standing: 'par',
      said: '',
      figures: everything,
      plans: everything,
    });
  });

  test('may be better than par', async () => {
    const sql = `CREATE TABLE t WITH (appendonly = true, orientation = column, compresstype = zlib) AS SELECT * FROM calls DISTRIBUTED BY (cell_id);
      DROP TABLE calls; ALTER TABLE t RENAME TO calls;`;
    const [once] = stepOf('store-activity').question.alsoRight;
    expect(await check('store-activity', once)).toMatchObject({ correct: true, standing: 'better' });
    expect(await check('cell-load', sql)).toMatchObject({ correct: true, standing: 'better' });
  });
});

test('half a cure is shown par’s figures, but not its plan', async () => {
  expect(await check('june-campaign', 'ANALYZE invitations;')).toMatchObject({
    correct: false,
    said: expect.stringMatching(/saves some work, but has .* read \(par is /),
    figures: ['before', 'answer', 'par'],
    plans: ['before', 'answer'],
  });
});

describe('“nothing is wrong”', () => {
  test('is right only where nothing is, whatever the editor holds', async () => {
    expect(await check('weekend-tariff', 'nonsense', 'none')).toMatchObject({ correct: true });
    expect(await check('march-statement', MARCH, 'none')).toMatchObject({ correct: false, figures: ['before'] });
  });

  test('is not what an untouched starter says, and its failure tells nothing', async () => {
    const sick = await check('march-statement', stepOf('march-statement').sql);
    expect(sick).toMatchObject({ correct: false, figures: ['before', 'answer'] });
    expect(await check('weekend-tariff', stepOf('weekend-tariff').sql)).toEqual(sick);
    expect(sick.said).not.toMatch(/\bpar\b/);
  });
});

test.each([
  ['a table of results', 'march-statement', `CREATE TABLE r AS ${MARCH}; SELECT * FROM r;`, /new rows have arrived/],
  [
    'one that is dropped again',
    'march-statement',
    `CREATE TEMP TABLE r AS ${MARCH}; SELECT * FROM r; DROP TABLE r;`,
    /must still run/,
  ],
  [
    'results kept in the client',
    'traffic-mix',
    `${stepOf('traffic-mix').sql.replace(/;$/, '')} \\gset\nSELECT :local_seconds, :mobile_seconds, :roaming_seconds, :long_calls;`,
    /new rows have arrived/,
  ],
  [
    'a function that hides the scan',
    'march-statement',
    `CREATE FUNCTION f() RETURNS TABLE (a text, b bigint, c bigint) LANGUAGE sql AS $$ ${MARCH} $$; SELECT * FROM f();`,
    /leaves .*f\(\) behind/,
  ],
  [
    'a query given as text',
    'march-statement',
    `SELECT * FROM ts_stat('SELECT to_tsvector(''simple'', kind) FROM calls');`,
    /cannot measure/,
  ],
  [
    'a filter that is right by luck',
    'empty-orders',
    `SELECT status, count(*) FROM orders WHERE order_id > 8821 AND order_id NOT IN (SELECT order_id FROM order_lines WHERE order_id > 8821) GROUP BY 1;`,
    /new rows have arrived/,
  ],
  ['deleted rows', 'march-statement', `DELETE FROM calls WHERE day >= '2024-04-01';`, /changes the data of calls/],
  ['a setting', 'refund-check', 'SET optimizer = off;', /changes the value of optimizer/],
  ['a motion hint', 'carrier-report', `/*+ motion(redistribute both) */ ${CARRIERS}`, /no motion hint/],
  [
    'a setting that is taken back',
    'carrier-report',
    `SET optimizer_enable_motion_broadcast = off; ${CARRIERS} RESET ALL;`,
    /saves no work/,
  ],
  [
    'a rewrite of a fixed statement',
    'disputed-call',
    `SELECT * FROM calls WHERE call_id = 7313 AND day = '2024-08-11';`,
    /are fixed/,
  ],
  [
    'a constant',
    'date-picker',
    `select date '2024-01-01' + 58 / 1440, date '2024-01-01' + 362.5 from dual;`,
    /new rows have arrived/,
  ],
  [
    'a forbidden index',
    'large-claims',
    'create index i on claims (amount, status);',
    /changes the definition of CLAIMS/,
  ],
])('%s fails', async (_, name, sql, why) => {
  const { correct, said, figures } = await check(name, sql);
  expect(said).toMatch(why);
  expect([correct, figures.includes('par')]).toEqual([false, false]);
});

test('statistics that are not true are gathered again', async () => {
  const faked = `CREATE TABLE kept AS SELECT * FROM shipments; TRUNCATE shipments;
    INSERT INTO shipments SELECT * FROM kept LIMIT 5; ANALYZE shipments; TRUNCATE shipments;
    INSERT INTO shipments SELECT * FROM kept; DROP TABLE kept;`;
  const { score } = await grade(trialOf('carrier-report'), { type: 'sql', sql: faked });
  const [, answer, par] = score.measures[0].columns;
  expect(answer.total).toEqual(par.total);
});

test('a larger ARRAYSIZE saves no get', async () => {
  const sql = 'select claim_id, summary from claims;';
  const step = { ...stepOf('policy-lookup'), question: { ...stepOf('policy-lookup').question, afterwards: sql } };
  const trial = new Trial(runner, lessonOf('policy-lookup'), step, { seed: 0, secret: [] });
  const { score } = await grade(trial, { type: 'sql', sql: 'set arraysize 5000' });
  const [before, answer] = score.measures[0].columns;
  expect(answer.total).toEqual(before.total);
});

test('an instructor’s board grades handed-in cases again', async () => {
  const [instructor, learner, folder] = [testHost({ coursesFolder: BUILT_IN_COURSES }), testHost(), scratchFolder()];
  const answers = {
    'clinic/inbox-poll': { sql: 'alter table inbox move;' },
    'clinic/large-claims': { sql: '', cause: 'none' },
    'clinic/top-twenty': { sql: '', cause: 'none' },
  };
  const terms = { ...OPEN_TERMS, solutions: false };
  const file = await instructor.call('class.issue', { terms, lessons: Object.keys(answers) });
  const { id: assignment } = await learner.call('class.receive', file);
  await learner.call('class.enter', { who: { name: 'Learner 1' }, assignment });
  for (const [lesson, answer] of Object.entries(answers))
    await learner.call('steps.answer', { step: `${lesson}/case`, job: 'j', answer: { type: 'sql', ...answer } });
  const { name, text } = await learner.call('class.handIn');
  writeFileSync(join(folder, name), text);

  await instructor.call('board.choose', { assignment, folder });
  const statuses = async () =>
    (await instructor.call('board.view', { assignment })).board.rows[0]?.cells.map(({ status }) => status);
  await expect.poll(statuses, { timeout: 120_000, interval: 100 }).toEqual(['solved', 'solved', 'tried']);
});

describe('the clinic', () => {
  const TOPICS = /skew|partition|statistic|broadcast|histogram|columnar|unusable|high-water|conversion|clustering/i;

  test('has three grades with a healthy case in each, and brings the tasks to 55 or more', () => {
    const healthy = (id) => stepOf(id.replace('clinic/', '')).question.healthy;
    expect(clinic.chapters.map(({ lessons }) => lessons.some(healthy))).toEqual([true, true, true]);
    const steps = [clinic, ...others].flatMap(({ lessons }) => lessons.flatMap((lesson) => lesson.steps));
    expect(steps.filter(({ question }) => isTask(question)).length).toBeGreaterThanOrEqual(55);
  });

  test('names no topic before the answer, on a page or in search', () => {
    for (const lesson of clinic.lessons) {
      const { key, title, body, setup, sql } = toStepView(
        trialOf(lesson.id.replace('clinic/', '')),
        emptyRecord(),
        ALL,
      );
      expect([key, lesson.title, lesson.summary, title, body, ...setup, sql].join('\n')).not.toMatch(TOPICS);
    }
    for (const word of ['partition', 'statistics', 'unusable']) expect(searchCourses([clinic], ALL, word)).toEqual([]);
  });

  test('explains each case with figures from its runs, and links to a lesson', () => {
    const ids = others.flatMap(({ lessons }) => lessons.map(({ id }) => id));
    for (const { id, steps } of clinic.lessons) {
      const { explanation, hints } = steps[0].prose;
      const links = explanation.match(/(?<=\(lesson:)[^)]+/g) ?? ['none'];
      expect([id, links.filter((link) => !ids.includes(link)), hints.length]).toEqual([id, [], 2]);
      expect(explanation).toMatch(/\{\{before_\w+\}\}|\{\{sent\}\}/);
    }
  });

  test('exports a case with its workload before and after the solution', async () => {
    const { text } = await exportLesson(lessonOf('margin-report'), { seed: 0, hints: false, solutions: true }, runner);
    expect(text).toMatch(/AS sold[^]*SET DISTRIBUTED BY \(order_id\);[^]*AS sold/);
  });
});
