// An assignment carries its lessons whole, so that it reads the same on every computer and after an update.
import { randomUUID } from 'node:crypto';
import { stringify } from 'yaml';
import { z } from 'zod';
import { describeFault, type Course, type CourseFiles, type Lesson, type Step } from '../format/model';
import { parseCourse } from '../format/parse';
import { parseGlossary } from '../format/prose';
import { stepLogic } from '../grading/edition';
import { drawnSecret, secretBugsOf } from '../grading/secrets';
import { MAX_SEED, type Variation } from '../grading/state';
import { digest } from '../grading/digest';

export const ASSIGNMENT_LESSONS = 200;

export const termsSchema = z.object({
  title: z.string().trim().min(1, 'Give the assignment a title.').max(120, 'A title may have up to 120 characters.'),
  hints: z.boolean(),
  solutions: z.boolean(),
  /** Each learner gets a seed and secret bugs of their own. */
  ownData: z.boolean(),
});

/** A course of one lesson. */
const packedLesson = z.record(z.string(), z.string());

export const assignmentSchema = z.object({
  /** Stays the same when the assignment is reissued. */
  id: z.uuid(),
  issue: z.int().positive(),
  ...termsSchema.shape,
  lessons: z.array(packedLesson).min(1).max(ASSIGNMENT_LESSONS),
  /** By course id. */
  glossaries: z.record(z.string(), z.string()),
  /** Lessons as they stood before a reissue changed their questions or data. */
  replaced: z.array(z.object({ lastIssue: z.int().positive(), files: packedLesson })).max(5 * ASSIGNMENT_LESSONS),
});

type Terms = z.output<typeof termsSchema>;
export type AssignmentFile = z.output<typeof assignmentSchema>;

export interface Assignment {
  file: AssignmentFile;
  courses: Course[];
  replaced: { lastIssue: number; lesson: Lesson }[];
}

function packLesson({ format, id, engine, title, summary, files }: Course, lesson: Lesson): CourseFiles {
  const name = lesson.id.slice(id.length + 1);
  const needed = ([path, text]: [string, string]): boolean =>
    path.startsWith(`${name}/`) || (/\.sql$/i.test(path) && lesson.setup.includes(text));
  return {
    'course.yaml': stringify({ format, id, engine, title, summary, lessons: [name] }),
    ...Object.fromEntries(Object.entries(files).filter(needed)),
  };
}

function unpackLesson(files: CourseFiles): { course: Course; lesson: Lesson } {
  const { course, faults } = parseCourse(files);
  const lesson = course?.lessons[0];
  if (course && lesson) return { course, lesson };
  throw new Error(`One of its lessons cannot be read: ${faults.map(describeFault)[0]}`);
}

export function unpackAssignment(file: AssignmentFile): Assignment {
  const courses = new Map<string, Course>();
  for (const { course, lesson } of file.lessons.map(unpackLesson)) {
    const known = courses.get(course.id);
    if (known?.lessons.some(({ id }) => id === lesson.id)) throw new Error(`It holds ${lesson.id} twice.`);
    const glossary = Object.hasOwn(file.glossaries, course.id) ? file.glossaries[course.id] : undefined;
    if (known) known.lessons.push(lesson);
    else courses.set(course.id, { ...course, lessons: [lesson], glossary: parseGlossary(glossary ?? '') });
  }
  const replaced = file.replaced.map(({ lastIssue, files }) => ({ lastIssue, lesson: unpackLesson(files).lesson }));
  return { file, courses: [...courses.values()], replaced };
}

/** A new assignment, or the next issue of `previous`, which supplies the lessons that `library` lacks. */
export function issueAssignment(terms: Terms, ids: string[], library: Course[], previous?: Assignment): AssignmentFile {
  if (previous && previous.file.ownData !== terms.ownData) {
    throw new Error('A reissue cannot change whose data learners work on: their earlier answers depend on it.');
  }
  const carried = previous?.file.lessons.map((files) => ({ ...unpackLesson(files), files })) ?? [];
  const present = library.flatMap((course) =>
    course.lessons.map((lesson) => ({ course, lesson, files: packLesson(course, lesson) })),
  );
  const chosen = [...new Set(ids)].map((id) => {
    const found = [...present, ...carried].find(({ lesson }) => lesson.id === id);
    if (!found) throw new Error(`There is no lesson "${id}" here.`);
    return found;
  });
  const logic = (lesson: Lesson): string => lesson.steps.map((step) => stepDigest(lesson, step)).join();
  const changed = carried.filter((old) =>
    chosen.some(({ lesson }) => lesson.id === old.lesson.id && logic(lesson) !== logic(old.lesson)),
  );
  const glossaryOf = (id: string): string =>
    library.find((course) => course.id === id)?.files['glossary.md'] ?? previous?.file.glossaries[id] ?? '';
  const lastIssue = previous?.file.issue ?? 0;
  return {
    id: previous?.file.id ?? randomUUID(),
    issue: lastIssue + 1,
    ...terms,
    lessons: chosen.map(({ files }) => files),
    glossaries: Object.fromEntries(chosen.map(({ course }) => [course.id, glossaryOf(course.id)])),
    replaced: [...(previous?.file.replaced ?? []), ...changed.map(({ files }) => ({ lastIssue, files }))],
  };
}

function stepDigest(lesson: Lesson, step: Step): string {
  return digest([step.id, stepLogic(lesson, step)]);
}

/**
 * Follows from the learner's identity, which no corrected name changes. A hand-in therefore holds no seed to edit.
 * With no identity it is what the projector shows.
 */
export function variationFor({ id, ownData }: AssignmentFile, lesson: Lesson, identity?: string): Variation {
  const own = ownData ? identity : undefined;
  const draw = (subject: string): number => parseInt(digest([id, own, subject]).slice(0, 8), 16);
  return { seed: own ? 1 + (draw('seed') % MAX_SEED) : 0, secret: drawnSecret(draw(lesson.id), secretBugsOf(lesson)) };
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
