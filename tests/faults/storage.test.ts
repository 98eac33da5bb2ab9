import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder, testHost } from '../support/host';
import { CLI, FIXTURE_COURSES } from '../support/paths';
import { serve, startServing } from '../support/server';
import { inSandbox, notices, printed } from './support';

const STEP = 'fixture/questions/query';
const PROGRESS = 'learners/default/progress.json';
const WRITERS = {
  [PROGRESS]: ['steps.draft', { step: STEP, sql: 'new work' }],
  'settings.json': ['app.setTheme', { theme: 'dark' }],
  'learners/default/sandbox-oracle-editor.json': ['sandbox.draft', { engine: 'oracle', text: 'new work' }],
};

const storedDraft = (data) => JSON.parse(readFileSync(join(data, PROGRESS), 'utf8')).steps[STEP].draft;
const shownDraft = async (call) => JSON.parse(await call('progress.export')).steps[STEP].draft;

describe.each(Object.entries(WRITERS))('%s', (name, [method, input]) => {
  /** Lets the host write the file, spoils it, and lets the host write again. */
  async function writeOver(spoil: (text: string) => string | Buffer) {
    // A draft is stored with its time, and the two writes must be alike.
    vi.setSystemTime(Date.now());
    onTestFinished(() => void vi.useRealTimers());
    const { call, dataFolder } = testHost();
    const path = join(dataFolder, name);
    await call(method, input);
    const good = readFileSync(path, 'utf8');
    const spoiled = Buffer.from(spoil(good));
    writeFileSync(path, spoiled);
    await call(method, input);
    const aside = readdirSync(dirname(path))
      .filter((file) => file.includes('.damaged-'))
      .map((file) => readFileSync(join(dirname(path), file)));
    return { good, spoiled, aside, now: readFileSync(path, 'utf8'), told: await notices(call) };
  }

  test.each([
    ['cut short', (text) => text.slice(0, -9)],
    ['empty', () => ''],
    ['zeroed', (text) => Buffer.alloc(text.length)],
    ['of the wrong shape', (text) => text.replace(/("version": \d+),[^]*/, '$1}')],
  ])('is kept aside when it is %s', async (_how, spoil) => {
    const { good, spoiled, aside, now, told } = await writeOver(spoil);
    expect({ aside, now }).toEqual({ aside: [spoiled], now: good });
    expect(told).toContain('It is kept as');
  });

  test('is left alone when a newer version wrote it', async () => {
    const { spoiled, aside, now, told } = await writeOver((text) => text.replace(/"version": \d+/, '"version": 999'));
    expect({ aside, now }).toEqual({ aside: [], now: spoiled.toString() });
    expect(told).toContain('newer version');
  });

  test('is still read after an editor gave it a BOM and CRLF', async () => {
    const { aside, told } = await writeOver((text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expect({ aside, told }).toEqual({ aside: [], told: '' });
  });
});

describe('two at once', () => {
  test('two instances keep each other’s answers', async () => {
    const data = scratchFolder();
    const servers = await Promise.all([serve({ data }), serve({ data })]);
    onTestFinished(() => Promise.all(servers.map((server) => server.stop())));
    const step = 'fixture/questions/number';
    await Promise.all(
      servers.map(async ({ call }) => {
        for (let value = 0; value < 20; value++) {
          await call('steps.answer', { step, job: 'a', answer: { type: 'number', value } });
        }
      }),
    );
    for (const { call } of servers) expect(JSON.parse(await call('progress.export')).steps[step].attemptCount).toBe(40);
  });

  test('of two runs at once in one sandbox, the second is refused', async () => {
    const { call } = testHost();
    const sql = 'create table t (n int) distributed by (n);';
    const [first, second] = ['a', 'b'].map((job) => call('sandbox.run', { engine: 'greenplum', job, sql }));
    await expect(second).rejects.toThrow('still running here, so nothing else was run');
    expect(printed(await first)).toBe('CREATE TABLE\n');
  });
});

// Permission bits do not stop root, so the server gets a mount namespace and a real file system of its own.
const canMount = spawnSync('unshare', ['-Urm', 'mount', '-t', 'tmpfs', 'tmpfs', import.meta.dirname]).status === 0;
if (!canMount) console.warn('Skipping the full and the read-only disk: "unshare -Urm" cannot mount a tmpfs here.');

describe.runIf(canMount)('a real file system', () => {
  async function serveOn(data: string, mount: string) {
    const serving = [CLI, 'serve', '--port', '0', '--data', data, '--courses', FIXTURE_COURSES];
    const script = `${mount} "$0" && exec "$@"`;
    const server = await startServing('unshare', ['-Urm', 'sh', '-c', script, data, process.execPath, ...serving]);
    onTestFinished(() => server.stop());
    return server;
  }

  test('that is full is reported, spoils nothing, and gets the work once there is room', async () => {
    const data = scratchFolder();
    const { call, pid } = await serveOn(data, 'mount -t tmpfs -o size=256k tmpfs');
    const mounted = `/proc/${pid}/root${data}`;
    expect(await call('steps.draft', { step: STEP, sql: 'before' })).toBe(true);
    expect(() => writeFileSync(join(mounted, 'filler'), Buffer.alloc(300_000))).toThrow('ENOSPC');

    expect(await call('steps.draft', { step: STEP, sql: 'while full' })).toBe(false);
    expect(await notices(call)).toContain('The disk is full.');
    expect([storedDraft(mounted), await shownDraft(call)]).toEqual(['before', 'while full']);

    rmSync(join(mounted, 'filler'));
    await expect.poll(() => storedDraft(mounted), { timeout: 60_000 }).toBe('while full');
    await expect.poll(() => notices(call), { timeout: 60_000 }).toBe('');
  });

  test.each(['greenplum', 'oracle'])('that fills up fails a %s write, and keeps every other', async (engine) => {
    const data = scratchFolder();
    const { call, pid } = await serveOn(data, 'mount -t tmpfs -o size=120m tmpfs');
    const [run, filler] = [inSandbox(call, engine), `/proc/${pid}/root${data}/filler`];
    const numbers = {
      greenplum: 'generate_series(1, 200000) n',
      oracle: '(select level n from dual connect by level <= 200000)',
    };
    await run('create table t (n int);\ninsert into t values (4711);\ncommit;');
    expect(() => writeFileSync(filler, Buffer.alloc(120 * 2 ** 20))).toThrow('ENOSPC');
    expect(await run(`insert into t select n from ${numbers[engine]};`)).toMatch(/no space left|disk is full/i);
    rmSync(filler);
    expect(await run("rollback;\nselect 'found ' || sum(n) f from t;")).toContain('found 4711\n');
  });

  test('that is read-only is reported, and the lab goes on', async () => {
    const data = scratchFolder();
    const { call } = await serveOn(data, 'mount -t tmpfs -o ro tmpfs');
    const answer = { type: 'number', value: 4 };
    const outcome = await call('steps.answer', { step: 'fixture/questions/number', job: 'a', answer });
    expect(outcome).toMatchObject({ correct: true, saved: false });
    expect(await notices(call)).toContain('read-only');
    await call('sandbox.run', { engine: 'greenplum', job: 'a', sql: 'create table t as select 4711 as n;' });
    expect(printed(await call('sandbox.run', { engine: 'greenplum', job: 'a', sql: 'table t;' }))).toContain('4711');
  });
});

test('a sandbox that cannot be written goes on in a copy, which is saved at the end if it can be', async () => {
  const first = testHost();
  const { dataFolder } = first;
  await inSandbox(first.call, 'greenplum')('create table t as select 1 as n;');
  await first.host.close();
  const obstacle = join(dataFolder, 'learners/default/sandbox-greenplum-owner.json');
  mkdirSync(obstacle);
  const second = testHost({ dataFolder });
  expect(await inSandbox(second.call, 'greenplum')('update t set n = 4711;')).toBe('UPDATE 1\n');
  expect(await notices(second.call)).toContain('The Greenplum sandbox cannot be saved');
  rmSync(obstacle, { recursive: true });
  await second.host.close();
  expect(await inSandbox(testHost({ dataFolder }).call, 'greenplum')('table t;')).toContain('4711');
});

test('work that could not be saved is written at the latest when the host closes', async () => {
  const { call, host, dataFolder } = testHost();
  const obstacle = join(dataFolder, PROGRESS);
  mkdirSync(obstacle, { recursive: true });
  expect(await call('steps.draft', { step: STEP, sql: 'late' })).toBe(false);
  rmSync(obstacle, { recursive: true });
  await host.close();
  expect(storedDraft(dataFolder)).toBe('late');
});
