// A reissue changes no mark that was earned before it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, describe, expect, test } from 'vitest';
import { parseAssignment } from '../../electron/host/class/formats';
import { Gradebook } from '../../electron/host/class/gradebook';
import { unpackAssignment } from '../../lessons/class/assignment';
import { boardCsv } from '../../lessons/class/csv';
import { Marker } from '../../lessons/class/marker';
import { scratchFolder, testRunner } from '../support/host';
import { issue, Pupil, type Asking, type Plan } from './histories';

const runner = testRunner();
const marker = new Marker(runner);
afterAll(() => runner.close());

const task = (value): Asking => ({ type: 'sql', value });
const number = (value): Asking => ({ type: 'number', value });
const OTHER = { other: { x: number(1) } };
const [X, Y] = ['c/one/x', 'c/one/y'];

async function boardOf(file, ...handIns: string[]) {
  const folder = scratchFolder();
  handIns.forEach((text, at) => writeFileSync(join(folder, `${at}.handin`), text));
  const book = new Gradebook(unpackAssignment(file), folder, marker);
  await book.scan();
  await book.mark();
  return book.board();
}

function result({ totals, notes }) {
  return { marks: totals.marks, right: totals.tasksSolved + totals.predictionsRight, notes };
}

const graded = async (file, pupil) => result((await boardOf(file, pupil.handIn())).rows[0]);

describe.each([
  ['with editions', false],
  ['of release 0.1.0', true],
])('a hand-in %s', (_, released) => {
  const first = issue({ one: { x: task(1), y: number(1) }, ...OTHER });
  const second = issue({ one: { x: task(2), y: number(2) }, ...OTHER }, first);
  const al = () => new Pupil('Al', released).open(first);
  const wrong = () => al().answer(X, 2, false).answer(Y, 2, false);
  const right = () => al().answer(X, 1, true).answer(Y, 1, true);

  test('gains nothing from an issue that it never had', async () => {
    expect(await graded(second, wrong())).toEqual({ marks: 1, right: 0, notes: [] });
  });

  test('gains nothing from an issue that it skipped, or opened without answering again', async () => {
    const third = issue({ one: { x: task(3), y: number(3) } }, second);
    expect(await graded(third, wrong().open(third))).toEqual({ marks: 1, right: 0, notes: [] });
    expect(await graded(second, wrong().open(second))).toEqual({ marks: 1, right: 0, notes: [] });
    expect(await graded(second, wrong().open(second).answer(X, 2, true))).toEqual({ marks: 2, right: 1, notes: [] });
  });

  test('has its marks again when a lesson that was left out comes back changed', async () => {
    const without = issue(OTHER, first);
    const back = issue({ one: { x: task(2), y: number(2) } }, without);
    expect(await graded(without, right())).toEqual({ marks: 0, right: 0, notes: [] });
    expect(await graded(back, right())).toEqual({ marks: 2, right: 2, notes: [] });
  });

  test('keeps the mark of a question that changes its type, and of one that goes', async () => {
    const changed = issue({ one: { x: number(2) } }, first);
    const board = await boardOf(changed, right().handIn(), new Pupil('Bo').open(changed).handIn());
    expect(board.rows.map(({ totals }) => totals)).toMatchObject([
      { marks: 2, outOf: 2, tasksSolved: 1, tasks: 1, predictionsRight: 1 },
      { marks: 0, outOf: 1, tasks: 0 },
    ]);
    expect(board.rows[0].cells).toMatchObject([{ changed: true }, { changed: true }]);
    const [row] = parse(boardCsv(board), { bom: true, columns: true });
    expect(row).toMatchObject({ Marks: '2', 'Out of': '2', '1.1 one: x': 'right', 'W1 one: y (withdrawn)': 'right' });
    // Nobody here has answered the withdrawn question.
    expect((await boardOf(changed, al().handIn())).questions).toHaveLength(1);
  });

  test('keeps a prediction’s mark when the task that took its place is failed', async () => {
    const changed = issue({ one: { y: task(1) } }, first);
    const pupil = al().answer(Y, 2, false).open(changed).answer(Y, 2, false);
    expect(await graded(changed, pupil)).toEqual({ marks: 1, right: 0, notes: [] });
  });
});

test('version 1 of a reissued assignment still knows its earlier issues', async () => {
  const first = issue({ one: { x: task(1) } });
  const { added, audience, ...second } = issue({ one: { x: task(2) } }, first);
  const { file } = parseAssignment(JSON.stringify({ format: 'segment-lab assignment', version: 1, ...second }));
  expect(file).toEqual({ ...second, added, audience });
  const pupil = new Pupil('Al', true).open(first).answer(X, 1, true);
  expect(await graded(file, pupil)).toEqual({ marks: 1, right: 1, notes: [] });
});

test('an answer that names an edition which the file never had earns nothing by it', async () => {
  const first = issue({ one: { x: task(1) } });
  const second = issue({ one: { x: task(2) } }, first);
  const { steps } = new Pupil('Bo').open(second).answer(X, 2, true);
  const [row] = (await boardOf(second, new Pupil('Al').open(first).handIn(steps))).rows;
  expect(result(row)).toEqual({ marks: 0, right: 0, notes: ['Could not be graded: 1.1 “x”.'] });
});

test('an answer to an issue that the instructor’s copy lacks is not called wrong', async () => {
  const first = issue({ one: { x: task(1) } });
  const pupil = new Pupil('Al').open(issue({ one: { x: task(2) } }, first)).answer(X, 2, true);
  expect((await graded(first, pupil)).notes).toEqual([
    'It answers issue 2; your copy is issue 1.',
    'Could not be graded: 1.1 “x”.',
  ]);
});

describe('over random histories', () => {
  const [LESSONS, STEPS] = [
    ['one', 'two', 'three'],
    ['x', 'y', 'z'],
  ];
  const ISSUES = 5;

  function dice(seed: number) {
    let state = Math.imul(seed + 1, 0x9e3779b1);
    const below = (limit: number) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * limit);
    };
    const some = <Item>(items: Item[]) => {
      const start = below(items.length);
      return [...items.slice(start), ...items.slice(0, start)].filter((_, at) => at === 0 || below(4) > 0);
    };
    return { below, some };
  }

  /** Lessons and steps come, go and move, and a third of the steps are drawn anew. */
  function nextPlan({ below, some }, written: Plan): Plan {
    const draw = () => ({ type: ['sql', 'sql', 'number', 'choice', 'prose'][below(5)], value: 1 + below(2) });
    for (const lesson of LESSONS) {
      const old = written[lesson] ?? {};
      written[lesson] = Object.fromEntries(some(STEPS).map((id) => [id, old[id] && below(3) > 0 ? old[id] : draw()]));
    }
    return Object.fromEntries(some(LESSONS).map((lesson) => [lesson, written[lesson]]));
  }

  /** One that `boasts` records wrong answers as right, so that there are flags to keep. */
  function work({ below }, pupil: Pupil, plan: Plan, boasts: boolean) {
    for (const [lesson, steps] of Object.entries(plan)) {
      for (const [id, { type, value }] of Object.entries(steps)) {
        for (let tries = type === 'prose' ? 0 : below(3); tries > 0; tries--) {
          const given = 1 + below(2);
          pupil.answer(`c/${lesson}/${id}`, given, boasts || given === value);
        }
      }
    }
  }

  /** What the learner's screen has told them, counted with no knowledge of issues. */
  function onScreen(steps) {
    const settling = Object.values(steps).flatMap(
      ({ attempts }) => attempts.find(({ answer, correct }) => correct || answer.type !== 'sql') ?? [],
    );
    return { marks: settling.length, right: settling.filter(({ correct }) => correct).length, flags: [] };
  }

  /** A flag names its questions by number and title, and numbers move. */
  function standing(row) {
    const { notes, ...figures } = result(row);
    const flags = notes.filter((note) => !/learners have this name/.test(note));
    return { ...figures, flags: flags.map((note) => [note.split(':')[0], ...(note.match(/“\w”/g) ?? []).sort()]) };
  }

  test.each(Array.from({ length: 15 }, (_, seed) => seed))('no reissue changes a hand-in: seed %i', async (seed) => {
    const random = dice(seed);
    const pupils = ['new', 'released', 'boasting'].map((kind) => new Pupil(kind, kind === 'released'));
    const written: Plan = {};
    // Each holds one lesson's work, so that its row's totals and flags are that lesson's.
    const handIns = [];
    let file;
    for (let count = 0; count < ISSUES; count++) {
      const plan = nextPlan(random, written);
      file = issue(plan, file);
      for (const pupil of pupils.filter(() => count === 0 || random.below(3) > 0)) {
        work(random, pupil.open(file), plan, pupil.name === 'boasting');
        for (const lesson of LESSONS) {
          const steps = Object.fromEntries(Object.entries(pupil.steps).filter(([key]) => key.includes(`/${lesson}/`)));
          const expected = pupil.name === 'boasting' ? undefined : onScreen(steps);
          handIns.push({ lesson, text: pupil.handIn(steps), expected });
        }
      }
      const present = handIns.filter(({ lesson }) => lesson in plan);
      const { rows } = await boardOf(file, ...present.map(({ text }) => text));
      for (const [at, handIn] of present.entries()) {
        const now = standing(rows.find((row) => row.file === `${at}.handin`));
        expect(now, `${handIn.lesson} under issue ${file.issue}`).toEqual((handIn.expected ??= now));
      }
    }
  });
});
