import { afterAll, expect, test } from 'vitest';
import { testRunner } from '../support/host';

const runner = testRunner();
afterAll(() => runner.close());

const STATES = {
  greenplum: {
    options: { engine: 'greenplum', segments: 3 },
    setup: [
      'CREATE TABLE t (n int) DISTRIBUTED BY (n); INSERT INTO t VALUES (1), (2); CREATE VIEW v AS SELECT max(n) AS m FROM t;',
    ],
  },
  oracle: {
    options: { engine: 'oracle', bugs: [] },
    setup: ['create table t (n number);\ncreate sequence s;\ncreate view v as select max(n) as m from t;'],
  },
};

const run = (engine, script) => runner.run(STATES[engine], script, { account: true, changes: 'each' });
const brief = (changes) => changes.map(({ kind, object }) => `${kind} ${object}`).join(', ');

test.each([
  [
    'greenplum',
    `EXPLAIN (COSTS OFF) Insert/* x */INTO "t"(n)\n(SELECT abs(m)::int8 FROM v WHERE m != 1 AND 'A  b' > '');`,
    {
      command: 'explain',
      normalForm: "insert into t (n) (select abs (m) :: int8 from v where m <> 1 and 'A  b' > '')",
      sourceForm: "select abs (m) :: int8 from v where m <> 1 and 'A  b' > ''",
      calls: ['abs', 'max'],
      reads: ['t', 'v'],
    },
  ],
  [
    'greenplum',
    'CREATE TABLE "U" AS TABLE t DISTRIBUTED RANDOMLY',
    { command: 'create', normalForm: 'create table "U" as table t distributed randomly', sourceForm: 'table t' },
  ],
  ['greenplum', "INSERT INTO t VALUES (length('a'))", { calls: ['length'], reads: [] }],
  ['greenplum', 'WITH w AS (TABLE t) SELECT rank() OVER () FROM w', { command: 'select', calls: ['rank'] }],
  [
    'oracle',
    `explain plan set statement_id = 'x' for insert /*+ append,parallel(t, 2) */ into "T" -- y\nselect abs(m) from v where m ^= 1\n/`,
    {
      command: 'explain',
      normalForm: 'INSERT /*+ APPEND PARALLEL (T 2) */ INTO T SELECT ABS (M) FROM V WHERE M <> 1',
      sourceForm: 'SELECT ABS (M) FROM V WHERE M <> 1',
      calls: ['ABS', 'MAX'],
      reads: ['T', 'V'],
    },
  ],
  ['greenplum', 'WITH w AS (SELECT 1) INSERT INTO t TABLE w', { command: 'insert' }],
  [
    'oracle',
    'begin for r in (select abs(1) n from dual connect by level <= 30) loop insert into t values (r.n); end loop; end;\n/',
    {
      calls: ['ABS'],
      inner: [
        { account: { normalForm: 'SELECT ABS (1) N FROM DUAL CONNECT BY LEVEL <= 30' } },
        ...Array(10).fill({ account: { normalForm: 'INSERT INTO T VALUES (R.N)' }, trace: { executed: true } }),
      ],
    },
  ],
  ['oracle', '@pq_stat', { command: 'select', reads: ['V$PQ_SESSTAT', 'V$PQ_TQSTAT'] }],
  [
    'oracle',
    "exec dbms_stats.gather_table_stats(user, 'T')",
    { command: 'begin', calls: expect.arrayContaining(['DBMS_STATS.GATHER_TABLE_STATS']) },
  ],
])('the account of %s’s %j', async (engine, script, account) => {
  expect((await run(engine, script)).statements).toMatchObject([{ account }]);
});

test.each([
  [
    'greenplum',
    {
      'SELECT * FROM t;': '',
      'ANALYZE t;': 'analyzed t',
      'UPDATE t SET n = 3 - n;': '',
      "SET timezone = 'Asia/Tokyo';": 'setting TimeZone',
      'ALTER TABLE t SET DISTRIBUTED RANDOMLY;': 'policy t',
      'CREATE INDEX ON t (n);': 'definition t',
      'CREATE OR REPLACE VIEW v AS SELECT min(n) AS m FROM t;': 'definition v',
      'BEGIN;': '',
      'DELETE FROM t;': 'data t',
      'CREATE SCHEMA other;': 'created other',
      'ROLLBACK;': 'data t, dropped other',
    },
    'definition t, policy t, analyzed t, definition v, setting TimeZone',
  ],
  [
    'oracle',
    {
      'set autotrace on statistics': '',
      'insert into t values (s.nextval);': 'data T, segment T, data S',
      'rollback;': 'data T',
      'analyze table t compute statistics;': 'statistics T, analyzed T',
      'exec lab.bug_on(9078678)': 'setting bug_9078678',
      'drop view v;': 'dropped V',
      'create view v as select max(n) as m from t;': 'created V',
    },
    'segment T, statistics T, analyzed T, data S, replaced V, setting bug_9078678',
  ],
])('what each statement changes in %s, and what is left of it', async (engine, each, net) => {
  const { statements, changes } = await run(engine, Object.keys(each).join('\n'));
  expect(statements.map(({ error, changes }) => error?.message ?? brief(changes))).toEqual(Object.values(each));
  expect(brief(changes)).toBe(net);
});

test('looking for changes moves no Oracle statistic', async () => {
  const script = 'insert into t values (1);\nselect * from t;\nselect * from v$mystat;';
  const plain = await runner.run(STATES.oracle, script);
  expect((await run('oracle', script)).statements.at(-1).table).toEqual(plain.statements.at(-1).table);
});
