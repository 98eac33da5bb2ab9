import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { testRunner } from '../../tests/support/host';
import { BUILT_IN_COURSES } from '../../tests/support/paths';
import { PRACTICE_COURSES } from '../../tests/support/practice';
import { readCourse } from '../format/folder';
import { describeFault } from '../format/model';
import { drawParameters, seedsToCover } from './draw';
import { parsePractice } from './parse';
import { pose, trySeed } from './pose';
import { drillStep } from './step';
import { verifyDrill } from './verify';

const runner = testRunner();
afterAll(() => runner.close());

const course = (await readCourse(join(PRACTICE_COURSES, 'greenplum'))).course!;

type Edit = [file: string, before: string, after: string];

function edited(...edits: Edit[]) {
  const files = { ...course.files };
  for (const [name, before, after] of edits) {
    const file = `practice/${name}`;
    expect(files[file]).toContain(before);
    files[file] = files[file]!.replaceAll(before, () => after);
  }
  const { skills, faults } = parsePractice({ ...course, files });
  return { skills, drills: skills.flatMap(({ drills }) => drills), faults: faults.map(describeFault) };
}

describe('reading', () => {
  test('a course without drills has no skills and no fault', () => {
    expect(parsePractice({ ...course, files: {} })).toEqual({ skills: [], faults: [], texts: [] });
  });

  test.each<[...Edit, string]>([
    ['moving.yaml', 'basics/keys', 'basics/gone', 'moving.yaml:1: the course has no step "basics/gone"'],
    ['moving.yaml', 'use: [pets]', 'use: [birds]', 'moving.yaml:4: practice/skills.yaml shares no "birds"'],
    ['moving.yaml', '    show:', '    shown:', 'moving.yaml:11: drills.0: Unrecognized key'],
    ['moving.yaml', '[cluster, plan]', '[cluster, map]', 'moving.yaml:11: show.1: Invalid option'],
    ['moving.yaml', 'FROM ${pets} GROUP', 'FROM ${pest} GROUP', 'moving.yaml:10: ${pest} has not been drawn'],
    ['moving.yaml', '[id, kind]', '[id, kind', 'moving.yaml:7: '],
    ['moving.yaml', 'n % 7', 'n % {{seed}}', 'moving.yaml:3: a drill has no {{seed}}'],
    ['moving.en.md', 'key = kind', 'key = knid', 'moving.en.md:21: "key" is never drawn as "knid"'],
    ['moving.en.md', '`${key}`', '`${kye}`', "moving.en.md:7: ${kye} is not among the drill's parameters"],
    ['moving.en.md', 'a Redistribute?', '{{motions}}?', 'moving.en.md:5: {{motions}} is known only after the run'],
    ['moving.en.md', '{#group}', '{#other}', 'moving.yaml:3: it stands twice, or'],
    ['counting.yaml', '1000..9000', '9000..1000', 'counting.yaml:5: the range 9000..1000 is empty'],
    ['counting.yaml', '1000..9000', '= 5 / 0', 'counting.yaml:5: "= 5 / 0" gives no whole number'],
  ])('a fault in %s (%s, as %s) has its line, and costs one skill', (file, before, after, fault) => {
    const { skills, faults } = edited([file, before, after]);
    expect(faults).toEqual([expect.stringContaining(`practice/${fault}`)]);
    expect(skills).toHaveLength(1);
  });

  test('drills of a later format are refused by their format', () => {
    expect(edited(['skills.yaml', 'format: 1', 'format: 2'])).toMatchObject({
      skills: [],
      faults: [expect.stringContaining('skills.yaml:1: format: this version of Segment Lab reads drills of format 1')],
    });
  });
});

describe('drawing', () => {
  test('seeds in a row deal out a whole list, in an order that changes', () => {
    const [drill] = edited(['moving.yaml', '[id, kind]', '[id, kind, c, [d, e]]']).drills;
    const keys = Array.from({ length: 40 }, (_, seed) => drawParameters(drill!, seed).get('key'));
    expect(keys.slice(0, seedsToCover(drill!.draw)).sort().join()).toBe('c,c,d,e,id,id,kind,kind');
    expect(new Set(keys.filter((_, seed) => seed % 4 === 0)).size).toBeGreaterThan(2);
  });

  test('a sum goes from left to right, and a number is grouped in prose but not in code', () => {
    const { drills } = edited(
      ['counting.yaml', 'rows: 1000..9000', 'base: 1000\n      rows: = ${base} + 500 * 3 / 2 - 1'],
      ['counting.en.md', 'The other has 3.', 'In SQL, `${rows}`.'],
    );
    const { step } = drillStep(drills[1]!, 0, { half: '1,124' });
    expect(step.prose.body).toBe('One list has 2,249 rows, and half of that is 1,124. In SQL, `2249`.');
    expect(step.sql).toContain('generate_series(1, 2249)');
  });

  test('the explanation has only the lines of the case that was drawn', () => {
    const [drill] = edited().drills;
    for (const seed of [0, 1]) {
      const lie = drawParameters(drill!, seed).get('key') === 'id' ? 'apart' : 'together';
      expect(drillStep(drill!, seed).step.prose.explanation).toBe(`The groups are ${lie}.\nMotions: {{motions}}.`);
    }
  });
});

describe('asking', () => {
  test('a seed that a guard rejects gives way to another, always the same', async () => {
    const drill = edited().drills[1]!;
    const rowsAt = (seed: number) => Number(drawParameters(drill, seed).get('rows'));
    const rejected = Array.from({ length: 100 }, (_, seed) => seed).find((seed) => rowsAt(seed) % 5 === 0)!;
    expect(await trySeed(runner, drill, rejected)).toBe('guard');
    const { seed, observation } = await pose(runner, drill, rejected);
    expect(rowsAt(seed) % 5).not.toBe(0);
    expect(observation.right).toEqual([{ type: 'number', value: 3 * rowsAt(seed) }]);
    expect((await pose(runner, drill, rejected)).seed).toBe(seed);
  });

  test('what the two optimizers answer differently is asked only if the drill names one', async () => {
    const asksWho: Edit = [
      'moving.yaml',
      "FROM exchanges WHERE kind = 'hash'",
      "FROM statements WHERE planned_by = 'gporca'",
    ];
    expect(await trySeed(runner, edited(asksWho).drills[0]!, 0)).toBe('optimizers');
    const [named] = edited(asksWho, ['moving.yaml', '    show:', '    optimizer: postgres\n    show:']).drills;
    expect((await pose(runner, named!, 0)).observation.right).toEqual([{ type: 'choice', option: 'no' }]);
  });
});

describe('verify', () => {
  const faultsOf = async (at: number, ...edits: Edit[]) =>
    (await verifyDrill(runner, edited(...edits).drills[at]!, 8)).faults.map(describeFault);

  test('a sound drill passes', async () => {
    expect([await faultsOf(0), await faultsOf(1)]).toEqual([[], []]);
  });

  test.each<[string, number, Edit[], string]>([
    ['a false claim', 0, [['moving.yaml', '= 7 FROM', '= 8 FROM']], 'moving.yaml:18: drill "group": seed 0: the claim'],
    ['a setup that fails', 0, [['moving.yaml', 'kind int', 'kind nit']], 'moving.yaml:7: drill "group": seed 0: '],
    ['guards that leave too little', 1, [['counting.yaml', '% 5 > 0', '% 50 = 0']], 'the guards reject'],
    [
      'an option that is nearly always right',
      0,
      [['moving.yaml', '[id, kind]', '[id, id, id, id, id, id, id, kind]']],
      'always answering "yes" is right 88%',
    ],
    [
      'a right answer that always stands first',
      0,
      [['moving.en.md', '- yes: Yes\n- no: No', '[if key = id] - yes: Yes\n- no: No\n[if key = kind] - yes: Yes']],
      'always picking option 1 is right 100%',
    ],
    [
      'numbers that one guess comes near enough to',
      1,
      [
        ['counting.yaml', '1000..9000', '1000..1200'],
        ['counting.yaml', 'type: number', 'type: number\n      tolerance: 0.1'],
      ],
      'is right 100% of the time',
    ],
  ])('it finds %s', async (_, at, edits, fault) => {
    expect(await faultsOf(at, ...edits)).toEqual([expect.stringContaining(fault)]);
  });
});

// `verify` runs them, and so finds a false claim or an answer that can be guessed. This needs no engine.
test.each(['greenplum', 'oracle'])(
  'every case of the %s drills reads well, and its links lead somewhere',
  async (id) => {
    const builtIn = (await readCourse(join(BUILT_IN_COURSES, id))).course!;
    const targets = [
      ...builtIn.glossary.map((term) => `term:${term.id}`),
      ...builtIn.lessons.flatMap(({ id, steps }) => [
        `lesson:${id}`,
        ...steps.map((step) => `lesson:${id}/${step.id}`),
      ]),
    ];
    const { skills, faults } = parsePractice(builtIn);
    expect(faults).toEqual([]);
    expect(skills.length).toBeGreaterThan(4);
    for (const drill of skills.flatMap(({ drills }) => drills)) {
      for (const [, link] of drill.prose.text.matchAll(/\]\(([^)]+)\)/g)) expect(targets).toContain(link);
      const questions = Array.from({ length: 24 }, (_, seed) => drillStep(drill, seed).step);
      for (const { prose } of questions) expect(prose.explanation.length, drill.key).toBeGreaterThan(60);
      expect(new Set(questions.map(({ before, sql }) => `${before} ${sql}`)).size, drill.key).toBeGreaterThan(18);
    }
  },
);
