// A LIMIT stops the steps that stream rows to it, and never costs a row.
import { beforeAll, describe, expect, test } from 'vitest';
import { planNodes } from '../../engine/trace/tree';
import { linesOf, multiset, useCluster, type Cluster } from './cluster';

const open = useCluster();

describe.each(['postgres', 'gporca'] as const)('under %s', (optimizer) => {
  let cluster: Cluster;
  beforeAll(async () => {
    cluster = await open(3, optimizer);
    await cluster.run(`
      CREATE TABLE s AS SELECT n AS id, n % 50 AS kind FROM generate_series(1, 5000) n DISTRIBUTED BY (id);
      CREATE TABLE skewed AS SELECT 1 AS id, n FROM generate_series(1, 5000) n DISTRIBUTED BY (id);
      CREATE TABLE kept (id int) DISTRIBUTED BY (id);
      ANALYZE;`);
  });

  async function figures(sql: string) {
    const { table, trace } = await cluster.run(sql);
    expect(trace!.fallback).toBeUndefined();
    const nodes = planNodes(trace!.root);
    const busiest = (kind: string) =>
      nodes.filter((node) => node.kind === kind).map(({ actual }) => actual!.busiestRows);
    return { rows: table!.rowCount, scans: busiest('scan'), joins: busiest('join'), hashes: busiest('hash') };
  }

  test('each segment reads only the rows that are wanted', async () => {
    expect(await figures('SELECT * FROM s LIMIT 4 OFFSET 3')).toMatchObject({ rows: 4, scans: [7] });
  });

  test('a join stops its outer input, and reads all of its inner one', async () => {
    const { rows, scans, joins } = await figures('SELECT * FROM s a, s b LIMIT 1');
    expect({ rows, joins, outer: scans[0] }).toEqual({ rows: 1, joins: [1], outer: 1 });
    expect(scans[1]).toBeGreaterThan(5000 / 3);
  });

  test.each([
    ['SELECT * FROM s a, s b, s c LIMIT 1000', 1000],
    ['SELECT * FROM skewed a, skewed b, skewed c LIMIT 2', 2],
    ['SELECT * FROM (SELECT a.id FROM s a, s b LIMIT 3) few LIMIT 10', 3],
    ['SELECT a.id FROM s a, s b UNION ALL SELECT id FROM s LIMIT 5', 5],
    ['SELECT id, generate_series(1, 1000000000) FROM s LIMIT 5', 5],
    ['SELECT (SELECT a.id FROM s a, s b LIMIT 1)', 1],
    ['SELECT * FROM s a, s b LIMIT 0', 0],
  ])('%s is not refused', async (sql, rows) => {
    expect((await figures(sql)).rows).toBe(rows);
  });

  test.each(['SELECT * FROM s ORDER BY kind LIMIT 1', 'SELECT kind, count(*) FROM s GROUP BY kind LIMIT 1'])(
    '%s has to read everything',
    async (sql) => expect((await figures(sql)).scans).toEqual((await figures('TABLE s')).scans),
  );

  test.each([
    'SELECT a.id FROM s a JOIN s b ON b.kind = a.id - 4990 AND b.id < 50 LIMIT 10',
    'SELECT a.id FROM s a LEFT JOIN s b ON b.id = a.id + 3 WHERE b.kind IS NULL LIMIT 3',
    'SELECT a.id FROM s a FULL JOIN s b ON b.id = a.id + 3 WHERE a.id IS NULL OR b.id IS NULL LIMIT 7',
    'SELECT id FROM s WHERE id + 2 NOT IN (SELECT id FROM s) LIMIT 2',
    'SELECT * FROM (SELECT id FROM s ORDER BY id DESC LIMIT 500) top WHERE id % 100 = 0 LIMIT 2',
  ])('rows that come late are still found: %s', async (sql) => {
    expect(multiset((await cluster.run(sql)).table!.rows)).toEqual(multiset((await cluster.db.query(sql)).rows));
  });

  test('a write that needs larger batches stores its rows once, and keeps the transaction', async () => {
    await cluster.run(`BEGIN; INSERT INTO kept VALUES (0);
      INSERT INTO kept SELECT a.id FROM s a LEFT JOIN s b ON b.id = a.id + 2 WHERE b.kind IS NULL LIMIT 2; COMMIT;`);
    expect(linesOf(await cluster.run('SELECT id FROM kept ORDER BY id'))).toEqual(['0', '4999', '5000']);
  });

  test('a table too large for the cache gives the same rows each time', async () => {
    await cluster.run(
      `CREATE TABLE wide AS SELECT n AS id, repeat('x', 1500) AS pad FROM generate_series(1, 8000) n DISTRIBUTED BY (id);`,
    );
    const first = async () => linesOf(await cluster.run('SELECT id FROM wide LIMIT 500'));
    expect(await first()).toEqual(await first());
  });

  test('a product that no LIMIT bounds is still refused', async () => {
    const { error } = await cluster.execute('SELECT * FROM s a, s b ORDER BY a.id + b.id LIMIT 1');
    expect(error).toMatchObject({ origin: 'lab', message: expect.stringContaining('20,000,000 rows') });
  });
});
