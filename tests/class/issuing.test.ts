// What goes into an assignment's file: only lessons that pass, and for learners only what they need.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseAssignment } from '../../electron/host/class/formats';
import { numberSteps } from '../../lessons/class/outline';
import { editionOf } from '../../lessons/grading/edition';
import { scratchFolder, testHost } from '../support/host';
import { BUILT_IN_COURSES, FIXTURE_COURSES } from '../support/paths';
import { handInText, OPEN_TERMS, sql, tried } from './hand-ins';

const LESSON = 'fixture/questions';
const QUERY = `${LESSON}/query`;
const prepare = ({ call }, terms = {}, rest = {}) =>
  call('class.issue', { terms: { ...OPEN_TERMS, ...terms }, lessons: [LESSON], ...rest });

describe('a lesson of one’s own', () => {
  const lesson = (answer = 'SELECT n FROM result') =>
    `minutes: 1\nsteps:\n  - id: x\n    sql: SELECT 1 AS n;\n    question: { type: number, answer: ${answer} }\n`;
  const FAILING = lesson('SELECT nothing FROM result');
  const own = { lessons: ['own/one'] };

  async function writing(logic = lesson()) {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'one'));
    const save = (text, file = 'one/lesson.yaml') => writeFileSync(join(folder, file), text);
    save('format: 1\nid: own\nengine: greenplum\ntitle: Own\nlessons: [one]\n', 'course.yaml');
    save('# One\n\n## X {#x}\n\n### Question\n\nHow many?\n', 'one/en.md');
    save(logic);
    const lab = testHost();
    await lab.call('authoring.open', { folder });
    return { ...lab, save };
  }

  test('cannot be assigned while it fails its check', async () => {
    const lab = await writing(FAILING);
    await expect(prepare(lab, {}, own)).rejects.toThrow(/“One” fails its check: one\/lesson.yaml:5: .*nothing/);
    expect((await lab.call('class.state')).shelf).toEqual([]);
    expect((await prepare(lab)).name).toBe('Joins.seglab');
    lab.save(lesson());
    expect((await prepare(lab, {}, own)).text).toContain('SELECT n FROM result');
  });

  test.each(['one/lesson.yaml', 'course.yaml'])('is not reissued as it was when %s has a fault', async (file) => {
    const lab = await writing();
    const again = { ...own, reissue: (await prepare(lab, {}, own)).id };
    const refusal = `has a fault: ${file}:1`;
    lab.save('steps: [', file);
    await expect(prepare(lab, {}, again)).rejects.toThrow(refusal);
    await lab.host.close();
    await expect(prepare(testHost({ dataFolder: lab.dataFolder }), {}, again)).rejects.toThrow(refusal);
  });

  test('is said to be as last issued once its folder is closed', async () => {
    const lab = await writing();
    const { id } = await prepare(lab, {}, own);
    await lab.call('authoring.close');
    const { courses } = await lab.call('class.catalog', { assignment: id });
    expect(courses.flatMap(({ lessons }) => lessons).filter(({ carried }) => carried)).toMatchObject([
      { id: 'own/one' },
    ]);
  });

  test('has no faults only as it stands, even if it is saved during the check', async () => {
    const { call, save } = await writing();
    await call('authoring.state');
    const check = call('authoring.verify', { job: 'j' });
    // The files have been read by now, and the engine is starting.
    await call('jobs.watch', { job: 'j' });
    save(FAILING);
    await check;
    await expect.poll(async () => (await call('authoring.state')).passed, { timeout: 5000 }).toBe(false);
    await call('authoring.verify', { job: 'j' });
    expect((await call('authoring.state')).faults).toMatchObject([{ cause: expect.stringContaining('nothing') }]);
    save(lesson());
    await call('authoring.verify', { job: 'j' });
    expect(await call('authoring.state')).toMatchObject({ passed: true, faults: [] });
  });

  test('is warned of, and may still be assigned, if a script in format 1 can change anything', async () => {
    const { call } = testHost();
    await call('authoring.open', { folder: join(FIXTURE_COURSES, 'greenplum') });
    await call('authoring.verify', { job: 'j' });
    const warnings = [{ file: 'questions/lesson.yaml', cause: expect.stringContaining('`mayChange`') }];
    expect(await call('authoring.state')).toMatchObject({ passed: true, warnings });
  });

  test('is not assigned when its check is stopped', async () => {
    const lab = await writing();
    const issuing = expect(prepare(lab, {}, { ...own, job: 'j' })).rejects.toThrow('The check was stopped.');
    await lab.call('jobs.stop', { job: 'j' });
    await issuing;
    expect((await lab.call('class.state')).shelf).toEqual([]);
  });
});

describe('an assignment that withholds', () => {
  const instructorsCopy = ({ call }, { id }) =>
    call('class.assignmentFile', { assignment: id, audience: 'instructor' });

  test('gives learners no notes, sample answers or withheld hints', async () => {
    const lab = testHost();
    const { text } = await prepare(lab, { solutions: false });
    expect(text).not.toMatch(/show of hands|Five minutes|lonely|NOT IN|claims/);
    expect(text).toContain('Mind the NULLs');
    expect((await prepare(lab, { hints: false })).text).not.toContain('Mind the NULLs');
    expect((await prepare(lab)).text).toMatch(/show of hands/);
  });

  test('has the same steps and editions in both its files, for every built-in lesson', async () => {
    const lab = testHost({ coursesFolder: BUILT_IN_COURSES });
    const lessons = (await lab.call('class.catalog')).courses.flatMap((course) => course.lessons.map(({ id }) => id));
    const file = await prepare(lab, { hints: false, solutions: false }, { lessons });
    const steps = ({ text }) => numberSteps(parseAssignment(text).courses);
    const shown = ({ key, lesson, step }, withheld = {}) => {
      return [key, editionOf(lesson, step), lesson.summary, step.show, step.figures, { ...step.prose, ...withheld }];
    };
    const whole = steps(await instructorsCopy(lab, file));
    expect(whole.some(({ step }) => step.prose.hints.length > 0)).toBe(true);
    expect(steps(file).map((step) => shown(step))).toEqual(whole.map((step) => shown(step, { hints: [], notes: '' })));
  });

  test('opens none of the instructor’s tools on a learner’s computer, even when it is closed', async () => {
    const { call } = testHost();
    const { id: assignment } = await call('class.receive', await prepare(testHost(), { solutions: false }));
    const refused = {
      'class.teach': { assignment, teaching: true },
      'class.script': { stage: { assignment } },
      'steps.solution': { step: QUERY, job: 'j', stage: { assignment, identity: assignment } },
      'class.assignmentFile': { assignment, audience: 'instructor' },
      'class.issue': { terms: OPEN_TERMS, lessons: [LESSON], reissue: assignment },
      'board.choose': { assignment, folder: scratchFolder() },
    };
    for (const [method, input] of Object.entries(refused)) {
      await expect(call(method, input), method).rejects.toThrow(/instructor’s copy/);
    }
  });

  test('is taught elsewhere from the instructor’s copy, which no learners’ file replaces', async () => {
    const [home, office] = [testHost(), testHost()];
    const first = await prepare(home, { solutions: false });
    const assignment = first.id;
    const copy = await instructorsCopy(home, first);
    expect([first.name, copy.name]).toEqual(['Joins.seglab', 'Joins-instructor.seglab']);
    await office.call('class.receive', first);
    await office.call('class.receive', copy);
    await office.call('class.teach', { assignment, teaching: true });
    expect((await office.call('class.receive', first)).note).toBeUndefined();
    const second = await prepare(home, { solutions: false }, { reissue: assignment });
    expect((await office.call('class.receive', second)).note).toMatch(/learners’ file of issue 2/);
    expect(JSON.stringify(await office.call('class.script', { stage: { assignment } }))).toMatch(/show of hands/);
  });

  test('can still be taught from its file of release 0.1.0', async () => {
    const released = JSON.parse(
      readFileSync(new URL('../fixtures/release-0.1.0/joins.seglab', import.meta.url), 'utf8'),
    );
    const { call } = testHost();
    const text = JSON.stringify({ ...released, solutions: false });
    const { id: assignment } = await call('class.receive', { name: 'joins.seglab', text });
    await expect(call('class.script', { stage: { assignment } })).rejects.toThrow(/instructor’s copy/);
    await call('class.teach', { assignment, teaching: true });
    expect(JSON.stringify(await call('class.script', { stage: { assignment } }))).toMatch(/show of hands/);
    expect((await call('class.assignmentFile', { assignment })).text).not.toMatch(/show of hands/);
  });
});

test('the marks that hang on a lesson are counted before it is left out', async () => {
  const lab = testHost();
  const file = await prepare(lab, {}, { lessons: [LESSON, 'fixture-oracle/restart'] });
  const folder = scratchFolder();
  const predicted = { [`${LESSON}/number`]: tried([{ type: 'number', value: 1 }]) };
  const solved = { [QUERY]: tried([sql('SELECT owner_id FROM owners EXCEPT SELECT owner_id FROM pets;')]) };
  for (const [name, steps] of Object.entries({ Al: { ...predicted, ...solved }, Bo: predicted, Cy: {} })) {
    writeFileSync(join(folder, `${name}.handin`), handInText(JSON.parse(file.text), name, steps));
  }
  await lab.call('board.choose', { assignment: file.id, folder });
  await expect
    .poll(() => lab.call('board.stakes', { assignment: file.id }), { timeout: 120_000 })
    .toEqual({
      settled: true,
      handIns: 3,
      lessons: [
        { lesson: LESSON, marks: 3, learners: 2 },
        { lesson: 'fixture-oracle/restart', marks: 0, learners: 0 },
      ],
    });
});
