import { afterAll, expect, test } from 'vitest';
import { testRunner } from '../tests/support/host';

const runner = testRunner();
afterAll(() => runner.close());

const EMPTY = { options: { engine: 'greenplum', segments: 3 }, setup: [], journal: [] };
const rows = async (state, sql) => (await runner.run(state, sql)).statements.at(-1).table?.rows;

test('only statements that change something enter the state', async () => {
  const { state } = await runner.run(
    EMPTY,
    'CREATE TABLE t (n int) DISTRIBUTED BY (n); SELECT 1; INSERT INTO t VALUES (1);',
  );
  expect(state.journal.map(({ statement }) => statement.trim().split(' ')[0])).toEqual(['CREATE', 'INSERT']);
});

test('an earlier state comes back, whatever ran since', async () => {
  const start = { ...EMPTY, setup: ['CREATE TABLE t AS SELECT 1 AS n DISTRIBUTED BY (n);'] };
  await runner.run(start, 'DROP TABLE t; CREATE ROLE leftover; SET search_path = nowhere; BEGIN; SELECT 1 / 0;');
  expect(await rows(start, "SELECT n, (SELECT count(*) FROM pg_roles WHERE rolname = 'leftover') FROM t")).toEqual([
    ['1', '0'],
  ]);
});

test('a new engine rebuilds random values, times, temporary tables and the open transaction', async () => {
  const { state } = await runner.run(
    EMPTY,
    `CREATE TEMP TABLE t (r float8, u uuid, at timestamptz) DISTRIBUTED RANDOMLY;
     SELECT random();
     INSERT INTO t SELECT random(), gen_random_uuid(), now() FROM generate_series(1, 5);
     BEGIN;
     INSERT INTO t SELECT random(), gen_random_uuid(), now();`,
  );
  const query = 'SELECT gp_segment_id, * FROM t ORDER BY r';
  const before = await rows(state, query);
  expect(new Set(before.map(([, , uuid]) => uuid)).size).toBe(6);
  runner.close();
  expect(await rows(state, query)).toEqual(before);
  expect(await rows(state, 'ROLLBACK; SELECT count(*) FROM t')).toEqual([['5']]);
});

test('a saved statement that no longer runs is reported', async () => {
  const drifts = [];
  const journal = [{ statement: 'INSERT INTO gone VALUES (1)', clock: 1 }];
  await runner.run({ ...EMPTY, journal }, '', { onDrift: (message) => drifts.push(message) });
  expect(drifts).toEqual([expect.stringContaining('INSERT INTO gone')]);
});
