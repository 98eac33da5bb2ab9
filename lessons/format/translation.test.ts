import { describe, expect, test } from 'vitest';
import { inLanguage, LANGUAGES } from '../../engine/trace/language/language';
import { BUILT_IN_COURSES } from '../../tests/support/paths';
import { issueAssignment, unpackAssignment } from '../class/assignment';
import { learnersFile } from '../class/learners-file';
import { editionOf } from '../grading/edition';
import { parsePractice } from '../practice/parse';
import { drillStep, lessonProse, writeStep } from '../practice/step';
import { explanationOf, valueIn, withShownComments } from './figures';
import { findCourses, readCourse } from './folder';
import { describeFault } from './model';
import { parseCourse } from './parse';
import { translationFaults } from './texts';
import { compareTranslation, stamped } from './translation';

const ENGLISH = `# Pets

### Notes

Allow 10 minutes.

## Group them {#group}

There are 2,500 rows in \`pets\`, on 3 [segments](term:segment).

### Question

Do rows move?

### Options

- yes: Yes
- no: No

### Hint

Look at the key.

### Explanation

{{moved: row, rows}} moved, or {{size}}: \`rows={{moved}}\`.
`;
const RUSSIAN = `# Питомцы

### Notes

Отведите 10 минут.

## Сгруппируйте их {#group}

В \`pets\` 2\u00a0500 строк на трёх [сегментах](term:segment).

### Question

Строки пересылаются?

### Options

- yes: Да
- no: Нет

### Hint

Посмотрите на ключ.

### Explanation

Motion переслал {{moved: строку, строки, строк}}, или {{size}}: \`rows={{moved}}\`.

### Words

- rows of: строки таблиц
- Note\\: look: Внимание: смотрите
`;
const GLOSSARY = '## Segment {#segment}\n\nA worker.';
const FILES = {
  'course.yaml': 'format: 5\nid: mine\nengine: greenplum\ntitle: Mine\nlessons: [pets]',
  'ru.md': stamped('# Мой курс', '# Mine'),
  'glossary.md': GLOSSARY,
  'glossary.ru.md': stamped('## Сегмент {#segment}\n\nИсполнитель.', GLOSSARY),
  'pets/lesson.yaml': JSON.stringify({
    minutes: 1,
    steps: [
      {
        id: 'group',
        sql: 'SELECT 1',
        figures: { moved: 'SELECT 1', size: 'SELECT 1' },
        question: { type: 'choice', answer: "SELECT 'yes'" },
      },
    ],
  }),
  'pets/en.md': ENGLISH,
  'pets/ru.md': stamped(RUSSIAN, ENGLISH),
};

const courseIn = (language, files = FILES) => inLanguage(language, () => parseCourse(files).course);
const faultsOf = (files) => translationFaults(courseIn('en', files)).map(describeFault);

test('a course comes in the current language, and otherwise in its own', () => {
  const shown = (language) => {
    const { title, glossary, lessons } = courseIn(language);
    return [title, glossary[0].id, glossary[0].term, lessons[0].title, lessons[0].language];
  };
  expect(faultsOf(FILES)).toEqual([]);
  expect(shown('ru')).toEqual(['Мой курс', 'segment', 'Сегмент', 'Питомцы', 'ru']);
  expect(shown('ja')).toEqual(['Mine', 'segment', 'Segment', 'Pets', 'en']);
});

test('a course may be written in any one language, if it names it', () => {
  const german = {
    'course.yaml': FILES['course.yaml'],
    'pets/lesson.yaml': FILES['pets/lesson.yaml'],
    'pets/de.md': ENGLISH,
  };
  expect(parseCourse(german).faults.map(describeFault)).toEqual([expect.stringContaining('`language: de`')]);
  const named = {
    ...german,
    'course.yaml': `${german['course.yaml']}\nlanguage: de`,
    'pets/ru.md': FILES['pets/ru.md'],
  };
  expect(LANGUAGES.map((language) => courseIn(language, named).lessons[0].language)).toEqual(['de', 'ru', 'de']);
});

describe('a translation is a fault, and is not shown', () => {
  test.each([
    ['{#group}', '{#other}', 'en.md has no #other'],
    ['- no: Нет\n', '', '#group › options › no is missing'],
    ['- no: Нет', '- no: Нет\n- Может быть', 'en.md has no #group › options › -'],
    ['- yes: Да\n- no: Нет', '- no: Нет\n- yes: Да', '#group › options › no stands elsewhere'],
    ['### Hint\n\nПосмотрите на ключ.', '', '#group › hint is missing'],
    ['Строки пересылаются?', '', '#group › question is missing'],
    ['### Question', '### Вопрос', '#group › question is missing'],
    [', или {{size}}', '', '{{size}} is in pets/en.md, but not here'],
    ['на ключ', 'на {{moved}}', '{{moved}} is here, but not in'],
    ['term:segment', 'term:motion', '(term:segment) is in'],
    ['`pets`', '`питомцы`', '`pets` is in'],
    ['2\u00a0500', '2\u00a0600', '2500 is in'],
    ['трёх', '4', ': 3 is in'],
    ['строку, строки, строк', 'строку, строк', 'needs 3 forms'],
    ['- rows of: строки таблиц', 'строки таблиц', 'write "- words: translation"'],
    [/<!--.*/, '', 'begin it with the line <!-- translated from'],
  ])('with %s as %s', (from, to, cause) => {
    const files = { ...FILES, 'pets/ru.md': FILES['pets/ru.md'].replace(from, to) };
    expect(faultsOf(files)).toContainEqual(expect.stringContaining(cause));
    expect(courseIn('ru', files).lessons[0]).toMatchObject({ language: 'en', title: 'Pets' });
  });

  test.each([
    ['pets/en.md', 'Do rows move?', 'Do rows stay?', 'pets/ru.md'],
    ['glossary.md', 'A worker', 'A process', 'glossary.ru.md'],
    ['course.yaml', 'Mine', 'Yours', 'ru.md'],
  ])('once %s has changed, until it has the line that the fault names', (file, from, to, translation) => {
    const files = { ...FILES, [file]: FILES[file].replace(from, to) };
    const [fault, ...others] = faultsOf(files);
    expect([fault, others]).toEqual([expect.stringContaining(`${translation}:1: ${file} has changed`), []]);
    const [line] = /<!--.*/.exec(fault);
    expect(faultsOf({ ...files, [translation]: files[translation].replace(/<!--.*/, line) })).toEqual([]);
  });
});

test('line ends and wrapping outdate no translation', () => {
  const files = {
    ...FILES,
    'pets/en.md': ENGLISH.replace('There are ', 'There are\n').replaceAll('\n', '\r\n'),
    'pets/ru.md': FILES['pets/ru.md'].replaceAll('\n', '\r\n'),
  };
  expect(faultsOf(files)).toEqual([]);
});

test.each([
  ['en', '1', '1 row moved, or 673.8 kB: `rows=1`.'],
  ['en', '1,021', '1,021 rows moved, or 673.8 kB: `rows=1,021`.'],
  ['ru', '1,021', 'Motion переслал 1 021 строку, или 673,8 КБ: `rows=1,021`.'],
  ['ru', '22', 'Motion переслал 22 строки, или 673,8 КБ: `rows=22`.'],
  ['ru', '11', 'Motion переслал 11 строк, или 673,8 КБ: `rows=11`.'],
  ['ru', '1.0', 'Motion переслал 1,0 строки, или 673,8 КБ: `rows=1.0`.'],
])('in %s, a noun agrees with %s', (language, moved, shown) => {
  const [lesson] = courseIn(language).lessons;
  const { text, figures } = explanationOf(lesson, lesson.steps[0], { moved, size: '673.8 kB' });
  expect(text.replace(/\{\{(\w+)\}\}/g, (_, name) => figures[name]).replace(/\s/g, ' ')).toBe(shown);
});

test('a step’s words translate whole values, patterns and lists, and leave data alone', () => {
  const words = { yes: 'да', 'order %': 'заказ %', Jan: 'январь' };
  const values = ['yes', 'order 7.5', 'Jan, Feb', 'yes sir', '2024', 'constructor'];
  expect(values.map((value) => valueIn('ru', words, value))).toEqual([
    ...['да', 'заказ 7,5', 'январь, Feb'],
    ...values.slice(3),
  ]);
});

test('a step’s words translate whole lines of comment, and no SQL', () => {
  const [step] = courseIn('ru').lessons[0].steps;
  const sql = "SELECT '-- rows of';\n  -- Note: look\n-- other";
  expect(withShownComments(sql, step)).toBe(sql.replace('Note: look', 'Внимание: смотрите'));
});

test('a learners’ file keeps its translations, without their hints and notes', () => {
  const terms = { title: 'Week 1', hints: false, solutions: false, ownData: false };
  const file = learnersFile(issueAssignment(terms, ['mine/pets'], [courseIn('ja')]));
  expect(JSON.stringify(file)).not.toMatch(/ключ|Отведите|the key|Allow/);
  const [course] = inLanguage('ru', () => unpackAssignment(file)).courses;
  expect([course.title, course.glossary[0].term, course.lessons[0].title]).toEqual(['Мой курс', 'Сегмент', 'Питомцы']);
});

describe.each(await findCourses(BUILT_IN_COURSES))('$folder', async ({ folder }) => {
  const { course: english } = await readCourse(folder);
  const editions = ({ lessons }) => lessons.flatMap((lesson) => lesson.steps.map((step) => editionOf(lesson, step)));

  test.each(['ru', 'ja'])('is wholly in %s, and asks the same', (language) => {
    const course = courseIn(language, english.files);
    const { skills, texts } = inLanguage(language, () => parsePractice(course));
    expect(translationFaults(course, texts).map(describeFault)).toEqual([]);
    const parts = [course, ...course.lessons, ...course.glossary, ...skills];
    expect(new Set(parts.map((part) => part.language))).toEqual(new Set([language]));
    expect(editions(course)).toEqual(editions(english));
    const asked = (all) =>
      all.flatMap(({ drills }) => drills).map((drill) => ({ lessons: [drillStep(drill, 3).lesson] }));
    expect(asked(skills).map(editions)).toEqual(asked(parsePractice(english).skills).map(editions));
  });

  // An assigned round is written out with its parameters filled in, and is then checked as any lesson is.
  test('has drills whose translations stay sound whatever is drawn', () => {
    const faults = parsePractice(english).skills.flatMap((skill) => {
      const wordings = skill.wordings();
      return skill.drills.flatMap((drill) =>
        [...Array(24).keys()].flatMap((seed) => {
          const given = Object.fromEntries(
            Object.keys(drill.given).map((name) => [name, ['7', '312', '1,024'][seed % 3]]),
          );
          const [original, ...translations] = wordings.map(({ language, drills }) => {
            const step = writeStep({ ...drill, prose: drills.get(drill.id) }, seed, given);
            return { language, file: `${drill.key} ${language}`, source: lessonProse('# Round', [[drill.id, step]]) };
          });
          return translations.flatMap((one) =>
            compareTranslation(original, { ...one, source: stamped(one.source, original.source) }),
          );
        }),
      );
    });
    expect(faults.map(describeFault)).toEqual([]);
  });
});
