import MiniSearch, { type Query, type SearchResult } from 'minisearch';
import { isCase } from '../../lessons/format/cases';
import { digest } from '../../lessons/grading/digest';
import { isTask } from '../../lessons/grading/grade';
import type { Course, Step } from '../../lessons/format/model';
import { excerptOf } from './search-excerpt';
import { termsIn, wantedBy, withSpaces } from './search-terms';
import { stepKey, type Study } from './study';
import { t } from './study-messages';

export interface SearchHit {
  /** A step's key, or `course/term` for the glossary. */
  id: string;
  kind: 'step' | 'term';
  language: string;
  title: string;
  place: string;
  /** Plain text around the first match. */
  excerpt: string;
}

type Entry = Omit<SearchHit, 'excerpt'> & { text: string; unshown: string };

const HITS = 30;

const plain = (markdown: string): string => markdown.replace(/\]\([^)]*\)|[*`#[|>]/g, '').replace(/\s+/g, ' ');

type Allows = Pick<Study['allows'], 'hints' | 'solutions'>;

/** Searched, but never quoted. What is withheld is left out, since even a bare hit would confirm a guess. */
function unshownOf({ prose, sql, hideSql, before, errors, question }: Step, { hints, solutions }: Allows): string {
  // A hit for “skew” would name a case's topic.
  if (isCase(question)) return sql ?? '';
  const asked = [...(hideSql ? [] : [sql, before]), question?.type === 'sql' ? question.afterwards : ''];
  const answers = [
    prose.explanation,
    ...errors,
    ...(isTask(question) ? [question.solution, ...question.alsoRight] : []),
  ];
  return [...asked, ...(hints ? prose.hints : []), ...(solutions ? answers : [])].join(' ');
}

function entries(course: Course, allows: Allows): Entry[] {
  const steps = course.lessons.flatMap((lesson) =>
    lesson.steps.map((step, at): Entry => {
      const { title, body, question, options, conditions } = step.prose;
      const listed = (isCase(step.question) ? [] : [...options, ...conditions]).map(({ text }) => text).join(' · ');
      const opening = at === 0 ? [lesson.summary, ...(isCase(step.question) ? [] : lesson.setup)] : [];
      return {
        id: stepKey(lesson, step),
        kind: 'step',
        language: lesson.language,
        title,
        place: lesson.title,
        text: plain(`${body} ${question} ${listed}`),
        unshown: [...opening, unshownOf(step, allows)].join(' '),
      };
    }),
  );
  const terms = course.glossary.map(({ id, language, term, text }): Entry => {
    return {
      id: `${course.id}/${id}`,
      kind: 'term',
      language,
      title: term,
      place: t('Glossary: {course}', { course: course.title }),
      text: plain(text),
      unshown: '',
    };
  });
  return [...terms, ...steps];
}

/** The last index, which serves each key that is typed until the courses, the language or what is allowed changes. */
let indexed: { content: string; index: MiniSearch<Entry> } | undefined;

function indexOf(all: Entry[]): MiniSearch<Entry> {
  const content = digest(all);
  if (indexed?.content !== content) {
    const index = new MiniSearch<Entry>({
      fields: ['title', 'place', 'text', 'unshown'],
      tokenize: (text) => termsIn(text).map(({ term }) => term),
      processTerm: (term) => term,
    });
    index.addAll(all);
    indexed = { content, index };
  }
  return indexed.index;
}

/** A word may be unfinished or mistyped, but its stems must match as they are. */
function anyOf([word = '', ...stems]: string[]): Query {
  // A near miss is a typo in a word, but another thing in a number such as ORA-12838.
  const fuzzy = /^\D{5,}$/.test(word) ? 0.2 : false;
  return { combineWith: 'OR', queries: [{ queries: [word], prefix: true, fuzzy }, ...stems] };
}

export function searchCourses(courses: Course[], allows: Allows, query: string): SearchHit[] {
  const all = new Map(courses.flatMap((course) => entries(course, allows)).map((entry) => [entry.id, entry]));
  const index = indexOf([...all.values()]);
  const find = (wanted: string[][]): SearchResult[] =>
    index.search(
      { combineWith: 'AND', queries: wanted.map(anyOf) },
      { tokenize: (term) => [term], boost: { title: 4, unshown: 0.5 } },
    );
  const asTyped = find(wantedBy(query));
  const results = asTyped.length > 0 ? asTyped : find(wantedBy(withSpaces(query)));
  return results.slice(0, HITS).flatMap((result) => {
    const entry = all.get(result.id as string);
    if (!entry) return [];
    const { text, unshown, ...hit } = entry;
    return [{ ...hit, excerpt: excerptOf(text, result.terms) }];
  });
}
