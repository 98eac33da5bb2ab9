// A lesson names its optimizer, and verify tries it under the other one too.
import { afterAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { learnersFile } from '../../lessons/class/learners-file';
import { exportLesson } from '../../lessons/export/export';
import { parseCourse } from '../../lessons/format/parse';
import { editionOf } from '../../lessons/grading/edition';
import { grade } from '../../lessons/grading/grade';
import { observe } from '../../lessons/grading/prediction';
import { Trial } from '../../lessons/grading/trial';
import { verifyLesson } from '../../lessons/grading/verify';
import { testRunner } from '../support/host';

const runner = testRunner();
afterAll(() => runner.close());

const SETUP = `CREATE TABLE small (n int) DISTRIBUTED BY (n); CREATE TABLE big (m bigint) DISTRIBUTED BY (m);
  INSERT INTO small SELECT generate_series(1, 50); INSERT INTO big SELECT generate_series(1, 60); ANALYZE;`;

function filesWith(step, { format = 3, engine = 'greenplum', ...lesson } = { optimizer: 'gporca' }) {
  const asked = step.question ? '### Question\nWell?\n' : '';
  const conditions = step.question?.conditions ? '### Conditions\n- it: It is done.' : '';
  return {
    'course.yaml': stringify({ format, id: 'c', engine, title: 'C', lessons: ['l'] }),
    'l/lesson.yaml': stringify({ minutes: 1, setup: SETUP, ...lesson, steps: [{ id: 's', ...step }] }),
    'l/en.md': `# L\n## S {#s}\n${asked}${conditions}`,
  };
}

const lessonWith = (...parts) => parseCourse(filesWith(...parts)).course.lessons[0];
const trialOf = (lesson) => new Trial(runner, lesson, lesson.steps[0], { seed: 0, secret: [] });
const causes = async (...parts) =>
  (await verifyLesson(runner, lessonWith(...parts), [0])).map(({ cause }) => cause.replace('step "s": ', ''));

const SHOW = { sql: 'SHOW optimizer;', figures: { value: 'SELECT optimizer FROM result' } };
const IS_ON = { ...SHOW, question: { type: 'number', answer: "SELECT (optimizer = 'on')::int FROM result" } };
const COUNT = { sql: 'SELECT count(*) FROM big;', question: { type: 'number', answer: 'SELECT count FROM result' } };

test.each([
  [undefined, undefined, 'off'],
  ['gporca', undefined, 'on'],
  ['gporca', 'postgres', 'off'],
  [undefined, 'gporca', 'on'],
])('with %s in the lesson and %s in the step, optimizer is %s', async (inLesson, inStep, value) => {
  const lesson = lessonWith({ ...SHOW, optimizer: inStep }, { optimizer: inLesson });
  expect((await observe(trialOf(lesson))).figures).toEqual({ value });
});

test.each([
  [SHOW, { format: 2, optimizer: 'gporca' }, /needs `format: 3`/],
  [{ ...SHOW, optimizer: 'postgres' }, { engine: 'oracle' }, /only a Greenplum lesson/],
  [{ ...SHOW, optimizers: 'differ' }, {}, /`optimizers` needs/],
  [SHOW, { optimizer: 'orca' }, /"gporca"\|"postgres"/],
])('a misplaced key is a fault: %j in %j', (step, lesson, cause) => {
  expect(parseCourse(filesWith(step, lesson)).faults).toMatchObject([{ cause: expect.stringMatching(cause) }]);
});

test('only GPORCA makes a new edition of a step', () => {
  const edition = (step, lesson) => {
    const read = lessonWith({ ...COUNT, ...step }, lesson);
    return editionOf(read, read.steps[0]);
  };
  const before = edition({}, { format: 2 });
  expect(before).toMatchInlineSnapshot(`"5b3fa4cc5125"`);
  expect([edition({}, {}), edition({ optimizer: 'postgres' }, { optimizer: 'gporca' })]).toEqual([before, before]);
  expect(edition({})).not.toBe(before);
  expect(edition({ optimizers: 'differ' })).toBe(edition({}));
});

test('a right answer that depends on the optimizer is a fault, unless the step says so', async () => {
  expect(await causes(COUNT)).toEqual([]);
  expect(await causes(IS_ON, {})).toEqual([]);
  expect(await causes(IS_ON)).toEqual([
    expect.stringMatching(/^under the Postgres planner, the right answer is "0", not "1".*differ-in-detail/),
  ]);
  expect(await causes({ ...IS_ON, optimizers: 'differ-in-detail' })).toEqual([]);
});

test('so is saying that they differ where they do not', async () => {
  expect(await causes({ ...COUNT, optimizers: 'differ' })).toEqual([expect.stringMatching(/the same Motions/)]);
  expect(await causes({ ...COUNT, optimizers: 'differ-in-detail' })).toEqual([expect.stringMatching(/the same under/)]);
});

const task = (question) => ({
  sql: 'SELECT 1;',
  question: { type: 'sql', form: 'script', compare: 'none', solution: 'SHOW optimizer;', ...question },
});

test('a task’s listed answers must fare the same under both', async () => {
  const holds = "SELECT optimizer = 'on' FROM result";
  const wrong = ["SHOW optimizer \\gset\nSELECT CASE :'optimizer' WHEN 'off' THEN 'on' END AS optimizer;"];
  expect(await causes(task({ conditions: { it: { holds } }, wrong }))).toEqual([
    expect.stringMatching(/^under the Postgres planner, the solution fails/),
    expect.stringMatching(/^under the Postgres planner, a wrong answer passes/),
  ]);
});

test('SET optimizer in an answer is a changed setting', async () => {
  const correct = async (sql, mayChange) =>
    (await grade(trialOf(lessonWith(task({ mayChange }))), { type: 'sql', sql })).correct;
  expect(await correct('SET optimizer = off')).toBe(false);
  expect(await correct('SET optimizer = on')).toBe(true);
  expect(await correct('SET optimizer = off', { setting: ['optimizer'] })).toBe(true);
});

test('the learners’ file keeps only the key that the step shows', () => {
  const kept = (optimizers) => {
    const { lessons } = learnersFile({ lessons: [filesWith({ ...COUNT, optimizers })], replaced: [] });
    return parseCourse(lessons[0]).course.lessons[0].steps[0].optimizers;
  };
  expect([kept('differ'), kept('differ-in-detail')]).toEqual(['differ', undefined]);
});

test('an exported script sets the step’s optimizer, and runs a differing step under each', async () => {
  const outline = async (...parts) => {
    const { text } = await exportLesson(lessonWith(...parts), { seed: 0 }, runner);
    return text.match(/^(SET optimizer = \w+|RESET optimizer|EXPLAIN|SELECT count)/gm);
  };
  expect(await outline(COUNT, {})).toEqual(['SET optimizer = off', 'SELECT count', 'RESET optimizer']);
  const run = ['SELECT count', 'EXPLAIN', 'SELECT count'];
  expect(await outline({ ...COUNT, optimizers: 'differ' })).toEqual([
    ...['SET optimizer = on', ...run, 'SET optimizer = off', ...run, 'RESET optimizer'],
  ]);
});

describe('where the Motions differ', () => {
  const sql = 'SELECT * FROM small JOIN big ON n = m;';
  const MOTIONS = { sql, question: { type: 'number', answer: 'SELECT count(*) FROM exchanges' } };

  test('a step says so, if its answer depends on them', async () => {
    expect(await causes(MOTIONS)).toEqual([expect.stringMatching(/is "1", not "2".*`optimizers: differ`/)]);
    expect(await causes({ ...MOTIONS, optimizers: 'differ' })).toEqual([]);
    expect(await causes({ ...MOTIONS, optimizers: 'differ-in-detail' })).toEqual([
      expect.stringMatching(/say `optimizers: differ`/),
    ]);
  });

  test('a node is the same though its number is not', async () => {
    const question = { type: 'node', answer: "SELECT node FROM nodes WHERE relation = 'small'" };
    expect(await causes({ sql, question })).toEqual([]);
  });
});

test('the facts say who planned, and why GPORCA did not', async () => {
  const sql = `TABLE big; SELECT count(DISTINCT n), count(DISTINCT n % 2) FROM small; SET optimizer = off; TABLE big;`;
  const planned =
    "SELECT string_agg(concat_ws(':', planned_by, declined_code), ' ' ORDER BY statement) FROM statements";
  expect((await observe(trialOf(lessonWith({ sql, figures: { planned } })))).figures.planned).toBe(
    'gporca postgres:several-distinct-aggregates  postgres',
  );
});
