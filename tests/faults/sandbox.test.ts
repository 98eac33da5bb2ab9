// A sandbox is data: no Stop, crash, restart or resize changes a committed row.
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DATA_DIRECTORY } from '../../engine/core/postgres';
import { scratchFolder, testHost } from '../support/host';
import { serve } from '../support/server';
import { CRASH, ENDLESS, inSandbox, notices, printed, runAndStop, untilStatement } from './support';

function sandbox(engine, dataFolder?) {
  const lab = testHost({ dataFolder });
  const restart = () => lab.host.close().then(() => sandbox(engine, lab.dataFolder));
  return { ...lab, run: inSandbox(lab.call, engine), state: () => lab.call('sandbox.state', { engine }), restart };
}

async function served(engine, data) {
  const server = await serve({ data });
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, run: inSandbox(server.call, engine) };
}

describe('Greenplum', () => {
  const LOOK = 'select count(*), sum(n), max(at), max(token::text) from smp; table fast; table noted;';

  test('sampled rows, times and hidden writes outlast a Stop, a crash, a restart and a resize', async () => {
    let lab = sandbox('greenplum');
    await lab.run(`create table src as select generate_series(1, 1000) n distributed by (n);
      create table smp as select n, clock_timestamp() at, gen_random_uuid() token from src where random() < 0.1 distributed by (n);
      create unlogged table fast as select 2 as two distributed randomly;
      create table noted (n int) distributed by (n);
      create function note() returns int language sql as 'insert into noted values (4711) returning n';
      create function look() returns int language sql stable as 'select note()';
      select look();`);
    const before = await lab.run(LOOK);
    expect(before).toMatch(/ 2\n[^]* 4711\n/);

    await runAndStop(lab.call, 'sandbox.run', { engine: 'greenplum', sql: ENDLESS.greenplum });
    expect(await lab.run(LOOK)).toBe(before);
    expect(await lab.run(CRASH)).toContain('keeps every committed row');
    expect(await lab.run(LOOK)).toBe(before);
    lab = await lab.restart();
    expect(await lab.run(LOOK)).toBe(before);
    await lab.call('sandbox.resize', { segments: 5 });
    expect(await lab.run(LOOK)).toBe(before);
  });

  test('a resize moves rows and changes none, whatever the statements that made them', async () => {
    let lab = sandbox('greenplum');
    await lab.run(`create table t as select generate_series(1, 100) n distributed by (n);
      delete from t where 1 / (2 - gp_segment_id) >= 0;
      delete from t where n in (select n from t limit 4);
      create view placed as select distinct gp_segment_id as segment from t;`);
    const rows = 'select count(*), sum(n) from t;';
    const before = await lab.run(rows);
    expect(before).toContain(' 96 |');
    for (const segments of [2, 8]) {
      await lab.call('sandbox.resize', { segments });
      expect(await lab.run(rows)).toBe(before);
      lab = await lab.restart();
      expect(await lab.run(rows)).toBe(before);
      expect(await lab.run('table placed;')).toContain(`(${segments} rows)`);
    }
    await lab.run('begin;');
    await expect(lab.call('sandbox.resize', { segments: 4 })).rejects.toThrow('COMMIT or ROLLBACK it first');
    expect((await lab.state()).model.segments).toBe(8);
  });

  test.each([
    ['open', ''],
    ['failed', 'select 1 / 0;'],
  ])('quitting ends a transaction that is %s, and the next start says so', async (transaction, ending) => {
    let lab = sandbox('greenplum');
    await lab.run(`begin; create table yesterday (n int); ${ending}`);
    expect(await lab.state()).toMatchObject({ transaction });
    lab = await lab.restart();
    await lab.run('create table today as select 4711 as n;');
    expect(await lab.run('rollback; table today; table yesterday;')).toMatch(/4711[^]*"yesterday" does not exist/);
    expect(await notices(lab.call)).toContain('had an open transaction');
  });

  test('random values do not start over after a restart', async () => {
    const lab = sandbox('greenplum');
    const draw = 'select random(), gen_random_uuid();';
    const values = (text) =>
      text
        .split('\n')[2]
        .split('|')
        .map((value) => value.trim());
    const [first, second] = [values(await lab.run(draw)), values(await (await lab.restart()).run(draw))];
    expect(new Set([...first, ...second]).size).toBe(4);
  });

  test('ALTER SYSTEM, a role, a trigger or a temporary table does not spoil the next start', async () => {
    const lab = sandbox('greenplum');
    await lab.run(`create table t as select 4711 as n; create temp table scratch (n int);
      alter system set shared_preload_libraries = 'nothing_of_the_kind';
      create function forbid() returns event_trigger language plpgsql as $$ begin raise 'no DDL'; end $$;
      create role guest; create event trigger forbidding on ddl_command_start execute procedure forbid(); set role guest;`);
    const { tables } = await (await lab.restart()).call('sandbox.tables', { engine: 'greenplum', job: 'j' });
    expect(tables).toMatchObject([{ name: 't', rows: 1 }]);
  });

  test('a tablespace, whose rows would not last, is refused', async () => {
    expect(await sandbox('greenplum').run("create tablespace far location '/tmp';")).toContain(
      'not supported in the lab',
    );
  });

  test('PGlite still opens the data directories that users have', async () => {
    const version = `select current_setting('server_version_num')::int / 10000, catalog_version_no from pg_control_system();`;
    expect(await sandbox('greenplum').run(`\\a\n${version}`)).toContain(
      `${DATA_DIRECTORY.postgres}|${DATA_DIRECTORY.catalog}`,
    );
  });
});

describe('Oracle', () => {
  const LOOK = `select rowid, n, to_char(made, 'HH24:MI:SS') from t where mod(n, 499) = 0;
    select segment_name, extent_id, blocks from user_extents order by 1, 2;`;
  const WORK = `create table t (n number primary key, pad varchar2(200), made date default sysdate);
    insert into t (n, pad) select level, dbms_random.string('u', 100) from dual connect by level <= 3000;
    delete from t where n < 700;
    commit;`;
  const tables = async ({ call }) => (await call('sandbox.tables', { engine: 'oracle', job: 'j' })).tables;

  test('a kill keeps rows, blocks and extents, and also the segment that an unfinished insert made', async () => {
    const data = scratchFolder();
    const first = await served('oracle', data);
    await first.run(`${WORK} create table deferred (n number);
      insert into deferred select level from dual connect by level <= 9000;`);
    const [before, [deferred, t]] = [await first.run(LOOK), await tables(first)];
    await first.stop('SIGKILL');

    const second = await served('oracle', data);
    expect(await second.run(LOOK)).toBe(before);
    const { highWaterMark, extents } = deferred.segment;
    expect(await tables(second)).toMatchObject([
      { rows: 0, segment: { highWaterMark, extents: extents.map(({ blocks }) => ({ blocks })) } },
      t,
    ]);
    expect(await notices(second.call)).toContain('It was rolled back');
  });

  test('quitting commits, as EXIT does, unless EXITCOMMIT is off', async () => {
    let lab = sandbox('oracle');
    await lab.run('create table t (n number);\ninsert into t values (4711);');
    expect(await lab.state()).toMatchObject({ transaction: 'open' });
    lab = await lab.restart();
    expect(await lab.run('rollback;\nselect n from t;\nset exitcommit off\ndelete from t;')).toContain('4711');
    expect(await notices(lab.call)).toBe('');
    expect(await (await lab.restart()).run('select n from t;')).toContain('4711');
  });

  test('quitting in mid-script commits no half of it', async () => {
    const lab = sandbox('oracle');
    await lab.run('create table t as select 4711 n from dual;');
    const run = lab.call('sandbox.run', { engine: 'oracle', job: 'j', sql: `delete from t;\n${ENDLESS.oracle}` });
    await untilStatement(lab.call, 'j', 1);
    const [again] = await Promise.all([lab.restart(), run]);
    expect(await again.run('select n from t;')).toContain('4711');
    expect(await notices(again.call)).toContain('It was rolled back');
  });

  test('the space of rows that were rolled back is freed at the end', async () => {
    const lab = sandbox('oracle');
    await lab.run(
      `create table t (pad char(1000));\ninsert into t select 'x' from dual connect by level <= 20000;\nrollback;`,
    );
    const folder = join(lab.dataFolder, 'learners/default/sandbox-oracle-data/base');
    const bytes = () =>
      readdirSync(folder, { recursive: true }).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
    const before = bytes();
    await lab.host.close();
    expect(before - bytes()).toBeGreaterThan(20_000_000);
  });

  test('Stop runs no earlier statement again', async () => {
    const lab = sandbox('oracle');
    await lab.run(`${WORK} select count(*) from t;`);
    const phases = new Set();
    await runAndStop(lab.call, 'sandbox.run', { engine: 'oracle', sql: ENDLESS.oracle });
    const next = lab.call('sandbox.run', { engine: 'oracle', sql: ENDLESS.oracle, job: 'next' });
    while (!phases.has('running'))
      phases.add((await lab.call('jobs.watch', { job: 'next' })).progress?.phase ?? 'running');
    await lab.call('jobs.stop', { job: 'next' });
    await next;
    expect([...phases]).toEqual(['running']);
  });

  test('a bug switch is stored as its statement ends', async () => {
    const data = scratchFolder();
    const first = await served('oracle', data);
    const run = first.call('sandbox.run', {
      engine: 'oracle',
      job: 'j',
      sql: `exec lab.bug_off(9078678)\n${ENDLESS.oracle}`,
    });
    await untilStatement(first.call, 'j', 1);
    await Promise.allSettled([first.stop('SIGKILL'), run]);
    const { bugs } = await (
      await served('oracle', data)
    ).call('sandbox.run', { engine: 'oracle', job: 'j', sql: 'commit;' });
    expect(bugs).toEqual(['9329566']);
  });
});

describe.each(['greenplum', 'oracle'])('the %s sandbox', (engine) => {
  const TABLE = 'create table t (n int primary key);\ninsert into t values (4711);\ncommit;\n';

  test('has stored each statement of a script that is still running', async () => {
    const data = scratchFolder();
    const first = await served(engine, data);
    const run = first.call('sandbox.run', { engine, job: 'j', sql: TABLE + ENDLESS[engine] });
    await untilStatement(first.call, 'j', 3);
    await Promise.allSettled([first.stop('SIGKILL'), run]);
    expect(await (await served(engine, data)).run('select n from t;')).toContain('4711');
  });

  test('has one owner, also while that is suspended, and passes on when it quits', async () => {
    const data = scratchFolder();
    const [first, second] = await Promise.all([served(engine, data), served(engine, data)]);
    await first.run(TABLE);
    const refusal = `Another Segment Lab on this computer (process ${first.pid}) has this sandbox open`;
    await expect(second.run('insert into t values (1);')).rejects.toThrow(refusal);
    if (process.platform !== 'win32') {
      process.kill(first.pid, 'SIGSTOP');
      await expect(second.call('sandbox.empty', { engine })).rejects.toThrow(refusal);
      process.kill(first.pid, 'SIGCONT');
    }
    await first.stop();
    expect(await second.run('select sum(n) from t;')).toContain('4711');
  });

  test('is emptied whole during a run', async () => {
    const lab = sandbox(engine);
    const run = lab.call('sandbox.run', {
      engine,
      job: 'j',
      sql: `${TABLE}${ENDLESS[engine]}\ncreate table late (n int);`,
    });
    await untilStatement(lab.call, 'j', 3);
    const emptied = lab.call('sandbox.empty', { engine });
    await Promise.race([emptied, run]);
    await lab.call('jobs.stop', { job: 'j' });
    await Promise.all([emptied, run]);
    expect((await lab.call('sandbox.run', { engine, job: 'k', sql: '' })).tables).toEqual([]);
    expect((await (await lab.restart()).call('sandbox.run', { engine, job: 'k', sql: '' })).tables).toEqual([]);
  });

  test('lists the tables as a stopped script has left them, and what it skipped', async () => {
    const lab = sandbox(engine);
    await lab.run(TABLE);
    const sql = `drop table t;\n${ENDLESS[engine]}\ncreate table late (n int);`;
    expect(await runAndStop(lab.call, 'sandbox.run', { engine, sql }, 1)).toMatchObject({
      tables: [],
      skipped: { count: 1, first: [expect.stringContaining('create table late')] },
    });
  });
});

test('each learner has a sandbox of their own, which no other account can read', async () => {
  const lab = sandbox('greenplum');
  await lab.call('class.enter', { who: { name: 'Al' } });
  await lab.run('create table mine as select 4711 as n;');
  await lab.call('class.enter', { who: { name: 'Bo' } });
  expect(await lab.run('table mine;')).toContain('does not exist');
  await lab.call('class.enter', { who: { id: 'default' } });
  expect(await lab.run('table mine;')).toContain('4711');
  if (process.platform === 'win32') return;
  const folder = join(lab.dataFolder, 'learners/default');
  expect(readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).mode & 0o077)).toEqual(
    [],
  );
});

test.each([
  ['PG_VERSION', '99\n', 'newer version'],
  ['global/pg_control', 'spoiled', 'could not be opened'],
])('a sandbox with another %s is reported and left alone, until it is emptied', async (file, content, cause) => {
  const first = sandbox('greenplum');
  await first.run('create table t (n int);');
  await first.host.close();
  const folder = join(first.dataFolder, 'learners/default/sandbox-greenplum-data');
  writeFileSync(join(folder, file), content);
  const lab = sandbox('greenplum', first.dataFolder);
  await expect(lab.run('table t;')).rejects.toThrow(cause);
  expect(existsSync(join(folder, 'base'))).toBe(true);
  await lab.call('sandbox.empty', { engine: 'greenplum' });
  expect(await lab.run('create table t (n int) distributed by (n);')).toBe('CREATE TABLE\n');
});

describe('nothing passes in silence', () => {
  test.each([
    ['greenplum', '\\i load.sql\nselect 1;'],
    ['oracle', '@setup.sql\nselect 1 from dual;'],
  ])('a file that the %s workbench cannot read', async (engine, sql) => {
    const run = await testHost().call('sandbox.run', { engine, sql, job: 'j' });
    expect(printed(run)).toContain('cannot read files');
    expect(run.skipped.count).toBe(1);
  });

  test('statement_timeout, which fails the statement and its transaction', async () => {
    const { run } = sandbox('greenplum');
    const timedOut = 'ERROR:  canceling statement due to statement timeout';
    expect(await run(`set statement_timeout = '200ms'; select pg_sleep(20);`)).toContain(timedOut);
    expect(await run(`begin; ${ENDLESS.greenplum} select 1; rollback;`)).toMatch(/timeout\n.*transaction is aborted/);
    expect(await run('reset statement_timeout; select pg_sleep(0.4);')).not.toContain('ERROR');
    expect(await run('begin; set local statement_timeout = 100; commit; select pg_sleep(0.4);')).not.toContain('ERROR');
  });

  test('WHENEVER SQLERROR, which ends with its run', async () => {
    const { call, run } = sandbox('oracle');
    const sql = 'whenever sqlerror exit\nselect nope from dual;\nselect 4711 from dual;';
    expect(await call('sandbox.run', { engine: 'oracle', sql, job: 'j' })).toMatchObject({
      skipped: { count: 1 },
      note: { code: 'whenever-ended' },
    });
    expect(await run('select nope from dual;\nselect 4711 from dual;')).toContain('4711');
  });
});
