import { execFileSync } from 'node:child_process';
import { closeSync, cpSync, openSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { selections } from '../../lessons/class/selections';
import { scratchFolder, testHost } from '../support/host';
import { BUILT_IN_COURSES, FIXTURE_COURSES } from '../support/paths';
import { OPEN_TERMS } from './hand-ins';

const LESSON = 'fixture/questions';
const [NUMBER, QUERY] = [`${LESSON}/number`, `${LESSON}/query`];
const eventually = (read) => expect.poll(read, { timeout: 120_000, interval: 100 });

const prepare = (terms = {}, { call } = testHost(), rest = {}) =>
  call('class.issue', { terms: { ...OPEN_TERMS, ...terms }, lessons: [LESSON], ...rest });

async function learner(file, name = 'Al', options = {}) {
  const lab = testHost(options);
  const { id } = await lab.call('class.receive', file);
  await lab.call('class.enter', { who: { name }, assignment: id });
  return lab;
}

const draft = async ({ call }) => (await call('steps.open', { step: QUERY })).draft;
const notices = async ({ call }) => (await call('app.news')).notices.map(({ text }) => text).join();
const contents = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.handin'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join();

test('every ready-made selection is offered with the built-in courses', async () => {
  expect((await testHost({ coursesFolder: BUILT_IN_COURSES }).call('class.catalog')).selections).toEqual(selections());
});

test('an assignment carries its lessons to a computer that has other courses', async () => {
  const { call } = await learner(await prepare(), 'Al', { coursesFolder: scratchFolder() });
  const { courses } = await call('courses.outline');
  expect(courses).toMatchObject([{ lessons: [{ id: LESSON }], glossary: [{ id: 'motion' }] }]);
});

test('what an assignment withholds is hidden everywhere until it is closed', async () => {
  const instructor = testHost();
  const file = await prepare({ hints: false, solutions: false }, instructor);
  const { call } = await learner(file);
  const assignment = file.id;
  const refused = {
    'steps.hint': { step: QUERY, count: 1 },
    'steps.solution': { step: QUERY, job: 'j' },
    'steps.experiment': { step: NUMBER, job: 'j' },
    'steps.open': { step: QUERY, stage: {} },
    'class.script': { stage: { assignment } },
    'class.catalog': {},
    'class.assignmentFile': { assignment },
    'board.view': { assignment },
    'authoring.state': {},
    'authoring.open': { folder: join(FIXTURE_COURSES, 'greenplum') },
    'progress.export': {},
  };
  for (const [method, input] of Object.entries(refused)) {
    await expect(call(method, input), method).rejects.toThrow(/has no|first/);
  }
  expect(JSON.stringify(await call('class.script'))).not.toMatch(/anti join|NOT EXISTS|show of hands|Five minutes/);
  expect(await call('courses.search', { query: 'partner' })).toEqual([]);
  await expect(call('steps.open', { step: 'fixture-oracle/restart/verdict' })).rejects.toThrow(/no lesson/);

  await call('class.close');
  expect(await call('courses.search', { query: 'partner' })).toHaveLength(1);
  // The projector withholds it too, while the notes do not.
  const stage = { assignment };
  const { question } = await instructor.call('steps.open', { step: QUERY, stage });
  expect(question).toMatchObject({ hintCount: 0, canReveal: false });
  expect(JSON.stringify(await instructor.call('class.script', { stage }))).toMatch(/NOT EXISTS/);
});

test('self-study, each learner and the stage keep their work apart', async () => {
  const lab = testHost();
  const { call } = lab;
  const { id } = await prepare({}, lab);
  await call('steps.draft', { step: QUERY, sql: 'own' });
  await call('steps.draft', { step: QUERY, sql: 'on the projector', stage: {} });
  await call('class.enter', { who: { name: 'Al' }, assignment: id });
  expect(await draft(lab)).toBeUndefined();
  await call('steps.draft', { step: QUERY, sql: 'for the class' });
  await expect(call('class.enter', { who: { name: ' al ' } })).rejects.toThrow(/already works on this computer/);
  await call('class.enter', { who: { name: 'Bo' } });
  expect(await draft(lab)).toBeUndefined();
  await call('class.enter', { who: { id: 'default' } });
  expect(await draft(lab)).toBe('for the class');
  await call('class.close');
  expect(await draft(lab)).toBe('own');
});

test('a learner’s data and work survive a corrected name, a restart, a reissue and another computer', async () => {
  const instructor = testHost();
  const file = await prepare({ ownData: true }, instructor);
  const first = await learner(file, 'Ak');
  const setup = async ({ call }) => (await call('steps.open', { step: QUERY })).setup;
  const data = await setup(first);
  expect(data[0]).toMatch(/4 \+ [1-9]\d* % 2/);
  await first.call('steps.draft', { step: QUERY, sql: 'begun' });
  await first.call('class.rename', { name: 'Al' });
  await first.host.close();

  const restarted = testHost({ dataFolder: first.dataFolder });
  await restarted.call(
    'class.receive',
    await prepare({ ownData: true, title: 'Again' }, instructor, { reissue: file.id }),
  );
  expect((await restarted.call('class.receive', file)).note).toMatch(/Issue 2 is already/);
  expect([await setup(restarted), await draft(restarted)]).toEqual([data, 'begun']);

  const handIn = await restarted.call('class.handIn');
  await expect(testHost().call('class.resume', handIn)).rejects.toThrow(/Open that assignment’s file first/);
  const elsewhere = await learner(file);
  const edited = { ...handIn, text: handIn.text.replace('begun', 'other') };
  await expect(elsewhere.call('class.resume', edited)).rejects.toThrow(/changed outside/);
  await elsewhere.call('class.resume', handIn);
  expect([await setup(elsewhere), await draft(elsewhere)]).toEqual([data, 'begun']);
  expect((await elsewhere.call('class.state')).learners).toHaveLength(1);
});

test('work that is carried on under an older issue still names the issue that it answers', async () => {
  const instructor = testHost();
  const first = await prepare({}, instructor);
  const ahead = await learner(await prepare({}, instructor, { reissue: first.id }));
  const behind = await learner(first);
  await behind.call('class.resume', await ahead.call('class.handIn'));
  expect(JSON.parse((await behind.call('class.handIn')).text).assignment).toMatchObject({ firstIssue: 1, issue: 2 });
});

test('correcting a name’s letter case leaves one file in the folder', async () => {
  const lab = await learner(await prepare(), 'al');
  const folder = scratchFolder();
  await lab.call('class.deliverTo', { folder });
  await eventually(() => contents(folder)).toContain('"al"');
  await lab.call('class.rename', { name: 'Al' });
  await lab.host.close();
  expect(readdirSync(folder)).toHaveLength(1);
  expect(JSON.parse(contents(folder)).learner.name).toBe('Al');
});

test('no name is listed twice, and a namesake’s work is kept apart', async () => {
  const file = await prepare();
  const [here, there] = [await learner(file), await learner(file)];
  await here.call('steps.draft', { step: QUERY, sql: 'here' });
  await here.call('class.resume', await there.call('class.handIn'));
  await Promise.allSettled(['Bo', 'Bo'].map((name) => here.call('class.enter', { who: { name } })));
  expect((await here.call('class.state')).learners.map(({ name }) => name)).toEqual(['Al', 'Al (2)', 'Bo']);
  await here.call('class.enter', { who: { id: 'default' } });
  expect(await draft(here)).toBe('here');
});

test('a learner or a joined assignment can be removed, and the work comes back with them', async () => {
  const file = await prepare();
  const lab = await learner(file);
  const { call } = lab;
  await call('steps.draft', { step: QUERY, sql: 'Al’s' });
  await call('class.enter', { who: { name: 'Bo' } });
  await call('steps.draft', { step: QUERY, sql: 'Bo’s' });

  await call('class.removeAssignment', { assignment: file.id });
  expect(await call('class.state')).toMatchObject({ shelf: [{ removed: true }] });
  await call('class.enter', { who: { id: 'default' } });
  expect(await call('class.state')).toMatchObject({ shelf: [{ removed: false }] });

  await call('steps.draft', { step: QUERY, sql: 'Al’s own' });
  await call('class.removeLearner', { id: 'default' });
  const { learner: nobody, learners } = await call('class.state');
  expect([nobody.name, learners.map(({ name }) => name), await draft(lab)]).toEqual(['', ['Bo'], undefined]);

  await call('class.enter', { who: { id: learners[0].id }, assignment: file.id });
  expect([await draft(lab), (await call('class.state')).shelf[0].removed]).toEqual(['Bo’s', false]);
  await call('class.enter', { who: { name: 'al' } });
  expect([await draft(lab), await notices(lab)]).toEqual(['Al’s', expect.stringMatching(/Al worked .* before/)]);
});

test('the board judges a verdict on the secret bugs that its learner had', async () => {
  const step = 'fixture-oracle/restart/verdict';
  const instructor = testHost();
  const file = await prepare({ ownData: true }, instructor, { lessons: ['fixture-oracle/restart'] });
  const sql = (await instructor.call('class.script', { stage: { assignment: file.id } }))[0].steps[0].solution;
  const folder = scratchFolder();
  const lab = await learner(file, 'Learner');
  const seen = [];
  // Until the bug has been there for one learner, and absent for another.
  while (new Set(seen).size < 2) {
    expect(seen.length).toBeLessThan(30);
    await lab.call('class.enter', { who: { name: `Learner ${seen.length}` } });
    const answer = { type: 'verdict', sql, present: true };
    seen.push((await lab.call('steps.answer', { step, job: 'j', answer })).correct ? 'solved' : 'tried');
    const { name, text } = await lab.call('class.handIn');
    writeFileSync(join(folder, name), text);
  }
  await instructor.call('board.choose', { assignment: file.id, folder });
  const rows = async () => (await instructor.call('board.view', { assignment: file.id })).board.rows;
  await eventually(async () => (await rows()).map(({ cells }) => cells[0].status)).toEqual(seen);
});

test('a hand-in catches up when its folder comes back, even after the learner has left', async () => {
  const lab = await learner(await prepare(), 'Ak');
  const [folder, away] = [scratchFolder(), join(scratchFolder(), 'away')];
  await lab.call('class.deliverTo', { folder: ` "${folder}" ` });
  await eventually(() => contents(folder)).toContain('"Ak"');
  renameSync(folder, away);
  await lab.call('steps.draft', { step: QUERY, sql: 'while away' });
  await lab.call('class.rename', { name: 'Al' });
  await eventually(() => notices(lab)).toMatch(/cannot be written.*not there.*Go on working/);
  await lab.call('class.enter', { who: { name: 'Bo' } });
  renameSync(away, folder);
  await eventually(() => readdirSync(folder)).toEqual([expect.stringMatching(/^Al-\w{6}\.handin$/)]);
  expect(contents(folder)).toContain('while away');
  expect(await notices(lab)).toBe('');
});

test('an older computer adds to the hand-in in the folder, and does not overwrite it', async () => {
  const file = await prepare();
  const folder = scratchFolder();
  const first = await learner(file);
  const second = await learner(file);
  await second.call('class.resume', await first.call('class.handIn'));
  await second.call('steps.draft', { step: QUERY, sql: 'from the second' });
  await second.call('class.deliverTo', { folder });
  await eventually(() => contents(folder)).toContain('from the second');
  await first.call('steps.draft', { step: NUMBER, sql: 'from the first' });
  await first.call('class.deliverTo', { folder });
  await eventually(() => contents(folder)).toContain('from the first');
  expect(contents(folder)).toContain('from the second');
});

// Reading a named pipe hangs, as a dead share does.
test.skipIf(process.platform === 'win32')('a folder that hangs holds up no work', async () => {
  const lab = await learner(await prepare());
  const folder = scratchFolder();
  const pipe = join(folder, (await lab.call('class.handIn')).name);
  execFileSync('mkfifo', [pipe]);
  await lab.call('class.deliverTo', { folder });
  await eventually(() => notices(lab)).toMatch(/does not answer/);
  expect(await lab.call('steps.draft', { step: QUERY, sql: 'meanwhile' })).toBe(true);
  const writer = openSync(pipe, 'w');
  rmSync(pipe);
  closeSync(writer);
  await eventually(() => contents(folder)).toContain('meanwhile');
});

test('a course that is being written reloads on save, and keeps its last good version', async () => {
  const lab = testHost({ coursesFolder: scratchFolder() });
  const folder = scratchFolder();
  await expect(lab.call('authoring.open', { folder })).rejects.toThrow(/no course.yaml/);
  cpSync(join(FIXTURE_COURSES, 'greenplum'), folder, { recursive: true });
  await lab.call('authoring.open', { folder });
  const title = async () => (await lab.call('courses.outline')).courses[0].lessons[0].title;
  expect(await title()).toBe('Every kind of question');
  const prose = join(folder, 'questions/en.md');
  writeFileSync(prose, readFileSync(prose, 'utf8').replace('Every kind of question', 'Renamed'));
  await eventually(title).toBe('Renamed');
  writeFileSync(prose, readFileSync(prose, 'utf8').replace('{#choice}', ''));
  await eventually(() => notices(lab)).toMatch(/not reloaded\. questions\/en\.md:9/);
  expect(await title()).toBe('Renamed');
  await expect(prepare({}, lab)).rejects.toThrow(/has a fault/);
});

test('a route waits for a page to claim it, and only one does', async () => {
  const { host, call } = testHost();
  host.navigate('/class');
  await call('app.news');
  const route = (await call('app.news')).destination;
  expect([await call('app.claim', { route }), await call('app.claim', { route })]).toEqual([true, false]);
  expect((await call('app.news')).destination).toBeUndefined();
});
