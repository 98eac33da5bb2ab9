import MiniSearch from 'minisearch';
import type { Course } from '../../lessons/format/model';
import { stepKey } from './study';

export interface SearchHit {
  /** A step's key, or `course/term` for the glossary. */
  id: string;
  kind: 'step' | 'term';
  title: string;
  place: string;
  /** Plain text around the first match. */
  excerpt: string;
}

type Entry = Omit<SearchHit, 'excerpt'> & { text: string; unshown: string };

const HITS = 30;
const EXCERPT_CHARACTERS = 180;

const plain = (markdown: string): string => markdown.replace(/\]\([^)]*\)|[*`#[|>]/g, '').replace(/\s+/g, ' ');

/** Explanations are searched but never quoted, so that a hit gives no answer away. Hints are left out. */
function entries(course: Course): Entry[] {
  const steps = course.lessons.flatMap((lesson) =>
    lesson.steps.map((step): Entry => {
      const { title, body, question, explanation } = step.prose;
      const unshown = `${explanation} ${step.sql ?? ''}`;
      return {
        id: stepKey(lesson, step),
        kind: 'step',
        title,
        place: lesson.title,
        text: plain(`${body} ${question}`),
        unshown,
      };
    }),
  );
  const terms = course.glossary.map(({ id, term, text }): Entry => {
    return {
      id: `${course.id}/${id}`,
      kind: 'term',
      title: term,
      place: `Glossary: ${course.title}`,
      text: plain(text),
      unshown: '',
    };
  });
  return [...terms, ...steps];
}

export function searchCourses(courses: Course[], query: string): SearchHit[] {
  const all = new Map(courses.flatMap(entries).map((entry) => [entry.id, entry]));
  const index = new MiniSearch<Entry>({ fields: ['title', 'place', 'text', 'unshown'] });
  index.addAll([...all.values()]);
  // A near miss is a typo in a word, but another thing in a number such as ORA-12838.
  const fuzzy = (term: string): number | false => (/^\D{5,}$/.test(term) ? 0.2 : false);
  const results = index.search(query, { prefix: true, fuzzy, combineWith: 'AND', boost: { title: 4, unshown: 0.5 } });
  return results.slice(0, HITS).flatMap((result) => {
    const entry = all.get(result.id as string);
    if (!entry) return [];
    const { text, unshown, ...hit } = entry;
    const match = text.toLowerCase().indexOf(result.terms[0] ?? '');
    const from = match < EXCERPT_CHARACTERS / 2 ? 0 : text.indexOf(' ', match - EXCERPT_CHARACTERS / 3) + 1;
    const end = from + EXCERPT_CHARACTERS;
    return [{ ...hit, excerpt: `${from > 0 ? '…' : ''}${text.slice(from, end)}${end < text.length ? '…' : ''}` }];
  });
}
