// Switching the optimizer, and planning a statement under both.
import { describe, expect, test } from 'vitest';
import { testHost } from '../../../tests/support/host';
import { OPTIMIZER_COURSES } from '../../../tests/support/paths';

const printed = ({ statements }) => statements.flatMap(({ output }) => output.map(({ text }) => text)).join('');
const JOIN = 'SELECT * FROM t a JOIN t b ON a.id = b.n';

async function sandbox() {
  const { call } = testHost();
  const run = (sql) => call('sandbox.run', { engine: 'greenplum', job: 'run', sql });
  await run(`CREATE TABLE t (id serial, n int) DISTRIBUTED BY (id); INSERT INTO t (n) SELECT generate_series(2, 31);`);
  return {
    call,
    run,
    state: () => call('sandbox.state', { engine: 'greenplum' }),
    both: (sql) => call('sandbox.bothPlans', { job: 'both', sql }),
  };
}

describe('in the sandbox', () => {
  test('the switch is the session’s setting', async () => {
    const { call, run, state } = await sandbox();
    const after = async (work) => work.then(state).then(({ optimizer }) => optimizer);
    const switchTo = (optimizer) => call('sandbox.setOptimizer', { optimizer });
    expect((await state()).optimizer).toBe('gporca');
    expect(await after(switchTo('postgres'))).toBe('postgres');
    expect((await run(JOIN)).statements[0].trace.optimizer).toBe('postgres');
    expect(await after(run('RESET optimizer'))).toBe('gporca');
    expect(await after(run('BEGIN; SET LOCAL optimizer = off'))).toBe('postgres');
    expect(await after(run('COMMIT; BEGIN'))).toBe('gporca');
    expect(await after(switchTo('postgres'))).toBe('postgres');
    expect(await after(run('SELECT 1 / 0').then(() => switchTo('gporca')))).toBe('postgres');
    expect(await after(run('ROLLBACK'))).toBe('gporca');
  });

  test('a query runs under each optimizer, in whatever form it was typed', async () => {
    const { both, run } = await sandbox();
    for (const sql of [
      `${JOIN};`,
      `(${JOIN}) -- why`,
      `${JOIN} LIMIT 1 \\gset`,
      `EXPLAIN (COSTS off, ANALYZE) ${JOIN}`,
    ]) {
      const { gporca, postgres } = await both(sql);
      expect([gporca.trace, postgres.trace], sql).toMatchObject([
        { optimizer: 'gporca', executed: true },
        { optimizer: 'postgres', executed: true },
      ]);
      expect([gporca.text, postgres.text]).toEqual([
        expect.stringMatching(/actual rows[^]*GPORCA/),
        expect.stringMatching(/actual rows[^]*Postgres query optimizer/),
      ]);
    }
    expect(printed(await run('\\echo :n'))).toBe(':n\n');
    for (const sql of [`EXPLAIN ${JOIN}`, `EXPLAIN (ANALYZE off) ${JOIN}`])
      expect(await both(sql)).toMatchObject({ notRun: 'plain-explain', postgres: { trace: { executed: false } } });
  });

  test('no write is repeated, and no sequence moves', async () => {
    const { both, run } = await sandbox();
    await run(`CREATE TEMP SEQUENCE s; CREATE VIEW drawing AS SELECT nextval('s') FROM t;
      CREATE FUNCTION draw() RETURNS bigint LANGUAGE plpgsql AS $$ BEGIN RETURN nextval('s'); END $$;
      CREATE TABLE copied AS SELECT n FROM t DISTRIBUTED BY (n);\n\\set q 'DELETE FROM t'`);
    const look = async () => printed(await run('SELECT count(*) FROM t; TABLE t_id_seq; TABLE s;\n\\dt'));
    const before = await look();
    for (const sql of [
      'INSERT INTO t (n) VALUES (1)',
      'EXPLAIN ANALYZE INSERT INTO t (n) SELECT n FROM t',
      'WITH more AS (INSERT INTO t (n) VALUES (1) RETURNING id) SELECT * FROM more',
      'SELECT * FROM drawing',
      'SELECT * FROM t WHERE n < draw()',
      'CREATE TABLE copied AS SELECT n FROM t DISTRIBUTED BY (n)',
      'SELECT n INTO copied FROM t',
      ':q',
    ]) {
      const explained = { trace: { executed: false } };
      expect(await both(sql), sql).toMatchObject({ notRun: 'could-change', gporca: explained, postgres: explained });
      expect(await look(), sql).toBe(before);
    }
  });

  test('an error leaves an open transaction as it was, and the plan is still shown', async () => {
    const { both, run, state } = await sandbox();
    await run('BEGIN; DELETE FROM t WHERE n > 11;');
    expect((await both('SELECT 1 / (n - 5) FROM t')).gporca).toMatchObject({
      error: 'division by zero',
      trace: { executed: false },
    });
    expect((await both('SELECT * FROM gone')).postgres).toEqual({ error: 'relation "gone" does not exist' });
    expect(await state()).toMatchObject({ transaction: 'open', optimizer: 'gporca', run: { job: 'run' } });
    expect(printed(await run('SELECT count(*) FROM t; SELECT 1 / 0'))).toMatch(/\b10\b/);
    expect((await both(JOIN)).gporca.error).toMatch(/transaction is aborted/);
    expect((await state()).transaction).toBe('failed');
  });

  test('both obey a hint', async () => {
    const { gporca, postgres } = await (await sandbox()).both(`EXPLAIN /*+ motion(broadcast a) */ ANALYZE ${JOIN}`);
    for (const { text } of [gporca, postgres]) expect(text).toMatch(/Broadcast Motion.*actual/);
  });
});

describe('in a step', () => {
  function task() {
    const { call } = testHost({ coursesFolder: OPTIMIZER_COURSES });
    return (method, input) => call(`steps.${method}`, { step: 'optimizers/keys/task', job: 'j', ...input });
  }
  const QUERY = 'SELECT name, code FROM pets JOIN chips USING (pet_id);';

  test('the switch applies to Run, and never to the check', async () => {
    const call = task();
    const switched = { optimizer: 'postgres', carriedOver: false, statements: [{ trace: { optimizer: 'postgres' } }] };
    expect(await call('run', { sql: QUERY, optimizer: 'postgres' })).toMatchObject(switched);
    expect(await call('run', { sql: QUERY, optimizer: 'postgres' })).toMatchObject(switched);
    // Under the Postgres planner the join is local as it stands.
    expect(await call('answer', { answer: { type: 'sql', sql: 'ANALYZE;' } })).toMatchObject({ correct: false });
  });

  test('comparing keeps what the learner has stored', async () => {
    const call = task();
    await call('run', { sql: 'DELETE FROM pets WHERE pet_id > 7;' });
    expect((await call('bothPlans', { sql: QUERY })).postgres.trace.root.actual.busiestRows).toBe(7);
    expect(await call('run', { sql: 'TABLE pets' }).then(printed)).toContain('(7 rows)');
  });

  test('a replay plans each statement on the database that it found', async () => {
    const scripts = [`${QUERY} ANALYZE; DELETE FROM pets WHERE pet_id > 7;`, `${QUERY} DROP TABLE pets;`];
    const plans = await task()('bothPlansOfEach', { scripts });
    const [first, write, last] = plans.map(({ gporca }) => gporca.trace);
    expect([plans.length, first.root.actual.busiestRows, write.executed, last.root.actual.busiestRows]).toEqual([
      3,
      300,
      true,
      7,
    ]);
  });
});
