import { afterAll, expect, test } from 'vitest';
import { testRunner } from '../../tests/support/host';
import { FIXED_CLOCK } from './runner';

const runner = testRunner();
afterAll(() => runner.close());

const START = {
  options: { engine: 'greenplum', segments: 3 },
  setup: ['CREATE TABLE t AS SELECT 1 AS n DISTRIBUTED BY (n);'],
};
const rowsOf = (run) => run.statements.at(-1).table?.rows;

test('a state comes back, whatever ran since', async () => {
  await runner.run(START, 'DROP TABLE t; CREATE ROLE leftover; SET search_path = nowhere; BEGIN; SELECT 1 / 0;');
  const run = await runner.run(START, "SELECT n, (SELECT count(*) FROM pg_roles WHERE rolname = 'leftover') FROM t");
  expect(rowsOf(run)).toEqual([['1', '0']]);
});

test('a write through a STABLE function does not stay in the state', async () => {
  const functions = `CREATE FUNCTION put() RETURNS int LANGUAGE sql AS 'INSERT INTO t VALUES (2) RETURNING n';
    CREATE FUNCTION peek() RETURNS int LANGUAGE sql STABLE AS 'SELECT put()';`;
  const state = { ...START, setup: [...START.setup, functions] };
  expect(rowsOf(await runner.run(state, 'SELECT peek(); SELECT count(*) FROM t;'))).toEqual([['2']]);
  expect(rowsOf(await runner.run(state, 'SELECT count(*) FROM t'))).toEqual([['1']]);
});

test("a lesson's own scripts give the same random values and times on a new engine", async () => {
  const script = 'CREATE TABLE drawn AS SELECT random(), gen_random_uuid(), current_date FROM generate_series(1, 5);';
  const shown = rowsOf(await runner.run(START, `${script} TABLE drawn;`, { clock: FIXED_CLOCK }));
  expect(new Set(shown.map(([, uuid]) => uuid)).size).toBe(5);
  runner.close();
  expect(rowsOf(await runner.run({ ...START, shown: [script] }, 'TABLE drawn'))).toEqual(shown);
});

test('a database on loan is left alone while the runner serves others', async () => {
  const workspace = await runner.lend(START, {});
  await workspace.run('INSERT INTO t VALUES (2)');
  expect(rowsOf(await runner.run(START, 'DELETE FROM t; SELECT count(*) FROM t'))).toEqual([['0']]);
  expect(rowsOf(await workspace.run('SELECT count(*) FROM t'))).toEqual([['2']]);
  runner.takeBack(workspace);
  expect(rowsOf(await runner.run(START, 'SELECT count(*) FROM t'))).toEqual([['1']]);
});

test('an engine that has ended gives its memory back', async () => {
  const MEGABYTES = 200;
  const resident = () => process.memoryUsage.rss() / 2 ** 20;
  const before = resident();
  for (let turn = 0; turn < 4; turn++) {
    const workspace = await runner.lend(START, {});
    await workspace.run(`SELECT length(repeat('x', ${MEGABYTES} << 20))`);
    await workspace.kill();
  }
  expect(resident() - before).toBeLessThan(2 * MEGABYTES);
});
