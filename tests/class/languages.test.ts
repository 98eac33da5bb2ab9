// One assignment serves a class in several languages.
import { mkdirSync, writeFileSync } from 'node:fs';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterEach, describe, expect, test } from 'vitest';
import { parseAssignment } from '../../electron/host/class/formats';
import { emptyRegister, findNamesake, listLearners } from '../../electron/host/class/learners';
import { followLanguage, inLanguage } from '../../engine/trace/language/language';
import { foldName, handInName } from '../../lessons/class/hand-in';
import { callRoll } from '../../lessons/class/roll';
import { stamped } from '../../lessons/format/translation';
import { scratchFolder, testHost } from '../support/host';
import { OPEN_TERMS, sql } from './hand-ins';

const LOGIC = `minutes: 1
steps:
  - id: pick
    sql: SELECT 'yes' AS word;
    question: { type: choice, answer: SELECT word FROM result }
    figures: { rows: SELECT 21000 }
  - id: count
    sql: SELECT 1 AS n;
    question: { type: number, answer: SELECT n FROM result }
  - id: solved
    sql: SELECT 0;
    question: { type: sql, solution: SELECT 1; }
  - id: unsolved
    sql: SELECT 0;
    question: { type: sql, solution: SELECT 2; }
`;
const prose = (title, question, yes, no, explanation) =>
  [
    `# ${title}`,
    `## ${title} {#pick}\n\n### Question\n\n${question}\n\n### Options\n\n- yes: ${yes}\n- no: ${no}`,
    `### Explanation\n\n${explanation}`,
    ...['count', 'solved', 'unsolved'].map((id) => `## ${title} {#${id}}\n\n### Question\n\n${question}`),
  ].join('\n\n');
const ENGLISH = prose('Lesson', 'Well?', 'Yes', 'No', 'There are {{rows}}.');
const FILES = {
  'course.yaml': 'format: 5\nid: own\nengine: greenplum\ntitle: Own\nlessons: [one]\n',
  'one/lesson.yaml': LOGIC,
  'one/en.md': ENGLISH,
  'one/ru.md': stamped(prose('Урок', 'Итак?', 'Да', 'Нет', 'Всего {{rows: строка, строки, строк}}.'), ENGLISH),
  'one/ja.md': stamped(prose('レッスン', 'さて？', 'はい', 'いいえ', '{{rows}} 行です。'), ENGLISH),
};
const ANSWERS = {
  pick: { type: 'choice', option: 'no' },
  count: { type: 'number', value: 1.5 },
  solved: sql('SELECT 1;'),
  unsolved: sql('SELECT 3;'),
};
const NAMES = { en: 'Al', ru: 'Пётр Йолкин', ja: '山田　太郎' };
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 100 });

afterEach(() => followLanguage(() => 'en'));

/** A process speaks the language of its newest host. */
async function computer(language, options = {}) {
  const lab = testHost({ coursesFolder: scratchFolder(), ...options });
  await lab.call('app.setLanguage', { language });
  return lab;
}

function writeCourse(folder, files = FILES) {
  mkdirSync(join(folder, 'one'), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
}

async function prepare(language) {
  const coursesFolder = scratchFolder();
  writeCourse(join(coursesFolder, 'own'));
  const lab = await computer(language, { coursesFolder });
  return { ...lab, file: await lab.call('class.issue', { terms: OPEN_TERMS, lessons: ['own/one'] }) };
}

test('the same answers in three languages get the same marks, on a board in any of them', async () => {
  const { file } = await prepare('ja');
  const folder = scratchFolder();
  let last;
  for (const [language, name] of Object.entries(NAMES)) {
    const { call, host } = await computer(language);
    await call('class.receive', file);
    await call('class.enter', { who: { name }, assignment: file.id });
    for (const [step, answer] of Object.entries(ANSWERS))
      await call('steps.answer', { step: `own/one/${step}`, job: 'j', answer });
    last = await call('class.handIn');
    writeFileSync(join(folder, last.name), last.text);
    await host.close();
  }
  writeFileSync(join(folder, 'cut.handin'), '{');

  const { call } = await computer('ru');
  const assignment = file.id;
  await call('class.receive', file);
  await call('board.choose', { assignment, folder });
  const view = async () => (await call('board.view', { assignment })).board;
  const marks = ({ rows }) =>
    rows
      .filter(({ totals }) => totals)
      .map(({ totals, cells }) => [totals.marks, ...cells.map(({ status }) => status)]);
  const words = ({ questions, rows }) => [
    ...questions.flatMap(({ wrong }) => wrong.map(({ text, learners }) => `${learners} ${text}`)),
    rows.at(-1).notes[0],
  ];
  const EXPECTED = Array(3).fill([3, 'missed', 'missed', 'solved', 'tried']);
  await eventually(async () => marks(await view())).toEqual(EXPECTED);
  expect((await view()).rows.flatMap(({ totals, notes }) => (totals ? notes : []))).toEqual([]);

  // The marks of a file that has gone bad must outlast a change of the language too.
  writeFileSync(join(folder, last.name), last.text.slice(0, 90));
  await eventually(async () => (await view()).rows.filter(({ notes }) => notes.length > 0)).toHaveLength(2);

  const WORDS = {
    ru: [/^3 Нет$/, /^3 1,5$/, /^3 Не выполнено: [А-Я]/, /^[А-Я]/],
    ja: [/^3 いいえ$/, /^3 1\.5$/, /^3 未達成：.*クエリ/, /ファイル/],
    en: [/^3 No$/, /^3 1\.5$/, /^3 Not met: One query/, /^It is cut short/],
  };
  const files = new Set<string>();
  for (const [language, patterns] of Object.entries(WORDS)) {
    await call('app.setLanguage', { language });
    expect(marks(await view())).toEqual(EXPECTED);
    files.add((await call('board.csv', { assignment, separator: ',' })).text);
    await eventually(async () => words(await view())).toEqual(patterns.map((one) => expect.stringMatching(one)));
  }
  expect(files.size).toBe(1);
  expect(parse([...files][0], { bom: true, columns: true })).toMatchObject([
    { Name: 'Al', Marks: '3', '1.1 Lesson: Lesson': 'predicted otherwise' },
    { Name: 'Пётр Йолкин', Marks: '3', File: expect.stringMatching(/^Пётр-Йолкин-\w{6}\.handin$/) },
    { Name: '山田 太郎', Marks: '3', Notes: expect.stringMatching(/^It is cut short.* last readable version\.$/) },
    { File: 'cut.handin', Marks: '' },
  ]);
});

test('a handout follows the instructor’s language, and so do the figures of its explanations', async () => {
  const { call, file } = await prepare('en');
  await call('app.setLanguage', { language: 'ru' });
  const stage = { assignment: file.id };
  expect(await call('class.script', { stage })).toMatchObject([{ title: 'Урок', language: 'ru' }]);
  const papers = await call('class.papers', { stage, lesson: 'own/one', answers: true, job: 'j' });
  expect(papers['own/one/pick'].answer).toMatchObject({
    explanation: 'Всего {{rows}}\u00a0строк.',
    figures: { rows: '21\u00a0000' },
  });
  expect(inLanguage('ja', () => parseAssignment(file.text)).courses[0].lessons[0].title).toBe('レッスン');
});

test('a lesson of one’s own is not assigned while its translation is out of date', async () => {
  const folder = scratchFolder();
  writeCourse(folder, { ...FILES, 'one/en.md': ENGLISH.replace('Well?', 'And now?') });
  const { call } = await computer('en');
  await call('authoring.open', { folder });
  const { faults, readable, passed } = await call('authoring.state');
  expect([faults.map(({ file }) => file), readable, passed]).toEqual([['one/ru.md', 'one/ja.md'], true, false]);
  await expect(call('class.issue', { terms: OPEN_TERMS, lessons: ['own/one'] })).rejects.toThrow(/one\/ru\.md:1/);
});

describe('names', () => {
  test.each([
    ['Пётр Ёлкин', 'петр елкин'],
    ['Пе\u0308тр', 'Петр'],
    ['ﾔﾏﾀﾞ ﾀﾛｰ', 'ヤマダ　タロー'],
    ['山田　太郎', '山田太郎'],
    ['ＴＡＲＯ　Ｙ', 'Taro Y'],
  ])('%s is %s', (one, other) => expect(foldName(one)).toBe(foldName(other)));

  test.each([
    ['Андрей', 'Андреи'],
    ['ヤマダ', 'ヤマタ'],
    ['Ann Abel', 'Annabel'],
  ])('%s is not %s', (one, other) => expect(foldName(one)).not.toBe(foldName(other)));

  test('two spellings that already have work on one computer stay two learners', () => {
    const learners = ['Пётр', 'Петр'].map((name) => ({ id: name, name, formerNames: [], enrolments: {} }));
    const register = { ...emptyRegister(), learners };
    expect(['пётр', 'петр'].map((name) => findNamesake(register, name).id)).toEqual(['Пётр', 'Петр']);
    expect(listLearners(register).map(({ name }) => name)).toEqual(['Пётр', 'Петр']);
    expect(findNamesake({ ...register, learners: learners.slice(0, 1) }, 'Петр').id).toBe('Пётр');
  });

  test('the longest name fits in a file’s name', () => {
    const name = handInName({ learner: { name: '𠮷'.repeat(40), identity: randomUUID() } } as never);
    expect(name).toMatch(/^𠮷{40}-/u);
    expect(Buffer.byteLength(name)).toBeLessThan(200);
  });

  test('are sorted as the instructor’s language sorts them', () => {
    const assignment = { id: randomUUID(), issue: 1 };
    const sorted = (language, names) => {
      const papers = names.map((name) => {
        const handIn = { assignment, learner: { name, identity: randomUUID() } };
        return { file: name, sheet: { handIn, intact: true, entries: [] } };
      });
      return inLanguage(language, () => callRoll(assignment as never, papers)).map(({ name }) => name);
    };
    expect(sorted('ru', ['Al', 'Яна', 'Ерёмин', 'Ёлкин', 'анна'])).toEqual(['анна', 'Ёлкин', 'Ерёмин', 'Яна', 'Al']);
    expect(sorted('ja', ['山田', '青木', 'ｻﾄｳ', 'たなか', 'イトウ'])).toEqual([
      'イトウ',
      'ｻﾄｳ',
      'たなか',
      '山田',
      '青木',
    ]);
  });
});
