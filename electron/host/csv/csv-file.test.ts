import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { followLanguage } from '../../../engine/trace/language/language';
import type { Choices } from './choices';
import { CsvFile } from './csv-file';

async function read(text: string, choices: Choices = {}) {
  const { columns, rows, notes, questions, problem } = await new CsvFile(text).read(choices);
  return {
    columns: columns.map(({ name, type }) => `${name} ${type}`),
    rows: rows.map((row) => columns.map(({ valueIn }) => valueIn(row))),
    notes: notes.join(' '),
    questions: questions.map(({ text }) => text),
    problem,
  };
}

const ORDERS = {
  columns: ['id integer', 'zip text', 'day date', 'amount numeric', 'note text'],
  rows: [
    ['1', '01234', '2024-01-13', '1234.50', 'a, "b"\nc'],
    ['2', '99999', '2024-02-01', '-0.25', null],
  ],
  questions: [],
  problem: undefined,
};
const NOTE = '"a, ""b""\nc"';
const PLAIN = `id,zip,day,amount,note\n1,01234,2024-01-13,1234.50,${NOTE}\n2,99999,2024-02-01,-0.25,\n`;

const SAVED = {
  plain: PLAIN,
  'Windows line ends and a byte order mark': `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`,
  'old Mac line ends': PLAIN.replaceAll('\n', '\r'),
  'a German spreadsheet': `ID;Zip;Day;Amount;Note\n1;01234;13.01.2024;1.234,50;${NOTE}\n2;99999;01.02.2024;-0,25;`,
  'an American one': `id,zip,day,amount,note\n1,01234,1/13/2024,"1,234.50",${NOTE}\n2,99999,2/1/2024,-.25,""`,
  'tabs and named months': `id\tzip\tday\tamount\tnote\n1\t01234\t13-Jan-24\t1 234.50\t${NOTE}\n2\t99999\tFeb 1, 2024\t−0.25\t`,
  'a named separator': `sep=,\n${PLAIN}`,
  'a title and empty rows': `"Orders, 2024",,,,\nPrinted,today\n,,,,\n\n${PLAIN.replace('\n2', '\n,,,,\n\n2')},,,,\n`,
  'a separator after every line': `id,zip,day,amount,note,\n1,01234,2024-01-13,1234.50,${NOTE},\n2,99999,2024-02-01,-0.25,,\n`,
  'spaces after commas': `id, zip, day, amount, note\n1, 01234, 2024-01-13, 1234.50, ${NOTE} \n2, 99999, 2024-02-01 00:00, -0.25, \n`,
  'the header twice': PLAIN.replace('\n2', '\nid,zip,day,amount,note\n2'),
};

test.each(Object.entries(SAVED))('the same table is read from a file with %s', async (_, text) => {
  expect(await read(text)).toMatchObject(ORDERS);
});

test('any text comes back as it was', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1,;"\'\t\n\\ |é') }).map((text) => `x${text}`);
  const tables = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  for (const rows of fc.sample(tables, { seed: 1, numRuns: 100 })) {
    const text = stringify([['a', 'b'], ...rows], { quoted: true });
    expect((await read(text)).rows, text).toEqual(rows);
  }
});

test.each([
  ['2147483647 -2147483648', 'integer'],
  ['1 2147483648', 'bigint'],
  ['1 9223372036854775808', 'numeric'],
  ['1e5 2', 'numeric'],
  ['(1.50) 2.25-', 'numeric'],
  ['1 N/A', 'integer'],
  ['7 007', 'text'],
  ['+79990001122 +79990001123', 'text'],
  ['192.168.100.101 192.168.100.102', 'text'],
  ['TRUE false', 'boolean'],
  ['ИСТИНА ЛОЖЬ #Н/Д', 'boolean'],
  ['F F', 'text'],
  ['да нет', 'text'],
  ['2024年1月13日 2024/2/1', 'date'],
  ['2024-02-29 2024-03-01T10:00', 'timestamp'],
  ['2024-02-28 2023-02-29', 'text'],
  ['2024-03-01T10:00Z 2024-03-01T10:00+03:00', 'timestamptz'],
  ['2024-03-01T10:00Z 2024-03-01T10:00', 'text'],
])('a column of %s is %s', async (cells, type) => {
  expect((await read(`v\n${cells.replaceAll(' ', '\n')}`, { header: true })).columns).toEqual([`v ${type}`]);
});

test('every column gets a name of its own', async () => {
  const { columns } = await read(`,Unit price (€),unit price,2024 plan,ctid,Город,${'é'.repeat(60)}\n1,2,3,4,5,6,7`);
  expect(columns.map((column) => column.replace(' integer', ''))).toEqual([
    ...['column_1', 'unit_price', 'unit_price_2', 'column_2024_plan', 'ctid_2', 'город', 'é'.repeat(29)],
  ]);
});

test('Russian and Japanese headings become names that a keyboard can type', async () => {
  const headings = ['Цена за ед. (руб.)', 'И\u0306од', '顧客ＩＤ', 'ｺｰﾄﾞ', '２０２４年　売上', '長'.repeat(30)];
  const { columns } = await read(`${headings.join(';')}\n1;2;3;4;5;6`);
  expect(columns.map((column) => column.replace(' integer', ''))).toEqual([
    ...['цена_за_ед_руб', 'йод', '顧客id', 'コード', 'column_2024年_売上', '長'.repeat(19)],
  ]);
});

test.each(['Итого', 'Общий итог', '合計', '総計'])('a last row of %s is pointed out', async (word) => {
  expect((await read(`town,n\nOslo,1\n${word},1`)).notes).toContain('Line 3 looks like a total');
});

test('a file that has been read is described anew in a new language', async () => {
  const [file, broken] = [new CsvFile('Отчёт\n\nкод;день\n01;01/02/2024\n02'), new CsvFile('a,b\n1,"x')];
  const said = async () => {
    const { notes, questions } = await file.read({});
    const problems = [await file.read({ types: { 1: 'integer' } }), await broken.read({})].map((each) => each.problem);
    return [...notes, ...questions.map(({ text }) => text), ...problems];
  };
  const english = await said();
  onTestFinished(() => followLanguage(() => 'en'));
  followLanguage(() => 'ja');
  expect(english).toHaveLength(6);
  expect(await said()).toEqual(english.map(() => expect.stringMatching(/\d 行/)));
});

test('a file with no header keeps its first row', async () => {
  const found = await read('1,one\n2,two\n');
  expect(found).toMatchObject({ columns: ['column_1 integer', 'column_2 text'], rows: { length: 2 } });
  expect(found.notes).toContain('Line 1 looks like data');
  expect((await read('town,2023\nOslo,5\n', { header: true })).columns).toEqual(['town text', 'column_2023 integer']);
});

test.each<[string, string, Choices, string[]]>([
  [
    'n;v\n1;01/02/2024',
    'In v, “01/02/2024” on line 2 can be 2024-02-01 or 2024-01-02.',
    { dateOrder: 'mdy' },
    ['2024-01-02'],
  ],
  ['n;v\n1;5\n2;1.234', 'In v, “1.234” on line 3 can be 1.234 or 1234.', { decimal: 'comma' }, ['5', '1234']],
  ['n;v\n1;5\n2;6\nThe end', 'Line 4 has 1 of 2 values: “The end”.', { shortLines: 'skip' }, ['5', '6']],
])('an ambiguous file is not loaded until the user has answered: %j', async (text, question, answer, values) => {
  expect((await read(text)).questions).toEqual([question]);
  await expect(new CsvFile(text).settled({})).rejects.toThrow(question);
  const { rows, columns } = await new CsvFile(text).settled(answer);
  expect(rows.map(columns[1]!.valueIn)).toEqual(values);
});

test('a note says what has kept a column from its type', async () => {
  const { notes } = await read('weight,zip\nkg,01234\n5,99999\n6,10115');
  expect(notes).toContain('weight is text because of “kg” on line 2');
  expect(notes).toContain('zip stays text, so that “01234” on line 2 is kept');
});

test('what one column shows settles another', async () => {
  expect(await read('a;b;c;d\n1,5;1.234;13/01/2024;01/02/2024')).toMatchObject({
    rows: [['1.5', '1234', '2024-01-13', '2024-02-01']],
    questions: [],
  });
});

test.each<[string, Choices, string]>([
  ['a,b\n1,"x\ny"\n2,x,y\n3,z', {}, 'Line 4 has 3 values, but line 1 has 2'],
  ['a,b\n1,x\n2,"y\n3,z', {}, 'Line 3 opens a quote'],
  ['a,b\n1,"x\n2,"y"\n3,z', {}, 'Line 2 opens a quote'],
  ['a,b\n1,x\n1.5,y', { types: { 0: 'integer' } }, 'In a, line 3 has “1.5”, which is no integer'],
  ['a,b\n2024-01-01 10:00,x', { types: { 0: 'date' } }, 'line 2 has “2024-01-01 10:00”, which is no date'],
  ['a\n1', { firstLine: 3 }, 'There is nothing from the first line'],
  [`${'a,'.repeat(1600)}a`, {}, 'limit of 1,600 columns'],
])('a mistake is named with its line: %#', async (text, choices, problem) => {
  expect((await read(text, choices)).problem).toContain(problem);
});

test('what no choice could mend is refused at once', () => {
  expect(() => new CsvFile('\n,,\n')).toThrow('The file is empty');
  expect(() => new CsvFile('a\nb\0')).toThrow('Line 2 has a NUL character');
  expect(() => new CsvFile('1\n'.repeat(2_000_001))).toThrow('limit of 2,000,000 lines');
});
