import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { scratchFolder, testHost } from '../../../tests/support/host';

const STEP = 'own/lesson/step';
const at = { step: STEP, job: 'j' };

const COUNT = 'SELECT count(*) AS n FROM t;';
const EXPERIMENT = { sql: COUNT };
const NUMBER = { sql: COUNT, question: { type: 'number', answer: 'SELECT n FROM result' } };
const DOUBLED = { sql: COUNT, question: { type: 'number', answer: 'SELECT 2 * n FROM result' } };
const TASK = { sql: 'SELECT 0;', question: { type: 'sql', solution: COUNT } };

/** A lab whose only lesson has this one step. On the same `dataFolder`, it is the app after an update. */
function labWith(step, dataFolder?, engine = 'greenplum') {
  const coursesFolder = scratchFolder();
  const setup = engine === 'greenplum' ? 'CREATE TABLE t AS SELECT generate_series(1, 3) n;' : undefined;
  const files = {
    'course.yaml': stringify({ format: 1, id: 'own', engine, title: 'Own', summary: 'Own.', lessons: ['lesson'] }),
    'lesson/lesson.yaml': stringify({ minutes: 1, setup, steps: [{ id: 'step', ...step }] }),
    'lesson/en.md': `# A lesson\n\nShort.\n\n## A step {#step}\n\nText.\n${step.question ? '\n### Question\n\nWell?\n' : ''}`,
  };
  mkdirSync(join(coursesFolder, 'own/lesson'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(coursesFolder, 'own', name), text);
  const lab = testHost({ coursesFolder, dataFolder });
  return {
    ...lab,
    open: () => lab.call('steps.open', { step: STEP }),
    answer: (answer) => lab.call('steps.answer', { ...at, answer }),
    status: async () => (await lab.call('courses.outline')).courses[0].lessons[0].steps[0].status,
    run: async (sql) =>
      (await lab.call('steps.run', { ...at, sql })).statements
        .flatMap(({ output }) => output.map(({ text }) => text))
        .join(''),
    async update(next) {
      await lab.host.close();
      return labWith(next, lab.dataFolder);
    },
  };
}

describe('a step that has changed', () => {
  const predicts = (value) => (lab) => lab.answer({ type: 'number', value });
  const writes = (sql) => (lab) => lab.answer({ type: 'sql', sql });
  const runs = (lab) => lab.call('steps.experiment', at);

  test.each([
    ['an experiment that was run gets a prediction', EXPERIMENT, runs, NUMBER, 'new', false],
    ['a task that was not solved becomes a prediction', TASK, writes('SELECT 0;'), NUMBER, 'tried', false],
    ['a task that was solved becomes a prediction', TASK, writes(COUNT), NUMBER, 'solved', true],
    ['a wrong prediction becomes a task', NUMBER, predicts(9), TASK, 'missed', true],
    ['a prediction gets another answer', NUMBER, predicts(9), DOUBLED, 'missed', true],
    ['a prediction that was passed over gets another answer', NUMBER, runs, DOUBLED, 'revealed', true],
  ])('is asked anew when %s', async (_name, before, work, after, status, changed) => {
    const old = labWith(before);
    await work(old);
    const lab = await old.update(after);
    const view = await lab.open();
    expect([view.settled, view.answer, view.changed, await lab.status()]).toEqual([false, undefined, changed, status]);
    await expect(lab.call('steps.review', at)).rejects.toThrow('not been answered');

    await (after === TASK ? writes(COUNT) : predicts(after === NUMBER ? 3 : 6))(lab);
    expect(await lab.status()).toBe(changed ? status : 'solved');
    expect(await lab.call('steps.review', at)).toMatchObject({ correct: true, changed });
  });

  test('stays finished when its question is taken out', async () => {
    const old = labWith(NUMBER);
    await predicts(3)(old);
    expect(await (await old.update(EXPERIMENT)).status()).toBe('seen');
  });

  test('says so even where the old SQL still solves it', async () => {
    const old = labWith(TASK);
    await writes(COUNT)(old);
    expect(await old.call('steps.review', at)).toMatchObject({ correct: true, changed: false });
    const lab = await old.update({ ...TASK, before: 'INSERT INTO t VALUES (4);' });
    expect(await lab.call('steps.review', at)).toMatchObject({ correct: true, changed: true });
  });

  test('is noticed in released progress when a wrong answer can no longer be given', async () => {
    const { call } = testHost();
    const wrong = {
      choice: { type: 'choice', option: 'gone' },
      node: { type: 'node', node: 99 },
      place: { type: 'place', cards: [{ label: 'gone', worker: 0 }] },
      number: { type: 'number', value: 99 },
    };
    const steps = Object.entries(wrong).map(([id, answer]) => [
      `fixture/questions/${id}`,
      { attempts: [{ answer, correct: false, at: 1 }] },
    ]);
    const progress = { format: 'segment-lab progress', version: 1, steps: Object.fromEntries(steps) };
    await call('progress.import', { text: JSON.stringify(progress) });
    const review = (id) => call('steps.review', { step: `fixture/questions/${id}`, job: 'j' });
    for (const id of ['choice', 'node', 'place']) expect(await review(id), id).toEqual({ changed: true });
    expect(await review('number')).toMatchObject({ correct: false, changed: false });
  });
});

describe.each([
  ['greenplum', /already exists/],
  ['oracle', /ORA-00955/],
])('in %s, a script that makes a table', (engine, exists) => {
  const CREATE = 'create table toys (n int);';
  const LOOK = "select 'found ' || count(*) from toys;";
  const afterwards = `insert into toys values (1);\ncommit;\n${LOOK}`;
  const SCRIPT = { sql: CREATE, question: { type: 'sql', form: 'script', solution: CREATE, afterwards } };

  test('runs again after a check or the solution, as it is or revised, and leaves them to be looked at', async () => {
    const lab = labWith(SCRIPT, undefined, engine);
    for (const show of [() => lab.answer({ type: 'sql', sql: CREATE }), () => lab.call('steps.solution', at)]) {
      for (const again of [CREATE, 'create table toys (m int);']) {
        await show();
        expect(await lab.run(LOOK)).toContain('found 1');
        for (const time of [1, 2]) expect(await lab.run(again), `${again} ${time}`).not.toMatch(exists);
        expect(await lab.run(LOOK)).toContain('found 0');
      }
    }
  });

  test('does not take away what the learner has stored since, unless it is the answer itself', async () => {
    const lab = labWith(SCRIPT, undefined, engine);
    await lab.answer({ type: 'sql', sql: CREATE });
    await lab.run('insert into toys values (2);\ncommit;');
    expect(await lab.run('create table toys (m int);')).toMatch(exists);
    expect(await lab.run(LOOK)).toContain('found 2');
    expect(await lab.run(`${CREATE}\n${LOOK}`)).toContain('found 0');
  });

  test('can be revised after it has run as the experiment', async () => {
    const lab = labWith({ sql: CREATE }, undefined, engine);
    await lab.call('steps.experiment', at);
    const { statements, note } = await lab.call('steps.run', { ...at, sql: 'create table toys (m int);' });
    expect([statements[0].error, note]).toEqual([undefined, { code: 'started-over' }]);
  });
});

test('a hidden experiment and its setup are shown only after the prediction', async () => {
  const lab = labWith({ ...NUMBER, hideSql: true });
  expect(JSON.stringify(await lab.open())).not.toMatch(/count\(|generate_series/);
  const { correct } = await lab.call('steps.answer', { ...at, answer: { type: 'number', value: 3 } });
  expect(correct).toBe(true);
  expect(await lab.open()).toMatchObject({ sql: COUNT, setup: [expect.stringContaining('generate_series')] });
});
