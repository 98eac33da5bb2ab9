// An assignment carries its lessons whole, so that it reads the same on every computer and after an update.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { describeFault, type Course, type CourseFiles, type Lesson, type Step } from '../format/model';
import { parseCourse } from '../format/parse';
import { parseGlossary } from '../format/prose';
import { glossaryText, lessonText, soundTranslations, spokenText } from '../format/texts';
import { titleFiles } from '../format/titles';
import { editionOf } from '../grading/edition';
import { secretFor } from '../grading/secrets';
import { MAX_SEED, type Variation } from '../grading/state';
import { digest } from '../grading/digest';
import { t } from './assignment-messages';

export const ASSIGNMENT_LESSONS = 200;
const REPLACED_LESSONS = 5 * ASSIGNMENT_LESSONS;

export const termsSchema = z.object({
  title: z
    .string()
    .trim()
    .min(1, { error: () => t('Give the assignment a title.') })
    .max(120, { error: () => t('A title may have up to 120 characters.') }),
  hints: z.boolean(),
  solutions: z.boolean(),
  /** Each learner gets a seed and secrets of their own. */
  ownData: z.boolean(),
});

const courseFiles = z.record(z.string(), z.string());
/** A course of one lesson. */
const packedLesson = courseFiles;

export const assignmentSchema = z.object({
  /** Stays the same when the assignment is reissued. */
  id: z.uuid(),
  issue: z.int().positive(),
  ...termsSchema.shape,
  /** An assignment that withholds something has two files. In version 1, one file served everyone. */
  audience: z.enum(['everyone', 'instructor', 'learners']).default('everyone'),
  lessons: z.array(packedLesson).min(1).max(ASSIGNMENT_LESSONS),
  /** By course id, each with its translations. Before version 3, a glossary was one text. */
  glossaries: z.record(
    z.string(),
    z.union([courseFiles, z.string().transform((text): CourseFiles => ({ 'glossary.md': text }))]),
  ),
  /** Lessons as they stood before a reissue changed their questions or data, or left them out. The oldest first. */
  replaced: z.array(z.object({ lastIssue: z.int().positive(), files: packedLesson })).max(REPLACED_LESSONS),
  /** Lessons that a reissue added or put back. Version 1 did not record them. */
  added: z.array(z.object({ issue: z.int().positive(), lesson: z.string() })).default([]),
});

type Terms = z.output<typeof termsSchema>;
export type AssignmentFile = z.output<typeof assignmentSchema>;

export interface Span {
  firstIssue: number;
  /** Infinity for what still stands. */
  lastIssue: number;
}

export interface Assignment {
  file: AssignmentFile;
  courses: Course[];
  /** Every lesson in each state that an issue gave it, the oldest first. `course` holds that lesson alone. */
  versions: (Span & { course: Course; lesson: Lesson })[];
}

export function packLesson(course: Course, lesson: Lesson): CourseFiles {
  const { id, files, manifest } = course;
  const name = lesson.id.slice(id.length + 1);
  const prose = lessonText(files, manifest, name);
  const own = [`${name}/lesson.yaml`, ...[prose, ...soundTranslations(files, prose)].map(({ file }) => file)];
  const needed = ([path, text]: [string, string]): boolean =>
    own.includes(path) || (/\.sql$/i.test(path) && lesson.setup.includes(text));
  return { ...titleFiles(course, name), ...Object.fromEntries(Object.entries(files).filter(needed)) };
}

function unpackLesson(files: CourseFiles): { course: Course; lesson: Lesson } {
  const { course, faults } = parseCourse(files);
  const lesson = course?.lessons[0];
  if (course && lesson) return { course, lesson };
  throw new Error(t('One of its lessons cannot be read: {fault}', { fault: faults.map(describeFault)[0] ?? '' }));
}

export function unpackAssignment(file: AssignmentFile): Assignment {
  const versions: Assignment['versions'] = [];
  for (const { lastIssue, files } of [
    ...file.replaced,
    ...file.lessons.map((files) => ({ lastIssue: Infinity, files })),
  ]) {
    const { course, lesson } = unpackLesson(files);
    const before = versions.findLast((version) => version.lesson.id === lesson.id)?.lastIssue ?? 0;
    if (before === Infinity) throw new Error(t('It holds {lesson} twice.', { lesson: lesson.id }));
    const added = file.added.findLast((one) => one.lesson === lesson.id && one.issue <= lastIssue)?.issue ?? 1;
    versions.push({ firstIssue: Math.max(before + 1, added), lastIssue, course, lesson });
  }
  return { file, versions, courses: coursesAt({ file, versions }, file.issue) };
}

/** The courses as one issue had them. */
export function coursesAt({ file, versions }: Omit<Assignment, 'courses'>, issue: number): Course[] {
  const courses = new Map<string, Course>();
  for (const { course, lesson, firstIssue, lastIssue } of versions) {
    if (issue < firstIssue || issue > lastIssue) continue;
    const known = courses.get(course.id);
    const terms = (Object.hasOwn(file.glossaries, course.id) && file.glossaries[course.id]) || {};
    if (known) known.lessons.push(lesson);
    else
      courses.set(course.id, {
        ...course,
        lessons: [lesson],
        glossary: parseGlossary(spokenText(terms, glossaryText(terms, course.manifest))),
      });
  }
  return [...courses.values()];
}

/** A new assignment, or the next issue of `previous`, which supplies the lessons that `library` lacks. */
export function issueAssignment(terms: Terms, ids: string[], library: Course[], previous?: Assignment): AssignmentFile {
  if (previous && previous.file.ownData !== terms.ownData) {
    throw new Error(t('A reissue cannot change whose data learners work on: their earlier answers depend on it.'));
  }
  const { id = randomUUID(), issue: lastIssue = 0, replaced = [], added = [], glossaries } = previous?.file ?? {};
  const present = library.flatMap((course) => course.lessons.map((lesson) => ({ course, lesson })));
  const offered = [...present, ...(previous?.versions.toReversed() ?? [])];
  const chosen = [...new Set(ids)].map((wanted) => {
    const found = offered.find(({ lesson }) => lesson.id === wanted);
    if (!found) throw new Error(t('There is no lesson "{id}" here.', { id: wanted }));
    return found;
  });
  const standing = previous?.versions.filter((version) => version.lastIssue === Infinity) ?? [];
  const logic = (lesson: Lesson): string =>
    [lesson.id, ...lesson.steps.map((step) => `${step.id} ${editionOf(lesson, step)}`)].join();
  const kept = new Set(chosen.map(({ lesson }) => logic(lesson)));
  const ending = standing.filter(({ lesson }) => !kept.has(logic(lesson)));
  if (replaced.length + ending.length > REPLACED_LESSONS) {
    throw new Error(
      t('An assignment keeps up to {limit} earlier versions of lessons. Prepare a new one.', {
        limit: REPLACED_LESSONS,
      }),
    );
  }
  const arriving = chosen.filter(({ lesson }) => previous && !standing.some((old) => old.lesson.id === lesson.id));
  const glossaryOf = (courseId: string): CourseFiles => {
    const { files = {} } = library.find((course) => course.id === courseId) ?? {};
    if (files['glossary.md'] === undefined) return glossaries?.[courseId] ?? {};
    return Object.fromEntries(
      Object.entries(files).filter(([path]) => path.startsWith('glossary.') && path.endsWith('.md')),
    );
  };
  return {
    id,
    issue: lastIssue + 1,
    ...terms,
    audience: withholds(terms) ? 'instructor' : 'everyone',
    lessons: chosen.map(({ course, lesson }) => packLesson(course, lesson)),
    glossaries: Object.fromEntries(chosen.map(({ course }) => [course.id, glossaryOf(course.id)])),
    replaced: [...replaced, ...ending.map(({ course }) => ({ lastIssue, files: course.files }))],
    added: [...added, ...arriving.map(({ lesson }) => ({ issue: lastIssue + 1, lesson: lesson.id }))],
  };
}

/**
 * Follows from the learner's identity, which no corrected name changes. A hand-in therefore holds no seed to edit.
 * With no identity it is what the projector shows.
 */
export function variationFor({ id, ownData }: AssignmentFile, lesson: Lesson, identity?: string): Variation {
  const own = ownData ? identity : undefined;
  const draw = (subject: string): number => parseInt(digest([id, own, subject]).slice(0, 8), 16);
  return { seed: own ? 1 + (draw('seed') % MAX_SEED) : 0, secret: secretFor(lesson, draw(lesson.id)) };
}

export function withholds({ hints, solutions }: Pick<Terms, 'hints' | 'solutions'>): boolean {
  return !hints || !solutions;
}

/** The courses without the texts that are withheld. Notes give answers away, so they go with either. */
export function learnersCourses({ file, courses }: Assignment): Course[] {
  if (!withholds(file)) return courses;
  const bare = (step: Step): Step => ({
    ...step,
    prose: { ...step.prose, notes: '', hints: file.hints ? step.prose.hints : [] },
  });
  return courses.map((course) => ({
    ...course,
    files: {},
    lessons: course.lessons.map((lesson) => ({ ...lesson, notes: '', steps: lesson.steps.map(bare) })),
  }));
}
