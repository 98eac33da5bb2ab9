import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readCourse } from '../../lessons/format/folder';
import { parseCourse } from '../../lessons/format/parse';
import { BUILT_IN_COURSES } from '../../tests/support/paths';
import { searchCourses } from './search';

const { course } = await readCourse(join(BUILT_IN_COURSES, 'oracle'));
const search = (query: string, allows = { hints: true, solutions: true }) => searchCourses([course], allows, query);
const found = (...args: Parameters<typeof search>) => search(...args).map(({ id }) => id);

test('an error code is found, unless it would confirm a withheld answer', () => {
  expect(found('ORA-12838')).toContain('oracle/parallel-dml/before-commit');
  expect(found('ORA-12838', { hints: true, solutions: false })).toEqual([]);
});

test('hints and solutions are searched where they are allowed, and never quoted', () => {
  const task = 'oracle/measuring-work/task';
  expect(found('shrink space', { hints: true, solutions: false })).toContain(task);
  expect(found('shrink space', { hints: false, solutions: true })).toContain(task);
  expect(found('shrink space', { hints: false, solutions: false })).toEqual([]);
  expect(JSON.stringify(search('shrink space'))).not.toMatch(/shrink/i);
});

test('a plural finds its term first, and the steps that have the singular', () => {
  expect(found('consistent gets')[0]).toBe('oracle/consistent-get');
  expect(found('consistent gets')).toEqual(found('consistent get'));
});

/** A course of one lesson. Each step is its title, its text and its explanation. */
function courseIn(language: string, steps: Record<string, string[]>) {
  const logic = Object.keys(steps).map((id) => ({ id, sql: 'SELECT 1;' }));
  const prose = Object.entries(steps).map(
    ([id, [title, text, explanation = '-']]) => `## ${title} {#${id}}\n\n${text}\n\n### Explanation\n\n${explanation}`,
  );
  const parsed = parseCourse({
    'course.yaml': JSON.stringify({
      format: 5,
      id: 'own',
      engine: 'greenplum',
      language,
      title: 'X',
      lessons: ['one'],
    }),
    'one/lesson.yaml': JSON.stringify({ minutes: 1, steps: logic }),
    [`one/${language}.md`]: ['# X', ...prose].join('\n\n'),
  });
  expect(parsed.faults).toEqual([]);
  const hits = (query: string, solutions = true) => searchCourses([parsed.course], { hints: true, solutions }, query);
  return { hits, ids: (...args: Parameters<typeof hits>) => hits(...args).map(({ id }) => id.split('/').at(-1)) };
}

describe('Russian', () => {
  const filler = 'Это вводные слова, которые никто не ищет. '.repeat(6);
  const { hits, ids } = courseIn('ru', {
    join: ['Соединение таблиц', 'Строки пересылаются между сегментами. Узел Motion несёт столбец.'],
    skew: ['Перекос', `Ключ один. ${filler}Всё решает объём горячего ключа. ${filler}`, 'Помогает добавление соли.'],
  });

  test.each([
    ['соединениями', 'join'],
    ['СЕГМЕНТ таблица', 'join'],
    ['узлы', 'join'],
    ['столбцов', 'join'],
    ['пересыл', 'join'],
    ['motion узла', 'join'],
    ['объемы', 'skew'],
    ['горячие ключи', 'skew'],
  ])('“%s” finds another form', (query, id) => expect(ids(query)).toEqual([id]));

  test('the excerpt begins at a word, and shows where the words stand together', () => {
    const [{ excerpt, language }] = hits('горячий ключ');
    expect(excerpt).toMatch(/^…(Это|вводные|слова,|которые|никто|не|ищет\.) .*горячего ключа.*…$/);
    expect(language).toBe('ru');
  });

  test('an explanation is searched only where it is allowed, and never quoted', () => {
    expect([ids('соль'), ids('соль', false)]).toEqual([['skew'], []]);
    expect(hits('соль')[0].excerpt).not.toContain('соли');
  });
});

describe('Japanese', () => {
  const filler = 'これは前置きの文で、誰も探しません。'.repeat(8);
  const { hits, ids } = courseIn('ja', {
    join: ['ハッシュ結合', 'GPORCAは行を再分散し、コーディネータに集めます。フル・スキャンも使います。'],
    skew: ['データの偏り', `${filler}分散キーがホットキーになると再実行されます。${filler}`, 'ソルト付加が効きます。'],
  });

  test.each([
    ['結合', ['join']],
    ['分散', ['join', 'skew']],
    ['再分散', ['join']],
    ['ホット', ['skew']],
    ['偏', ['skew']],
    ['偏った', ['skew']],
    ['結合の再分散', ['join']],
    ['結合再分散', ['join']],
    ['ﾊｯｼｭ', ['join']],
    ['ﾃﾞｰﾀ', ['skew']],
    ['ｇｐｏｒｃａ', ['join']],
    ['フルスキャン', ['join']],
    ['コーディネーター', ['join']],
    ['これは', ['skew']],
    ['結果', []],
    ['。', []],
  ])('“%s” finds %j', (query, wanted) => expect(ids(query).sort()).toEqual(wanted));

  test('the excerpt begins at a clause, and has the match', () => {
    expect(hits('ﾎｯﾄｷｰ')[0].excerpt).toMatch(/^…(これは|誰も).{0,30}ホットキー.*…$/);
  });

  test('an explanation is searched only where it is allowed, and never quoted', () => {
    expect([ids('ソルト'), ids('ソルト', false)]).toEqual([['skew'], []]);
    expect(hits('ソルト')[0].excerpt).not.toContain('ソルト');
  });
});
