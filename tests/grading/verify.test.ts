// verify finds by itself the tasks that judge an answer's text, or that let it change anything.
import { afterAll, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseCourse } from '../../lessons/format/parse';
import { editionOf } from '../../lessons/grading/edition';
import { grade } from '../../lessons/grading/grade';
import { Trial } from '../../lessons/grading/trial';
import { verifyLesson } from '../../lessons/grading/verify';
import { testRunner } from '../support/host';

const runner = testRunner();
afterAll(() => runner.close());

const SETUP = {
  greenplum: 'CREATE TABLE t (n int) DISTRIBUTED BY (n); INSERT INTO t VALUES (1), (2);',
  oracle: 'create table t as select level as n from dual connect by level <= 2;',
};

function parsed({ format = 2, engine = 'greenplum', holds, worded = '', ...question }) {
  const task = { type: 'sql', form: 'script', compare: 'none', conditions: { it: { holds } }, ...question };
  return parseCourse({
    'course.yaml': stringify({ format, id: 'c', engine, title: 'C', lessons: ['l'] }),
    'l/lesson.yaml': stringify({
      minutes: 1,
      setup: SETUP[engine],
      steps: [{ id: 's', sql: 'COMMIT;', question: task }],
    }),
    'l/en.md': `# L\n## S {#s}\n### Question\nDo it.\n### Conditions\n- it: It is done.\n${worded}`,
  });
}

const lessonWith = (task) => parsed(task).course.lessons[0];

async function verified(task) {
  const warnings = [];
  const faults = await verifyLesson(runner, lessonWith(task), [0], ({ cause }) => warnings.push(cause));
  return { faults: faults.map(({ cause }) => cause.replace(/^step "s": |: It is done\.$/g, '')), warnings };
}

const COUNT = { solution: 'SELECT count(*) FROM t;', wrong: ['SELECT max(n) FROM t;'] };

test.each(
  ['greenplum', 'oracle'].flatMap((engine) => [
    [engine, "sql LIKE '%count%'", 'other letter case and white space'],
    [engine, "sql ~* 'count' AND sql ~* 'from( |/\\*.*\\*/)+t'", 'other letter case and white space'],
    [engine, "sql ~* 'count' AND sql !~* 'max\\('", 'comments'],
  ]),
)('in %s, the condition %s fails with %s', async (engine, test, way) => {
  const { faults } = await verified({ ...COUNT, engine, holds: `SELECT bool_or(${test}) FROM statements` });
  expect(faults).toEqual([`the solution fails with ${way}`]);
});

test.each([
  ['greenplum', "'count' = ANY (functions_called) AND normal_form = 'select count (*) from t'"],
  ['oracle', "'COUNT' = ANY (functions_called) AND normal_form = 'SELECT COUNT (*) FROM T'"],
])('in %s, a condition on the facts holds however the answer is typed', async (engine, test) => {
  expect(await verified({ ...COUNT, engine, holds: `SELECT bool_or(${test}) FROM statements` })).toEqual({
    faults: [],
    warnings: [],
  });
});

test('a pattern is found though no listed answer has the word that it looks for', async () => {
  const holds = "SELECT bool_or(row_count = 1) AND bool_and(sql !~ '\\mmin\\s*\\(') FROM statements";
  expect((await verified({ solution: COUNT.solution, holds })).faults).toEqual(['the solution fails with comments']);
});

test('a name or a kind in mayChange that the step does not have is a fault', async () => {
  const mayChange = { data: ['t', 'tt'], setting: ['parallel_dlm'], policy: 'any' };
  const { faults } = await verified({
    ...COUNT,
    engine: 'oracle',
    wrong: [],
    holds: 'SELECT bool_or(row_count = 1) FROM statements',
    mayChange,
  });
  expect(faults.join()).toMatch(/"tt".*no policy can change.*"parallel_dlm"/);
});

const RANDOMLY = {
  holds: "SELECT policy = 'random' FROM stored WHERE name = 't'",
  solution: 'ALTER TABLE t SET DISTRIBUTED RANDOMLY;',
};

test('in format 1 a script may change anything, and verify warns of it', async () => {
  expect(await verified({ ...RANDOMLY, format: 1 })).toEqual({
    faults: [],
    warnings: [expect.stringMatching(/the solution still passes with "DELETE FROM "t" .*`mayChange`/)],
  });
});

test('in format 2 it may change only what the task allows', async () => {
  expect((await verified(RANDOMLY)).faults).toEqual([
    expect.stringMatching(/the solution fails: .*changes the policy of t/),
  ]);
  expect(await verified({ ...RANDOMLY, mayChange: { policy: ['T'] } })).toEqual({ faults: [], warnings: [] });
});

test('a query may not change anything either', async () => {
  const lesson = lessonWith({ ...COUNT, form: 'query', holds: 'SELECT true' });
  const trial = new Trial(runner, lesson, lesson.steps[0], { seed: 0, secret: [] });
  const { checks } = await grade(trial, { type: 'sql', sql: 'DELETE FROM t WHERE n = 1 RETURNING n + 1' });
  expect(checks).toMatchObject([{ holds: false, detail: 'It changes the data of t.' }]);
});

test('a task lists what may change, in the lab’s words or the author’s', () => {
  const listed = (task) => lessonWith({ ...RANDOMLY, ...task }).steps[0].prose.conditions.map(({ text }) => text);
  const mayChange = { policy: ['t', 'u'], statistics: 'any' };
  expect(listed({ mayChange })).toEqual([
    'It is done.',
    'Your script changes nothing, apart from the policy of `t` and `u` and statistics.',
  ]);
  expect(listed({ mayChange, worded: '- changes: Hands off the rows.' })).toEqual([
    'It is done.',
    'Hands off the rows.',
  ]);
  expect(parsed({ ...RANDOMLY, worded: '- rows: This task compares none.' }).faults).toHaveLength(1);
  expect(parsed({ ...RANDOMLY, form: 'query', mayChange }).faults).toMatchObject([
    { cause: '`mayChange` needs `form: script`' },
  ]);
  expect(parsed({ ...RANDOMLY, mayChange: { policy: true } }).faults).toMatchObject([
    { cause: expect.stringMatching(/"any", or a list/) },
  ]);
});

// Stored answers name their edition. If this changes, every one of them is taken for an answer to a changed question.
test('the edition of a lesson stays what it is', () => {
  const lesson = lessonWith({ ...RANDOMLY, format: 1 });
  expect(editionOf(lesson, lesson.steps[0])).toMatchInlineSnapshot(`"748d75c71e30"`);
});
