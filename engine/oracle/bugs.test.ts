import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generate, oracleLab } from '../../tests/support/oracle';
import { planNodes } from '../trace/tree';

const connect = oracleLab();

const labels = ({ trace }) => planNodes(trace.root).map(({ label }) => label);
const events = ({ trace }) => trace.timeline.map(({ kind, execution }) => `${execution} ${kind}`);
/** A table with one row in each of its blocks. */
const source = (blocks) => `create table src pctfree 99 as select level n, rpad('x', 60) pad ${generate(blocks)};`;

const DEFERRED = 'create table t(n number);';
const WAYS_TO_A_SEGMENT = [
  'create table t(n number) segment creation immediate;',
  'alter session set deferred_segment_creation = false; create table t(n number);',
  'alter system set deferred_segment_creation = false; create table t(n number);',
  `${DEFERRED} alter table t allocate extent;`,
  `${DEFERRED} insert into t values (0); commit;`,
  `${DEFERRED} insert into t values (0); rollback;`,
  `${DEFERRED} insert into t values (0); truncate table t;`,
  'create table t as select 0 n from dual;',
  'create table t parallel 2 as select 0 n from dual where 1 = 2;',
];
const WAYS_TO_NO_SEGMENT = [
  `${DEFERRED} truncate table t;`,
  `${DEFERRED} insert into t select 1 from dual where 1 = 2; commit;`,
  `${DEFERRED} alter session set deferred_segment_creation = false;`,
  'alter session set deferred_segment_creation = false; create table t(n number) segment creation deferred;',
  'create table t as select 0 n from dual where 1 = 2;',
];

describe('bug 9078678', () => {
  const insert = (degree, rows) => `insert /*+ parallel(t ${degree}) */ into t select level ${generate(rows)};`;
  const explain = `alter session enable parallel dml; explain plan for ${insert(4, 100)}`;

  test.each([
    [2, 1000],
    [3, 100],
    [4, 10000],
    [16, 5],
  ])('degree %i, %i rows: explained as serial, run in parallel', async (degree, rows) => {
    const { last } = await connect();
    const explained = await last(
      `${DEFERRED} alter session enable parallel dml; explain plan for ${insert(degree, rows)}`,
    );
    expect(explained.trace.executed).toBe(false);
    expect(labels(explained)).toEqual([
      'INSERT STATEMENT',
      'LOAD AS SELECT',
      'CONNECT BY WITHOUT FILTERING',
      'FAST DUAL',
    ]);
    const load = planNodes((await last(insert(degree, rows))).trace.root).find(({ kind }) => kind === 'write');
    const shares = Array.from({ length: degree }, (_, worker) => ({
      worker,
      rows: Math.ceil((rows - worker) / degree) || 0,
    }));
    expect(load.actual.rowsByWorker).toEqual(shares);
  });

  test.each(WAYS_TO_A_SEGMENT)('vanishes after %s', async (setup) => {
    expect(labels(await (await connect()).last(setup + explain))).toContain('PX COORDINATOR');
  });

  test.each(WAYS_TO_NO_SEGMENT)('stays after %s', async (setup) => {
    expect(labels(await (await connect()).last(setup + explain))).not.toContain('PX COORDINATOR');
  });

  test('vanishes when switched off, and only then', async () => {
    expect(labels(await (await connect({ bugs: ['9329566'] })).last(DEFERRED + explain))).toContain('PX COORDINATOR');
    const { last } = await connect({ bugs: [] });
    expect(labels(await last(`exec lab.bug_on(9078678)\n${DEFERRED}${explain}`))).not.toContain('PX COORDINATOR');
  });
});

describe('bug 9329566', () => {
  const blocking = 'insert into t select max(n) from src;';

  test.each([10, 300, 3000])('MAX over %i blocks reads them twice', async (blocks) => {
    const { last, gets } = await connect();
    const first = await last(source(blocks) + DEFERRED + blocking);
    expect(events(first)).toEqual(['1 scan', '1 fetch', '1 create-segment', '1 restart', '2 scan', '2 write']);
    expect(first.trace.statistics['consistent gets']).toBe(2 * (blocks + 3));
    expect(planNodes(first.trace.root).at(-1).actual).toMatchObject({ executions: 2, blocksRead: 2 * (blocks + 3) });
    expect(await gets(blocking)).toBe(blocks + 3);
  });

  test.each([
    ['select n from src', 3],
    ['select n from src where n > 40', 44],
    ['select n from src order by n desc', 103],
    ['select count(*) from src group by mod(n, 7)', 103],
    ['select /*+ parallel(src 4) */ max(n) from src', 103],
    ['select (select max(n) from src) from dual', 103],
    ['select b.n from src a, src b where a.n = b.n and a.n <= 5', 106],
    ['select n from src where n < 0', 0],
  ])('wastes only the work before the first row of: %s', async (select, wasted) => {
    const { gets } = await connect();
    const insert = `insert into t ${select};`;
    expect((await gets(source(100) + DEFERRED + insert)) - (await gets(insert))).toBe(wasted);
  });

  test.each(WAYS_TO_A_SEGMENT)('vanishes after %s', async (setup) => {
    expect(await (await connect()).gets(source(50) + setup + blocking)).toBe(53);
  });

  test.each(WAYS_TO_NO_SEGMENT)('stays after %s', async (setup) => {
    expect(await (await connect()).gets(source(50) + setup + blocking)).toBe(106);
  });

  test('switched off, the statement still restarts but keeps its source', async () => {
    const result = await (await connect()).last(`exec lab.bug_off(9329566)\n${source(50)}${DEFERRED}${blocking}`);
    expect(result.bugs).toEqual(['9078678']);
    expect(events(result)).toEqual(['1 scan', '1 fetch', '1 create-segment', '1 restart', '2 write']);
    expect(result.trace.statistics).toMatchObject({ 'consistent gets': 53, 'DML statements retried': 1 });
  });
});

describe.each([[['9078678', '9329566']], [[]]])('a sequence with the bugs %j', (bugs) => {
  test.each([
    ['insert into t values (s.nextval);', [2, 2]],
    [`insert into t select s.nextval ${generate(5)};`, [2, 6]],
    ['insert into t select s.nextval from dual where 1 = 2; insert into t values (s.nextval);', [2, 2]],
    ['\nbegin for i in 1..20 loop insert into t values (s.nextval); end loop; end;\n/\n', [2, 21]],
    ['alter table t allocate extent; insert into t values (s.nextval);', [1, 1]],
  ])('%s', async (insert, range) => {
    const { numbers } = await connect({ bugs });
    expect(await numbers(`create sequence s nocache; ${DEFERRED} ${insert} select min(n), max(n) from t;`)).toEqual(
      range,
    );
  });
});

test('secret switches can be neither read nor set, and no result names them', async () => {
  const { run } = await connect({ secretBugs: true });
  const refused = await run('select * from lab_bugs;\ndesc lab_bugs\nexec lab.bug_off(1)\nexec lab.bug_on(1)');
  expect(refused.map(({ error }) => error.message)).toEqual(Array(4).fill(expect.stringContaining('sealed')));
  expect(JSON.stringify(await run(`${source(5)} ${DEFERRED} insert into t select max(n) from src;`))).not.toMatch(
    /bug|9329566|9078678/i,
  );
});

test('inspect shows the segment, and moves no statistic', async () => {
  const { inspect, last, rows } = await connect();
  await last(`${DEFERRED} ${source(7)} delete from src where n <= 2;`);
  const before = await rows('select * from v$mystat;');
  const [src, t] = await inspect();
  expect(t).toMatchObject({ name: 'T', rows: 0, segment: null });
  expect(src.segment.highWaterMark).toBe(10);
  expect(src.segment.extents.map(({ runs }) => runs.map(({ blocks, state }) => `${blocks} ${state}`))).toEqual([
    ['3 metadata', '2 empty', '3 data'],
    ['2 data', '6 unused'],
  ]);
  expect(await rows('select * from v$mystat;')).toEqual(before);
});

test("the article's second experiment, as docs/oracle-model.md reports it", async () => {
  const { run } = await connect();
  const results = await run(
    readFileSync(new URL('../../tests/recordings/oracle/bug-9329566.sql', import.meta.url), 'utf8'),
  );
  const report = Object.fromEntries(results.find(({ table }) => table).table.rows);
  expect(report).toMatchObject({ 'consistent gets': '20006->10003', 'physical read bytes': '163840000->81920000' });
});
