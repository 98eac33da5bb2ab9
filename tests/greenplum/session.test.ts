import { describe, expect, test } from 'vitest';
import { planNodes } from '../../engine/trace/tree';
import { linesOf, useCluster } from './cluster';

const open = useCluster();
const TABLES = `
  CREATE TABLE l AS SELECT n AS id, 9 - n AS k FROM generate_series(1, 8) n DISTRIBUTED BY (id);
  CREATE TABLE r AS SELECT n AS k, 'note ' || n AS note FROM generate_series(1, 8) n DISTRIBUTED BY (k);`;

/** Lamping and Veach's algorithm, as published. */
function jumpHash(hash: number, segments: number) {
  let [key, segment] = [BigInt(hash >>> 0), -1];
  for (let next = 0; next < segments;) {
    segment = next;
    key = BigInt.asUintN(64, key * 2862933555777941757n + 1n);
    next = Math.floor((segment + 1) * (2 ** 31 / Number((key >> 33n) + 1n)));
  }
  return segment;
}

test.each([1, 2, 3, 4, 5, 16, 32])(
  'on %i segments, every way to ask finds a row where the jump hash puts it',
  async (segments) => {
    const { run } = await open(segments);
    await run(
      `CREATE TABLE t AS SELECT n AS a, nullif(n % 7, 0)::text AS b FROM generate_series(-150, 150) n DISTRIBUTED BY (a, b);`,
    );
    const select = 'SELECT hashint4(a), coalesce(hashtext(b), 0), gp_segment_id FROM t';
    for (const sql of [select, `${select} FOR UPDATE`]) {
      const rows = (await run(sql)).table!.rows.map((row) => row.map(Number));
      expect(rows).toHaveLength(301);
      expect(rows.map(([, , segment]) => segment)).toEqual(
        rows.map(([a, b]) => jumpHash(((a << 1) | (a >>> 31)) ^ b, segments)),
      );
    }
  },
);

describe('every kind of write into every policy stores each row once', () => {
  const policies = ['BY (k)', 'RANDOMLY', 'REPLICATED'];
  const sources = [
    'SELECT k FROM source',
    'SELECT generate_series(1, 8) AS k',
    'SELECT k + (random() * 0)::int AS k FROM source ORDER BY 1 LIMIT 8',
  ];
  test.each(policies.flatMap((from) => policies.map((to) => [from, to])))('from %s to %s', async (from, to) => {
    const { run, db } = await open();
    await run(`CREATE TABLE source AS SELECT generate_series(1, 8) AS k DISTRIBUTED ${from};`);
    for (const source of sources) {
      await run(`CREATE TABLE t AS ${source} DISTRIBUTED ${to}; INSERT INTO t ${source}; INSERT INTO t VALUES (1), (2);
        UPDATE t SET k = t.k + 100 FROM source WHERE source.k = t.k + 1; DELETE FROM t USING source WHERE source.k = t.k;`);
      expect((await db.query('SELECT count(*), sum(k) FROM t')).rows).toEqual([['16', '1659']]);
      await run('DROP TABLE t');
    }
  });
});

test('a trace says which rows went where, and why', async () => {
  const { run } = await open();
  const { trace } = await run(`${TABLES} /*+ motion(redistribute) */ SELECT l.id, r.note FROM l JOIN r USING (k);`);
  const [home, away] = [await run('SELECT gp_segment_id, id, k FROM l'), await run('SELECT k, gp_segment_id FROM r')];
  const segmentOfKey = new Map(away.table!.rows as [string, string][]);
  const { exchange } = planNodes(trace!.root).find((node) => node.exchange?.kind === 'hash')!;

  expect(exchange!.sample).toEqual({
    columns: ['id', 'k'],
    rows: home.table!.rows.map(([sender, id, k]) => ({
      sender: Number(sender),
      receiver: Number(segmentOfKey.get(k!)),
      cells: [id, k],
    })),
  });
  expect(exchange!.flows!.reduce((sum, { rows }) => sum + rows, 0)).toBe(8);
  expect(exchange!.flows!.every(({ rows, bytes }) => bytes === rows * 8)).toBe(true);
  expect(exchange!.reason).toMatchObject({
    code: 'forced',
    keys: ['l.k'],
    moving: { name: [{ name: 'l' }], place: { code: 'distributed-by', columns: ['id'] } },
  });
  expect(planNodes(trace!.root).map(({ id }) => id)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(JSON.parse(JSON.stringify(trace))).toEqual(trace);
});

test('a trace gives its fallback, dangers and alternatives as codes', async () => {
  const { run } = await open();
  expect((await run(`${TABLES} TABLE l FOR UPDATE;`)).trace!.fallback).toEqual({ code: 'for-update' });

  const { trace } = await run('/*+ motion(none) */ SELECT * FROM l JOIN r USING (k)');
  expect(trace!.unsafe).toMatchObject({ dangers: [{ code: 'partners-apart', keys: [['l.k', 'r.k']] }] });
  const alternatives = planNodes(trace!.root).flatMap((node) => node.alternatives ?? []);
  expect(alternatives.slice(0, 3)).toMatchObject([
    { way: { code: 'no-motion' }, verdict: 'chosen', why: { code: 'rule', rule: 'forced' } },
    { way: { code: 'redistribute', moving: [{ name: 'l' }] }, verdict: 'lost', why: { code: 'other-forced' } },
    {
      way: { code: 'redistribute', moving: [{ name: 'r' }] },
      verdict: 'illegal',
      why: { flaw: { code: 'partners-elsewhere' } },
    },
  ]);
});

test('only statements that a later one could tell of count as changes', async () => {
  const { run, execute } = await open();
  await run(`${TABLES} CREATE SEQUENCE s;`);
  const changed = async (...statements: string[]) => {
    const answers = [];
    for (const statement of statements) answers.push((await execute(statement)).changed);
    return answers;
  };
  const reads = [
    'SELECT gp_segment_id FROM l',
    'EXPLAIN DELETE FROM l',
    'EXPLAIN ANALYZE TABLE l',
    'SHOW statement_mem',
    '\\d l',
    'SELECT nope',
  ];
  expect(await changed(...reads)).not.toContain(true);
  const writes = [
    'SELECT random()',
    "SELECT nextval('s') / 0",
    'EXPLAIN ANALYZE DELETE FROM l',
    '\\x',
    'BEGIN',
    'SELECT nope',
  ];
  expect(await changed(...writes)).not.toContain(false);
});

test('statistics of a table too large to sample are the same each time', async () => {
  const plans = [];
  for (let round = 0; round < 2; round++) {
    const { run } = await open();
    await run(
      'CREATE TABLE t AS SELECT n AS id, sqrt(n)::int AS k FROM generate_series(1, 40000) n DISTRIBUTED BY (id);',
    );
    plans.push(linesOf(await run('EXPLAIN SELECT DISTINCT k FROM t WHERE id < 777 OR k = 90')));
  }
  expect(plans[0]).toEqual(plans[1]);
});

test('inspect shows tables, views and where rows lie', async () => {
  const { run, session } = await open(2);
  await run(`${TABLES} ALTER TABLE r SET DISTRIBUTED REPLICATED; CREATE VIEW v AS TABLE l;`);
  const counted = await run('SELECT gp_segment_id, count(*) FROM l GROUP BY 1 ORDER BY 1');
  const rowsByWorker = counted.table!.rows.map(([worker, rows]) => ({ worker: Number(worker), rows: Number(rows) }));
  expect(await session.inspect()).toMatchObject([
    { name: 'l', rows: 8, distribution: { policy: 'hashed', keys: ['id'], rowsByWorker, bytes: 64 } },
    { name: 'r', rows: 8, distribution: { policy: 'replicated', rowsByWorker: [{ rows: 8 }, { rows: 8 }] } },
    { name: 'v', kind: 'view', columns: [{ name: 'id', type: 'integer' }, { name: 'k' }] },
  ]);
});

test('an error points at what the learner typed, whatever the lab rewrote', async () => {
  const { run, execute } = await open();
  await run(TABLES);
  for (const statement of [
    "SELECT '😀', gp_segment_id, version(), nope FROM l",
    'EXPLAIN (ANALYZE) SELECT * FROM gp_distribution_policy WHERE nope',
    'CREATE TABLE t WITH (appendonly = true) AS SELECT l.gp_segment_id, nope FROM l DISTRIBUTED RANDOMLY',
    'INSERT INTO l VALUES (1, nope)',
    'SELECT id INTO t FROM l WHERE nope',
  ]) {
    expect((await execute(statement)).error, statement).toMatchObject({
      code: '42703',
      position: statement.indexOf('nope'),
    });
  }
});

test('many tables are joined by the cheaper search, and too deep a statement is refused', async () => {
  const { run, execute } = await open();
  const joins = Array.from(
    { length: 24 },
    (_, at) => `${at % 3 ? '' : 'LEFT'} JOIN l l${at + 1} ON l${at + 1}.id = l${at}.k`,
  );
  const result = await run(`${TABLES} SELECT count(*) FROM l l0 ${joins.join(' ')};`);
  expect([linesOf(result), result.trace!.fallback]).toEqual([['8'], undefined]);
  expect((await execute(`SELECT 1${' + 1'.repeat(20_000)}`)).error).toMatchObject({
    origin: 'lab',
    message: expect.stringContaining('nests'),
  });
});

test('ON_ERROR_STOP, \\q and \\i tell the client what to do', async () => {
  const { execute } = await open();
  expect((await execute('SELECT nope')).control).toBeUndefined();
  await execute('\\set ON_ERROR_STOP on');
  expect((await execute('SELECT nope')).control).toEqual({ exit: 3 });
  expect((await execute('\\q')).control).toEqual({ exit: 0 });
  expect((await execute("\\i 'my file.sql'")).control).toEqual({ include: 'my file.sql' });
});
