// Files that another program holds, and who may read what the lab writes.
import fs, { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { OPEN_TERMS } from '../class/hand-ins';
import { scratchFolder, testHost } from '../support/host';
import { notices } from './support';

const STEP = 'fixture/questions/query';
const PROGRESS = 'learners/default/progress.json';

const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });
const save = ({ call }, sql) => call('steps.draft', { step: STEP, sql });
const shownDraft = async ({ call }) => (await call('steps.open', { step: STEP })).draft;
const storedDraft = (path) => JSON.parse(readFileSync(path, 'utf8')).steps[STEP]?.draft;
const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
const entriesOf = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

/** Makes one of Node's file calls fail whenever `when` says so of its arguments. */
function refuse(name: string, code: string, when: (...paths: string[]) => boolean) {
  const syscall = { readFile: 'open', rm: 'unlink' }[name] ?? name;
  for (const [api, key] of [
    [fs, name],
    [fs, `${name}Sync`],
    [fs.promises, name],
  ]) {
    const real = api[key];
    vi.spyOn(api, key).mockImplementation((...args) => {
      if (!when(...args.map(String))) return real(...args);
      const error = Object.assign(new Error(`${code}: refused`), { code, syscall });
      if (api === fs.promises) return Promise.reject(error);
      if (key !== name) throw error;
      args.at(-1)(error);
    });
  }
  syncBuiltinESMExports();
}

function letGo() {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}
afterEach(letGo);

/** A learner whose hand-in is kept up to date on a share. */
async function inClass(options = {}) {
  const lab = testHost(options);
  const share = scratchFolder();
  const { id } = await lab.call('class.issue', { terms: OPEN_TERMS, lessons: ['fixture/questions'] });
  await lab.call('class.enter', { who: { name: 'Al' }, assignment: id });
  await save(lab, 'before');
  await lab.call('class.deliverTo', { folder: share });
  await eventually(() => entriesOf(share)).toEqual([expect.stringMatching(/\.handin$/)]);
  return { ...lab, share, handIn: entriesOf(share)[0] };
}

describe('a stored file that another program holds', () => {
  test.each(['EPERM', 'EACCES', 'EBUSY'])('with %s until after the quit loses no change', async (code) => {
    const lab = testHost();
    const { dataFolder } = lab;
    const path = join(dataFolder, PROGRESS);
    await save(lab, 'before');
    refuse('rename', code, (_from, to) => to === path);
    expect([await save(lab, 'first'), await save(lab, 'second')]).toEqual([true, true]);
    expect(await notices(lab.call)).toBe('');
    await lab.host.close();

    letGo();
    const again = testHost({ dataFolder });
    expect(await shownDraft(again)).toBe('second');
    await save(again, 'third');
    expect(storedDraft(path)).toBe('third');
    expect(readdirSync(dirname(path))).toEqual(['progress.json']);
  });

  test('catches up once it is let go', async () => {
    const lab = testHost();
    const path = join(lab.dataFolder, PROGRESS);
    await save(lab, 'before');
    refuse('rename', 'EPERM', (_from, to) => to === path);
    expect(await save(lab, 'after')).toBe(true);
    letGo();
    await lab.host.close();
    expect(storedDraft(path)).toBe('after');
  });

  test('is saved when a scanner takes hold of every new file for a moment', async () => {
    const lab = testHost();
    const scanned = new Set();
    refuse('rename', 'EPERM', (from) => !scanned.has(from) && Boolean(scanned.add(from)));
    expect(await save(lab, 'scanned')).toBe(true);
    expect(await shownDraft(testHost({ dataFolder: lab.dataFolder }))).toBe('scanned');
  });

  test('is not taken for an empty one', async () => {
    const lab = testHost();
    await save(lab, 'before');
    let refusals = 6;
    refuse('readFile', 'EBUSY', (path) => path.endsWith('progress.json') && refusals-- > 0);
    expect(await shownDraft(lab)).toBe('before');
    expect(await notices(lab.call)).toBe('');
  });

  test('is still set aside if it is damaged', async () => {
    const lab = testHost();
    await save(lab, 'before');
    writeFileSync(join(lab.dataFolder, PROGRESS), '{');
    let refusals = 3;
    refuse('rename', 'EPERM', (_from, to) => to.includes('.damaged-') && refusals-- > 0);
    expect(await save(lab, 'after')).toBe(true);
    expect(await notices(lab.call)).toContain('It is kept as');
  });

  test('is read again if the content that waited for it is damaged', async () => {
    const lab = testHost();
    await save(lab, 'before');
    writeFileSync(join(lab.dataFolder, `${PROGRESS}.next`), '{');
    expect(await shownDraft(lab)).toBe('before');
    expect(await notices(lab.call)).toContain('progress.json.next.damaged-');
  });
});

describe('a hand-in that another program holds', () => {
  test('for a moment gets the last answer at the quit', async () => {
    const lab = await inClass();
    let refusals = 5;
    refuse('rename', 'EPERM', (_from, to) => to === lab.handIn && refusals-- > 0);
    await save(lab, 'last');
    await lab.host.close();
    expect(storedDraft(lab.handIn)).toBe('last');
    expect(entriesOf(lab.share)).toEqual([lab.handIn]);
  });

  test('for long is said to be held, and catches up', async () => {
    const lab = await inClass();
    refuse('rename', 'EPERM', (_from, to) => to === lab.handIn);
    await save(lab, 'after');
    await eventually(() => notices(lab.call)).not.toBe('');
    expect(await notices(lab.call)).toContain('Another program holds the file');
    letGo();
    await eventually(() => notices(lab.call)).toBe('');
    expect(storedDraft(lab.handIn)).toBe('after');
  });

  test('is not overwritten unread', async () => {
    const lab = await inClass();
    refuse('readFile', 'EBUSY', (path) => path === lab.handIn);
    await save(lab, 'after');
    await lab.host.close();
    letGo();
    expect(storedDraft(lab.handIn)).toBe('before');
  });

  test('under the learner’s former name is removed', async () => {
    const lab = await inClass();
    let refusals = 5;
    refuse('rm', 'EPERM', (path) => path === lab.handIn && refusals-- > 0);
    await lab.call('class.rename', { name: 'Alice' });
    await lab.host.close();
    expect(readdirSync(lab.share)).toEqual([expect.stringMatching(/alice/i)]);
  });
});

describe.skipIf(process.platform === 'win32')('modes', () => {
  beforeEach(() => {
    const usual = process.umask(0o022);
    return () => void process.umask(usual);
  });

  const openToOthers = (folder) =>
    [folder, ...entriesOf(folder)].filter((path) => modeOf(path) !== (statSync(path).isDirectory() ? '700' : '600'));

  /** A data folder with the modes that release 0.1.0 gave it. */
  async function openDataFolder() {
    const { host, call, dataFolder, handIn } = await inClass();
    await call('app.setTheme', { theme: 'dark' });
    await host.close();
    writeFileSync(join(dataFolder, 'settings.json.damaged-1'), '{');
    mkdirSync(join(dataFolder, 'window'));
    for (const path of [dataFolder, ...entriesOf(dataFolder)]) {
      chmodSync(path, statSync(path).isDirectory() ? 0o755 : 0o644);
    }
    return { dataFolder, handIn };
  }

  test('keep all that is stored to its owner, and a hand-in open to the instructor', async () => {
    const dataFolder = join(scratchFolder(), 'class/al');
    const lab = await inClass({ dataFolder });
    writeFileSync(join(dataFolder, 'settings.json'), '{');
    await lab.call('app.setTheme', { theme: 'dark' });
    await lab.call('sandbox.draft', { engine: 'oracle', text: 'mine' });
    await lab.host.close();
    expect(openToOthers(dataFolder)).toEqual([]);
    expect([dirname(dataFolder), lab.handIn].map(modeOf)).toEqual(['755', '644']);
  });

  test('that were given to a hand-in outlast its next version', async () => {
    const lab = await inClass();
    chmodSync(lab.handIn, 0o664);
    await save(lab, 'after');
    await lab.host.close();
    expect([storedDraft(lab.handIn), modeOf(lab.handIn)]).toEqual(['after', '664']);
  });

  test('of an earlier release are tightened at the start', async () => {
    const { dataFolder } = await openDataFolder();
    testHost({ dataFolder });
    expect(openToOthers(dataFolder)).toEqual([]);
  });

  test('of a folder that holds other things too, and of those things, are left alone', async () => {
    const { dataFolder } = await openDataFolder();
    const notes = join(dataFolder, 'notes.json');
    writeFileSync(notes, '');
    testHost({ dataFolder });
    expect(openToOthers(dataFolder)).toEqual([dataFolder, notes]);
  });

  test('that the file system does not have hinder nothing', async () => {
    const { dataFolder, handIn } = await openDataFolder();
    for (const name of ['chmod', 'chown']) refuse(name, 'ENOTSUP', () => true);
    const lab = testHost({ dataFolder });
    expect(await save(lab, 'on a stick')).toBe(true);
    await lab.host.close();
    expect(storedDraft(handIn)).toBe('on a stick');
  });
});
