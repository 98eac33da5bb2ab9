// What a node does is in the trace as data, so that nothing has to read its label.
import { beforeAll, expect, test } from 'vitest';
import type { PlanNode } from '../../engine/trace/trace';
import { planNodes } from '../../engine/trace/tree';
import { useCluster, type Cluster } from './cluster';

const open = useCluster();
let cluster: Cluster;

beforeAll(async () => {
  cluster = await open();
  await cluster.run(`
    CREATE TABLE big AS SELECT n AS id, n % 10 AS k FROM generate_series(1, 900) n DISTRIBUTED BY (id);
    CREATE TABLE small AS SELECT n AS id, n AS v FROM generate_series(1, 9) n DISTRIBUTED BY (id);`);
});

async function facts<Name extends keyof PlanNode>(name: Name, sql: string) {
  const { trace } = await cluster.run(`EXPLAIN ${sql}`);
  return planNodes(trace!.root).flatMap((node) => node[name] ?? []);
}

test.each([
  ['small s JOIN big b ON s.id = b.id AND s.v = b.k', 'hash', 'inner', ['b.id', 's.id'], ['b.k', 's.v']],
  ['big b LEFT JOIN small s ON s.id = b.id', 'hash', 'left', ['b.id', 's.id']],
  ['small s LEFT JOIN big b ON s.id = b.id', 'hash', 'right', ['b.id', 's.id']],
  ['small s FULL JOIN big b ON s.id = b.id', 'hash', 'full', ['b.id', 's.id']],
  ['big b WHERE EXISTS (SELECT FROM small s WHERE s.id = b.id AND s.v > b.k)', 'hash', 'semi', ['b.id', 's.id']],
  ['big b WHERE NOT EXISTS (SELECT FROM small s WHERE s.id = b.k + 1)', 'hash', 'anti', ['(b.k + 1)', 's.id']],
  ['big b WHERE k NOT IN (SELECT v FROM small s)', 'hash', 'anti', ['b.k', 's.v']],
  ['big b JOIN small s ON s.id < b.id', 'nested-loop', 'inner'],
  ['big b FULL JOIN small s ON true', 'merge', 'full'],
])('a join has a method, a type and keys in the order of its inputs: %s', async (from, method, type, ...keys) => {
  const filtered = /[<>]|ON true/.test(from) || undefined;
  expect(await facts('join', `SELECT * FROM ${from}`)).toEqual([{ method, type, keys, filtered }]);
});

test.each([
  ['TABLE big', ['table']],
  ['SELECT * FROM generate_series(1, 3)', ['function']],
  ['VALUES (1), (2)', ['values']],
  ['SELECT * FROM (TABLE big LIMIT 3) b', ['subquery', 'table']],
])('a scan has a method: %s', async (sql, methods) => {
  expect(await facts('scan', sql)).toEqual(methods.map((method) => ({ method })));
});

test.each([
  ['INSERT INTO small TABLE big', 'insert', 'small'],
  ['UPDATE small s SET id = 1', 'update', 'small'],
  ['DELETE FROM big USING small WHERE v = k', 'delete', 'big'],
  ['CREATE TABLE copied AS TABLE big', 'insert', 'copied'],
])('a write has an action and a target: %s', async (sql, action, target) => {
  expect(await facts('write', sql)).toEqual([{ action, target }]);
});

test.each([
  ['SELECT count(*) FROM big', ['plain', 'plain']],
  ['SELECT id, count(*) FROM big GROUP BY id', ['hashed']],
  ['SELECT array_agg(k ORDER BY k) FROM big GROUP BY id', ['sorted']],
])('an aggregate has a method: %s', async (sql, methods) => {
  expect(await facts('aggregate', sql)).toEqual(methods.map((method) => ({ method })));
});

test.each([
  ['SELECT 1', 'result'],
  ['SELECT * FROM big b JOIN small s ON s.id < b.id', 'materialize'],
  ['TABLE big FOR UPDATE', 'fallback'],
])('other nodes have a role: %s', async (sql, role) => {
  expect(await facts('role', sql)).toEqual([role]);
});
