// Whatever ends a statement, the learner is told, and has the database that they had before it.
import { Worker } from 'node:worker_threads';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../engine/core/limits';
import { testHost, testRunner } from '../support/host';
import { ENDLESS, printed, runAndStop } from './support';

const GREENPLUM = { options: { engine: 'greenplum', segments: 3 }, setup: [], journal: [] };
const WORK = `
  create table kept (id serial, token uuid default gen_random_uuid(), luck float default random(), at timestamptz default now())
    distributed randomly;
  insert into kept (id) select generate_series(1, 30);
  create temp table scratch as select 1 as one;
  create unlogged table fast as select 2 as two;
  set extra_float_digits = 2;
  create function dive(n int) returns int language plpgsql as $$ begin return dive(n + 1); end $$;
  begin;
  insert into kept default values;`;
const LOOK = `select gp_segment_id, * from kept order by id, token; table scratch; table fast; show extra_float_digits;`;

describe('after a fault, tables, settings and the open transaction are as before', () => {
  const runner = testRunner(600);
  afterAll(() => runner.close());
  let prepared;

  async function survive(sql: string, options = {}) {
    prepared ??= await runner.run(GREENPLUM, WORK + LOOK);
    expect(prepared.statements.filter(({ error }) => error)).toEqual([]);
    const before = printed({ statements: prepared.statements.slice(-4) });
    // The savepoint is for faults that PostgreSQL or the model catches as a plain error.
    const run = await runner.run(prepared.state, `savepoint safe; ${sql}`, options);
    const after = await runner.run(run.state, `rollback to safe; ${LOOK}`);
    expect(printed({ statements: after.statements.slice(1) })).toBe(before);
    expect(printed(await runner.run(after.state, 'rollback; select count(*) from kept;'))).toMatch(/ 30\n/);
    return run.statements.at(-1);
  }

  test('the time limit', async () => {
    const { error } = await survive(ENDLESS.greenplum, { seconds: 3 });
    expect(error.message).toContain('limit of 3 seconds');
  });

  test('memory exhaustion', async () => {
    const { error } = await survive(
      `select length(string_agg(repeat('x', 1000000), '')) from generate_series(1, 900);`,
    );
    expect(error.message).toMatch(/memory/);
  });

  test('a runaway join', async () => {
    const wide = 'create table wide as select generate_series(1, 100000) n distributed by (n);';
    const { error } = await survive(`${wide} select a.n, b.n from wide a, wide b;`);
    expect(error).toMatchObject({ origin: 'lab', message: expect.stringContaining('20,000,000') });
  });

  test('a crashed worker', async () => {
    const post = Worker.prototype.postMessage;
    const spy = vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(function (request) {
      post.call(this, request);
      if (request.method === 'execute' && request.args[0].includes('endless')) void this.terminate();
    });
    onTestFinished(() => spy.mockRestore());
    expect((await survive(ENDLESS.greenplum)).error.message).toContain('ended unexpectedly');
  });

  test.each([
    ['COPY TO PROGRAM', `copy kept to program 'true';`],
    ['COPY TO PROGRAM inside a function', `do $$ begin execute 'copy kept to prog' || 'ram ''true'''; end $$;`],
    ['unbounded recursion', 'select dive(1);'],
    ['an expression of 20,000 terms', `select ${Array(20_000).fill('1').join('+')};`],
    ['such an expression inside a function', `do $$ begin execute 'select 1' || repeat('+1', 2000000); end $$;`],
  ])('%s is an error, never an empty result', async (_name, sql) => {
    const { error, table } = await survive(sql);
    expect(error?.message).toBeTruthy();
    expect(table).toBeUndefined();
  });

  test('COPY FROM STDIN with no data does not hang', async () => {
    const { error, tag } = await survive('copy kept from stdin;', { seconds: 60 });
    expect(error?.message ?? tag).not.toContain('seconds');
  });
});

describe('Stop, through the host', () => {
  test.each(['greenplum', 'oracle'])('keeps the %s sandbox’s tables and text, also after a restart', async (engine) => {
    const { call, host, dataFolder } = testHost();
    const sql = `create table t (n int);\ninsert into t values (4711);\n${ENDLESS[engine]}\ndrop table t;`;
    await call('sandbox.draft', { engine, text: sql });
    const run = await runAndStop(call, 'sandbox.run', { engine, sql }, 2);
    expect(run).toMatchObject({ interrupted: 'stopped', statements: [{}, {}, { error: { origin: 'lab' } }] });
    const look = { engine, job: 'look', sql: 'select n from t;' };
    expect(printed(await call('sandbox.run', look))).toContain('4711');

    await host.close();
    const again = testHost({ dataFolder });
    expect(await again.call('sandbox.open', { engine })).toMatchObject({ text: sql });
    expect(printed(await again.call('sandbox.run', look))).toContain('4711');
  });

  test('keeps a lesson’s workbench, and counts no stopped answer as right', async () => {
    const { call } = testHost();
    const step = 'fixture/questions/query';
    await runAndStop(call, 'steps.run', { step, sql: `insert into pets values (4711, 1); ${ENDLESS.greenplum}` }, 1);
    expect(printed(await call('steps.run', { step, job: 'a', sql: 'table pets;' }))).toContain('4711');

    const answer = { type: 'sql', sql: ENDLESS.greenplum };
    const outcome = await runAndStop(call, 'steps.answer', { step, answer }).catch((error) => error);
    expect(outcome.correct).not.toBe(true);
    expect(JSON.parse(await call('progress.export')).steps[step]?.attemptCount ?? 0).toBe(0);
  });

  test('works while the engine is still starting', async () => {
    const { call } = testHost();
    const input = { engine: 'greenplum', job: 'early', sql: 'create table t (n int);' };
    const run = call('sandbox.run', input);
    await call('jobs.stop', { job: 'early' });
    await expect(run).rejects.toThrow('stopped');
    expect(printed(await call('sandbox.run', input))).toContain('CREATE TABLE');
  });

  test('closing the host ends a running statement', async () => {
    const { call, host } = testHost();
    const run = call('sandbox.run', { engine: 'greenplum', job: 'a', sql: ENDLESS.greenplum });
    await vi.waitUntil(async () => (await call('jobs.progress', { job: 'a' }))?.phase === 'running', 120_000);
    await host.close();
    expect((await run).interrupted).toBe('stopped');
  });
});

test('limits are refused by name, and a million rows show their first rows and their count', async () => {
  const { call } = testHost();
  const run = (engine, sql) => call('sandbox.run', { engine, sql, job: 'a' });
  await expect(run('greenplum', ' '.repeat(LIMITS.scriptCharacters + 1))).rejects.toThrow('10,000,000 characters');
  const nested = `select ${'('.repeat(50_000)}1${')'.repeat(50_000)} from dual;`;
  const million = {
    greenplum: 'select generate_series(1, 1000000);',
    oracle: 'select level from dual connect by level <= 1000000;',
  };
  for (const engine of ['greenplum', 'oracle']) {
    const refused = await run(engine, nested);
    expect(refused.interrupted).toBeUndefined();
    expect(refused.statements[0].error).toMatchObject({ origin: 'lab', message: expect.stringMatching(/nest|deep/) });
    const shown = await run(engine, million[engine]);
    expect(shown.statements[0].cut).toEqual({ shown: LIMITS.rowsShown, rowCount: 1_000_000 });
    expect(printed(shown)).toMatch(/ 999\n/);
  }
});
