import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { testHost } from '../../../tests/support/host';
import { PASSWORD, postgresIsMissing, startPostgres, type Postgres } from '../../../tests/support/postgres';

// The variables of whoever runs the tests must not lead them to another server.
beforeEach(() => Object.keys(process.env).forEach((name) => name.startsWith('PG') && vi.stubEnv(name, undefined)));

const PATIENT = { timeout: 60_000 };
const trusting = (server: Postgres) => ({ url: server.url, authority: readFileSync(server.certificateFile, 'utf8') });
const open = (request: object, lab = testHost()) => lab.call('connection.open', { ...request, job: 'open' });
const sleepers = (server: Postgres) => server.ask("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'");

async function connect(request: object, { writable = false } = {}) {
  const lab = testHost();
  const server = await open(request, lab);
  const allowWrites = (allowed: boolean) => lab.call('connection.allowWrites', { id: server.id, writable: allowed });
  await allowWrites(writable);
  async function run(sql: string) {
    const running = lab.call('connection.run', { id: server.id, sql, job: 'run' });
    // As the page does.
    void (async () => {
      while ((await lab.call('jobs.watch', { job: 'run' })).seconds !== undefined);
    })().catch(() => undefined);
    const view = await running;
    const printed = view.statements.flatMap(({ output }) => output.map(({ text }) => text)).join('');
    return { ...view, ...view.statements.at(-1), printed };
  }
  return { ...lab, server, run, allowWrites, status: async () => (await lab.call('connection.status')).server };
}

async function ownServer(options?: { tls: boolean }) {
  const server = await startPostgres(options);
  onTestFinished(() => server.stop());
  return server;
}

describe.skipIf(postgresIsMissing())('a real PostgreSQL server', () => {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
    postgres.ask(`
      CREATE TABLE notes (n int);
      CREATE SEQUENCE ticks;
      CREATE FUNCTION note(n int) RETURNS int LANGUAGE sql AS 'INSERT INTO notes VALUES (n) RETURNING n';
      CREATE FUNCTION lift_and_note() RETURNS void LANGUAGE plpgsql AS
        'BEGIN RESET transaction_read_only; INSERT INTO notes VALUES (1); END';`);
  });
  afterAll(() => postgres.stop());
  beforeEach(() => void postgres.ask('TRUNCATE notes'));
  const notes = () => Number(postgres.ask('SELECT count(*) FROM notes'));

  describe('connecting', () => {
    test('uses TLS, starts read-only and names the server', async () => {
      const { server, run } = await connect(trusting(postgres));
      expect(server).toMatchObject({
        address: `learner@127.0.0.1:${postgres.port}/postgres`,
        encrypted: true,
        writable: false,
      });
      expect(server.product).toMatch(/^PostgreSQL \d+/);
      const sql =
        "SELECT ssl, 1.50 AS n, NULL AS nothing, 'é漢' AS text FROM pg_stat_ssl WHERE pid = pg_backend_pid();";
      expect((await run(sql)).printed).toBe(postgres.psql([], sql).stdout);
    });

    test('takes the PG* variables', async () => {
      Object.entries({ ...postgres.env, PGSSLROOTCERT: postgres.certificateFile }).forEach(([name, value]) =>
        vi.stubEnv(name, value),
      );
      expect(await open({})).toMatchObject({ encrypted: true });
    });

    test('refuses a certificate that it cannot check, whatever sslmode says', async () => {
      await expect(open({ url: postgres.url })).rejects.toThrow('certificate is not trusted');
      await expect(open({ url: `${postgres.url}?sslmode=require` })).rejects.toThrow('certificate is not trusted');
    });

    test('checks the name too, unless told verify-ca', async () => {
      const request = { ...trusting(postgres), url: postgres.url.replace('127.0.0.1', 'localhost') };
      await expect(open(request)).rejects.toThrow('for another name');
      expect(await open({ ...request, url: `${request.url}?sslmode=verify-ca` })).toMatchObject({ encrypted: true });
    });

    test('uses plain text by choice, or with a server on loopback that has no TLS', async () => {
      expect(await open({ url: postgres.url, plainText: true })).toMatchObject({ encrypted: false });
      const plain = await ownServer({ tls: false });
      expect(await open({ url: plain.url })).toMatchObject({ encrypted: false });
      await expect(open({ url: `${plain.url}?sslmode=require` })).rejects.toThrow('offers no TLS');
    });

    test('tells of a wrong or missing password, and never repeats one', async () => {
      const url = `postgresql://learner@127.0.0.1:${postgres.port}/postgres`;
      const { message } = await open({ ...trusting(postgres), url, password: 'wrong-Zq7' }).catch((error) => error);
      expect(message).toContain('password authentication failed');
      expect(message).not.toContain('Zq7');
      await expect(open({ ...trusting(postgres), url })).rejects.toThrow('asks for a password');
    });

    test('stores nothing, and sends the password to no page', async () => {
      const { run, call, host, dataFolder } = await connect(trusting(postgres));
      const replies = [await run('SELECT nonsense'), await call('connection.status'), await call('app.news')];
      await host.close();
      expect(JSON.stringify(replies)).not.toContain(PASSWORD.slice(-3));
      expect(readdirSync(dataFolder)).toEqual([]);
    });
  });

  describe('read-only', () => {
    test.each([
      'INSERT INTO notes VALUES (1)',
      'WITH w AS (INSERT INTO notes VALUES (1) RETURNING n) SELECT * FROM w',
      'SELECT note(1)',
      "SELECT nextval('ticks')",
      'SELECT 1 AS n INTO made',
      'EXPLAIN ANALYZE INSERT INTO notes VALUES (1)',
      'EXPLAIN (ANALYZE) CREATE TABLE made AS SELECT 1',
      'EXPLAIN ANALYZE SELECT 1 AS n INTO made',
      'SET default_transaction_read_only = off; SELECT note(1)',
      'SET transaction_read_only = off; SELECT note(1)',
      'SET SESSION CHARACTERISTICS AS TRANSACTION READ WRITE; SELECT note(1)',
      "SELECT set_config('transaction_read_only', 'off', false), note(1)",
      'BEGIN READ WRITE; SELECT note(1); COMMIT',
      'COMMIT; SELECT note(1)',
      'PREPARE p AS INSERT INTO notes VALUES (1); EXECUTE p',
      'DO $$ BEGIN COMMIT; INSERT INTO notes VALUES (1); END $$',
      "SET standard_conforming_strings = off; SELECT '\\''; COMMIT; SELECT note(1); --'",
      'VACUUM FULL notes',
      '/* a read, honestly */ TRUNCATE notes',
    ])('refuses %s', async (sql) => {
      const { run } = await connect(trusting(postgres));
      expect((await run(sql)).error?.message).toMatch(/read-only|read-write mode|multiple commands/);
      expect(postgres.ask("SELECT count(*), to_regclass('made') FROM notes")).toBe('0|');
    });

    test('keeps nothing of a function that lifts the mode from within', async () => {
      await (await connect(trusting(postgres))).run('SELECT lift_and_note()');
      expect(notes()).toBe(0);
    });

    test('keeps settings, and explains a write without running it', async () => {
      const { run } = await connect(trusting(postgres));
      await run("SET work_mem = '77MB'");
      expect((await run('SHOW work_mem')).printed).toContain('77MB');
      expect((await run('EXPLAIN DELETE FROM notes')).trace.root).toMatchObject({ label: 'Delete', relation: 'notes' });
    });

    test('ends when the user says so, and returns once no transaction is open', async () => {
      const { run, allowWrites, status } = await connect(trusting(postgres), { writable: true });
      await run('BEGIN; INSERT INTO notes VALUES (1);');
      expect(await status()).toMatchObject({ inTransaction: true });
      await expect(allowWrites(false)).rejects.toThrow('A transaction is open');
      await run('SAVEPOINT s; SELECT 1 / (n - 1) FROM notes');
      expect((await run('ROLLBACK TO s; COMMIT; VACUUM notes')).error).toBeUndefined();
      await allowWrites(false);
      expect((await run('SELECT note(2)')).error.code).toBe('25006');
      expect(notes()).toBe(1);
    });
  });

  describe('results', () => {
    test('are capped without computing the rest', async () => {
      const { run } = await connect(trusting(postgres));
      const { error, printed } = await run('SELECT 1 / (5000 - n) FROM (SELECT generate_series(1, 2000000000) n) s');
      expect(error).toBeUndefined();
      expect(printed).toContain('the first 1000 rows; there are more');
    });

    test.each([
      'INSERT INTO notes SELECT generate_series(1, 5000) RETURNING n',
      'WITH w AS (INSERT INTO notes SELECT generate_series(1, 5000) RETURNING n) SELECT * FROM w',
      'SELECT note(n) FROM generate_series(1, 5000) n',
    ])('the cap does not cut short %s', async (sql) => {
      const { run } = await connect(trusting(postgres), { writable: true });
      expect((await run(sql)).cut).toEqual({ shown: 1000, rowCount: 5000 });
      expect(notes()).toBe(5000);
    });

    test('an error past the cap, or at commit, is told and undoes the write', async () => {
      const { run } = await connect(trusting(postgres), { writable: true });
      expect((await run('SELECT note(n) / (3000 - n) FROM generate_series(1, 5000) n')).error.code).toBe('22012');
      const late =
        'CREATE TEMP TABLE late (n int UNIQUE DEFERRABLE INITIALLY DEFERRED); INSERT INTO late VALUES (1), (1)';
      expect((await run(late)).error.code).toBe('23505');
      expect((await run('SELECT count(*) FROM late')).printed).toMatch(/^ +0$/m);
      expect(notes()).toBe(0);
    });

    test('a plan is drawn from the one execution', async () => {
      const { run } = await connect(trusting(postgres), { writable: true });
      expect((await run('EXPLAIN ANALYZE INSERT INTO notes VALUES (1)')).trace.executed).toBe(true);
      expect((await run('EXPLAIN (ANALYZE, FORMAT JSON) SELECT note(2)')).trace.executed).toBe(true);
      expect((await run('INSERT INTO notes VALUES (3)')).trace).toBeUndefined();
      expect(postgres.ask('SELECT array_agg(n ORDER BY n) FROM notes')).toBe('{1,2,3}');
    });

    test('a script stops at its first error, which points into the statement', async () => {
      const { run } = await connect(trusting(postgres), { writable: true });
      const { error, skipped } = await run("SELECT '😀', nope; SELECT note(1); SELECT note(2);");
      expect(error).toMatchObject({ origin: 'database', code: '42703', position: 13 });
      expect(skipped).toEqual({ count: 2, first: ['SELECT note(1);', 'SELECT note(2);'] });
      expect(notes()).toBe(0);
    });

    test.each(['\\dt', 'COPY notes FROM STDIN;\n1\n\\.', 'COPY notes TO STDOUT', '/*+ motion(none) */ SELECT 1'])(
      "%s is refused in the lab's own name",
      async (sql) => {
        const { run } = await connect(trusting(postgres), { writable: true });
        expect((await run(sql)).error.origin).toBe('lab');
      },
    );
  });

  describe('interruptions', () => {
    test.each([false, true])('Stop cancels on the server and keeps the session (plain text: %s)', async (plainText) => {
      const { run, call, server } = await connect({ ...trusting(postgres), plainText }, { writable: plainText });
      const running = run('SELECT pg_sleep(600); SELECT 2');
      await vi.waitFor(() => expect(sleepers(postgres)).toBe('1'), PATIENT);
      await expect(call('connection.run', { id: server.id, sql: 'SELECT 1', job: 'other' })).rejects.toThrow(
        'still running',
      );
      await call('jobs.stop', { job: 'run' });
      expect(await running).toMatchObject({ interrupted: 'stopped', error: { code: '57014' } });
      expect(sleepers(postgres)).toBe('0');
      expect((await run('SELECT 42')).printed).toContain('42');
    });

    test('no statement starts once no page shows the run', async () => {
      const { call, server } = await connect(trusting(postgres), { writable: true });
      const run = await call('connection.run', {
        id: server.id,
        sql: 'SELECT pg_sleep(1.5); SELECT note(1);',
        job: 'j',
      });
      expect(notes()).toBe(0);
      expect(run).toMatchObject({ skipped: { count: 1 }, note: { code: 'unwatched' } });
    });

    test('closing the lab cancels too', async () => {
      const { run, host } = await connect(trusting(postgres));
      const running = run('SELECT pg_sleep(600)');
      await vi.waitFor(() => expect(sleepers(postgres)).toBe('1'), PATIENT);
      await Promise.all([host.close(), running]);
      expect(sleepers(postgres)).toBe('0');
    });

    test.each([false, true])('a server that dies mid-query leaves a lost session (writable: %s)', async (writable) => {
      const doomed = await ownServer();
      const { run, status } = await connect(trusting(doomed), { writable });
      const running = run('SELECT pg_sleep(600)');
      await vi.waitFor(() => expect(sleepers(doomed)).toBe('1'), PATIENT);
      await doomed.stop();
      expect(await running).toMatchObject({
        interrupted: 'failed',
        error: { message: expect.stringContaining('was lost') },
      });
      expect((await status()).lost).toBeTruthy();
      await expect(run('SELECT 1')).rejects.toThrow('nothing was run');
    });

    test('a value too large to hold ends the session, not the lab', async () => {
      const { run } = await connect({ url: postgres.url, plainText: true });
      expect((await run("SELECT repeat('x', 5000)")).printed).toContain('[cut by the lab]');
      expect((await run("SELECT repeat(repeat('x', 1000), 210000)")).error.message).toContain('more than 200 MB');
    });

    test('an idle session that is ended is noticed', async () => {
      const { status } = await connect(trusting(postgres));
      postgres.ask("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'Segment Lab'");
      await vi.waitFor(async () => expect((await status()).lost).toContain('terminating connection'), PATIENT);
    });

    test('a page that shows an earlier connection cannot reach the new one', async () => {
      const lab = await connect(trusting(postgres));
      await open(trusting(postgres), lab);
      await expect(lab.run('SELECT 1')).rejects.toThrow('That connection has ended');
    });
  });
});
