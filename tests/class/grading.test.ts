import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { ASSIGNMENT } from '../../electron/host/class/formats';
import { Gradebook } from '../../electron/host/class/gradebook';
import { serialize } from '../../electron/host/storage/format';
import { followLanguage } from '../../engine/trace/language/language';
import { issueAssignment, unpackAssignment, variationFor } from '../../lessons/class/assignment';
import { boardCsv } from '../../lessons/class/csv';
import { Marker } from '../../lessons/class/marker';
import { readCourse } from '../../lessons/format/folder';
import { parseCourse } from '../../lessons/format/parse';
import { segmentLab } from '../support/cli';
import { scratchFolder, testRunner } from '../support/host';
import { FIXTURE_COURSES } from '../support/paths';
import { handInText, OPEN_TERMS, sql, tried } from './hand-ins';

const LESSON = 'fixture/questions';
const [CHOICE, NUMBER, QUERY] = ['choice', 'number', 'query'].map((step) => `${LESSON}/${step}`);
const RIGHT = 'SELECT owner_id FROM owners EXCEPT SELECT owner_id FROM pets;';
const LUCKY = 'SELECT owner_id FROM owners WHERE owner_id NOT IN (SELECT owner_id FROM pets);';
const ENDLESS = 'WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n FROM r) SELECT count(*) FROM r;';
const number = (value) => ({ type: 'number', value });
const choice = (option) => ({ type: 'choice', option });

const { course } = await readCourse(join(FIXTURE_COURSES, 'greenplum'));
const shared = issueAssignment(OPEN_TERMS, [LESSON], [course]);
const runner = testRunner();
afterAll(() => runner.close());

function openFolder(file = shared, seconds?) {
  const folder = scratchFolder();
  const marker = new Marker(runner, seconds);
  const book = new Gradebook(unpackAssignment(file), folder, marker);
  async function grade(files = {}, now?) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    await book.scan();
    await book.mark();
    const board = book.board(now);
    const row = (name) => board.rows.find((one) => one.file === name);
    const status = (name, key) => row(name).cells[board.questions.findIndex((one) => one.key === key)].status;
    return { board, row, status };
  }
  return { folder, marker, book, grade };
}

test('marks come from running the answers, whatever the file claims', async () => {
  const forged = handInText(shared, 'Cy', { [QUERY]: tried([sql(LUCKY)]) }).replace(
    '"correct": false',
    '"correct": true',
  );
  const { row, status, board } = await openFolder().grade({
    'a.handin': handInText(shared, 'Al', { [QUERY]: tried([sql(LUCKY), sql(RIGHT)], { hints: 1 }) }),
    'b.handin': handInText(shared, 'Bo', { [QUERY]: tried([sql(RIGHT)], { revealed: true }) }),
    'c.handin': forged,
  });
  expect(['a', 'b', 'c'].map((name) => status(`${name}.handin`, QUERY))).toEqual(['hinted', 'revealed', 'tried']);
  expect(board.rows.map(({ totals }) => totals.marks)).toEqual([1, 0, 0]);
  expect(row('a.handin').notes).toEqual([]);
  expect(row('c.handin').notes.join(' ')).toMatch(/changed outside.*Claimed as right, but wrong when run again: 1\.5/);
  expect(board.questions.find(({ key }) => key === QUERY).wrong).toMatchObject([
    { learners: 2, example: { sql: LUCKY } },
  ]);
});

test('only the first prediction counts, and a wrong one costs no mark', async () => {
  const { board, status } = await openFolder().grade({
    'a.handin': handInText(shared, 'Al', { [CHOICE]: tried([choice('owners'), choice('pets')]) }),
    'b.handin': handInText(shared, 'Bo', { [CHOICE]: tried([choice('pets'), choice('owners')]) }),
  });
  expect([status('a.handin', CHOICE), status('b.handin', CHOICE)]).toEqual(['missed', 'solved']);
  expect(board.rows.map(({ totals }) => [totals.marks, totals.predictionsRight])).toEqual([
    [1, 0],
    [1, 1],
  ]);
  expect(board.questions[0].wrong).toMatchObject([{ text: 'The owners', learners: 1 }]);
});

test('a neighbour’s number is wrong on one’s own data, and a borrowed identity shows', async () => {
  const own = issueAssignment({ ...OPEN_TERMS, ownData: true }, [LESSON], [course]);
  const withPets = (pets) => {
    for (;;) {
      const identity = randomUUID();
      if (4 + (variationFor(own, course.lessons[0], identity).seed % 2) === pets) return identity;
    }
  };
  const [four, five] = [withPets(4), withPets(5)];
  const steps = { [NUMBER]: tried([number(5)]) };
  const copier = handInText(own, 'Bo', steps, { identity: four });
  const { grade } = openFolder(own);
  const honest = await grade({ 'a.handin': handInText(own, 'Al', steps, { identity: five }), 'b.handin': copier });
  expect([honest.status('a.handin', NUMBER), honest.status('b.handin', NUMBER)]).toEqual(['solved', 'missed']);

  const edited = copier.replace(four, five);
  const { row } = await grade({ 'b.handin': edited.replace(/"savedAt": "\d{4}/, '"savedAt": "2999') });
  expect(row('b.handin').notes.join(' ')).toMatch(/changed outside.*same identity as the earlier hand-in of Al/);
  expect(row('a.handin').totals.marks).toBe(1);
});

test('each faulty file gets its own row, and the rest are graded', async () => {
  const steps = { [NUMBER]: tried([number(4)]) };
  const identity = randomUUID();
  const good = handInText(shared, 'Al', steps, { identity, formerNames: ['Ak'] });
  const { book, grade } = openFolder();
  const { row } = await grade({
    'good.handin': good,
    'good - Copy.handin': good,
    'before.handin': handInText(shared, 'Ak', {}, { identity, savedAt: new Date(0) }),
    'week 1/Мария/UPPER.HANDIN': `\uFEFF${handInText(shared, 'Мария', steps).replaceAll('\n', '\r\n')}`,
    'namesake.handin': handInText(shared, 'мария', {}),
    'cut.handin': good.slice(0, 200),
    'empty.handin': '',
    'binary.handin': Buffer.from([0xff, 0xfe, 0x7b, 0]),
    'huge.handin': good + ' '.repeat(5e6),
    'newer.handin': good.replace(/"version": \d+/, '"version": 999'),
    'foreign.handin': handInText({ ...shared, id: randomUUID(), title: 'Last year' }, 'Di', steps),
    'progress.json': '{"format": "segment-lab progress", "version": 1}',
    'photo.png': 'x',
    '._good.handin': 'x',
  });
  const reasons = {
    'good - Copy.handin': /duplicate.*good\.handin/,
    'cut.handin': /cut short/,
    'empty.handin': /cut short/,
    'binary.handin': /not UTF-8/,
    'huge.handin': /larger than the limit of 5 MB/,
    'newer.handin': /newer version/,
    'foreign.handin': /another assignment, “Last year”/,
    'progress.json': /of the kind "progress"/,
  };
  for (const [file, reason] of Object.entries(reasons)) {
    expect([file, row(file).totals, ...row(file).notes]).toEqual([file, undefined, expect.stringMatching(reason)]);
  }
  expect(row('good.handin')).toMatchObject({ formerNames: ['Ak'], totals: { marks: 1 } });
  expect(row('before.handin').notes).toEqual([expect.stringMatching(/later hand-in of Al: a name was corrected/)]);
  const notes = ['2 learners have this name. Each is graded.'];
  expect(row('week 1/Мария/UPPER.HANDIN')).toMatchObject({ notes, totals: { marks: 1 } });
  expect(row('namesake.handin')).toMatchObject({ notes, totals: { marks: 0 } });
  expect(book.passedOver).toEqual(['photo.png']);
});

test('a never-ending answer is run once, and a changed hand-in only where it changed', async () => {
  const { grade, marker, folder } = openFolder(shared, 1);
  const identity = randomUUID();
  const write = (steps) =>
    handInText(shared, 'Al', { [QUERY]: tried([sql(ENDLESS), sql(ENDLESS)]), ...steps }, { identity });
  const first = await grade({
    'a.handin': write({}),
    'b.handin': handInText(shared, 'Bo', { [QUERY]: tried([sql(RIGHT)]) }),
  });
  expect([first.status('a.handin', QUERY), first.status('b.handin', QUERY)]).toEqual(['endless', 'solved']);
  expect(first.row('a.handin').notes).toEqual(['An answer never ends, and was stopped: 1.5 “A query”.']);
  expect(marker.marked).toBe(2);

  const changed = write({ [NUMBER]: tried([number(4)]) });
  expect((await grade({ 'a.handin': changed })).row('a.handin').totals.marks).toBe(1);
  const halfWritten = (await grade({ 'a.handin': changed.slice(0, 90) })).row('a.handin');
  expect(halfWritten.totals.marks).toBe(1);
  expect(halfWritten.notes[0]).toMatch(/last readable version/);
  rmSync(join(folder, 'a.handin'));
  expect((await grade()).board.rows).toHaveLength(1);
  await grade({ 'again.handin': changed });
  expect(marker.marked).toBe(3);
});

test('a never-ending answer is told from a wrong one in another language too', async () => {
  followLanguage(() => 'ja');
  onTestFinished(() => followLanguage(() => 'en'));
  const { status } = await openFolder(shared, 1).grade({
    'a.handin': handInText(shared, 'Al', { [QUERY]: tried([sql(ENDLESS)]) }),
  });
  expect(status('a.handin', QUERY)).toBe('endless');
});

test('an answer that was right before a reissue changed the data stays right', async () => {
  const path = 'questions/lesson.yaml';
  const changed = parseCourse({ ...course.files, [path]: course.files[path].replace('4 + {{seed}}', '3 + {{seed}}') });
  const second = issueAssignment(OPEN_TERMS, [LESSON], [changed.course], unpackAssignment(shared));
  const { board } = await openFolder(second).grade({
    'a.handin': handInText(shared, 'Al', { [NUMBER]: tried([number(4)]) }),
    'b.handin': handInText(second, 'Bo', { [NUMBER]: tried([number(4)]) }),
    'c.handin': handInText(second, 'Cy', { [NUMBER]: tried([number(3)]) }),
  });
  expect(board.rows.map(({ totals }) => totals.predictionsRight)).toEqual([1, 0, 1]);
  expect(() => issueAssignment({ ...OPEN_TERMS, ownData: true }, [LESSON], [], unpackAssignment(second))).toThrow(
    /whose data/,
  );
});

test('a learner is stuck after three failures or five minutes, until they have gone', async () => {
  const failing = (name, count, last = QUERY) =>
    handInText(shared, name, { [QUERY]: tried(Array(count).fill(sql('SELECT 1'))) }, { last });
  const { grade } = openFolder();
  await grade({ 'a.handin': failing('Al', 3), 'b.handin': failing('Bo', 1), 'c.handin': failing('Cy', 3, CHOICE) });
  const stuckAfter = async (minutes) =>
    (await grade({}, Date.now() + minutes * 60_000)).board.rows.filter(({ stuck }) => stuck).map(({ name }) => name);
  expect([await stuckAfter(0), await stuckAfter(6), await stuckAfter(60)]).toEqual([['Al'], ['Al', 'Bo'], []]);
});

test('the CSV keeps names whole and formulas as text', async () => {
  const names = ['=HYPERLINK("x")', '@home', '-1+1', 'Иванов, Пётр; "Петя"', '山田 太郎'];
  const files = Object.fromEntries(names.map((name, at) => [`+${at}.handin`, handInText(shared, name, {})]));
  const { board } = await openFolder().grade(files);
  for (const delimiter of [',', ';']) {
    const text = boardCsv(board, delimiter);
    expect(text.startsWith('\uFEFF"Name"')).toBe(true);
    const rows = parse(text, { bom: true, columns: true, delimiter, record_delimiter: '\r\n' });
    expect(rows.map(({ Name }) => Name).sort()).toEqual(names.map((name, at) => (at < 3 ? `'${name}` : name)).sort());
    expect(rows.every(({ File }) => File.startsWith("'+"))).toBe(true);
  }
});

test('the CSV gives no marks, rather than too few, to a file that is not graded yet', async () => {
  const { folder, book } = openFolder();
  writeFileSync(join(folder, 'a.handin'), handInText(shared, 'Al', { [QUERY]: tried([sql(RIGHT)]) }));
  const row = () => parse(boardCsv(book.board()), { bom: true, columns: true })[0];
  await book.scan();
  expect(row()).toMatchObject({ Marks: '', 'Tasks solved': '', Notes: 'Not fully graded: at least 0 of 6.' });
  await book.mark();
  expect(row()).toMatchObject({ Marks: '1', 'Tasks solved': '1', Notes: '' });
});

test.each([
  ['al', 'Al'],
  ['IŞIK', 'Işık'],
  ['İPEK', 'ipek'],
  ['STRAUSS', 'Strauß'],
])('%s corrected to %s leaves one row', async (before, after) => {
  const identity = randomUUID();
  const { book, grade } = openFolder();
  const { board } = await grade({
    'before.handin': handInText(shared, before, {}, { identity, savedAt: new Date(0) }),
    'after.handin': handInText(shared, after, {}, { identity, formerNames: [before] }),
  });
  expect(board.rows).toMatchObject([{ name: after, notes: [], totals: { marks: 0 } }]);
  expect(book.passedOver).toEqual(['before.handin']);
});

test('segment-lab grade prints the marks, its progress and a CSV', () => {
  const folder = scratchFolder();
  const [file, csv] = [join(folder, 'joins.seglab'), join(folder, 'marks.csv')];
  writeFileSync(file, serialize(ASSIGNMENT, shared));
  writeFileSync(join(folder, 'a.handin'), handInText(shared, '山田 太郎', { [QUERY]: tried([sql(RIGHT)]) }));
  writeFileSync(join(folder, 'cut.handin'), '{');
  const { stdout, stderr, status } = segmentLab(['grade', file, folder, '--csv', csv]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/山田 太郎 +1 of 6 +1 of 2 .*\n\? +not graded +cut\.handin\n {2}! It is cut short/);
  expect(stderr).toContain('Running answer 1 of 1');
  expect(readFileSync(csv, 'utf8')).toContain('"山田 太郎",1,6,');
  expect(segmentLab(['grade', join(folder, 'a.handin'), folder]).stderr).toMatch(/not a Segment Lab assignment file/);
  expect(segmentLab(['grade', file, join(folder, 'gone')]).stderr).toMatch(/The folder is not there/);
});

test('segment-lab new writes a course that verifies, and overwrites nothing', () => {
  const folder = join(scratchFolder(), 'Мой курс: 1');
  expect(segmentLab(['new', folder]).status).toBe(0);
  expect(segmentLab(['verify', folder, '--seeds', '0,49']).stdout).toContain('1 passed, 0 failed');
  expect(segmentLab(['new', folder])).toMatchObject({ status: 1, stderr: expect.stringContaining('is not empty') });
});
