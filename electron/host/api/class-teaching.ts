import { z } from 'zod';
import { language } from '../../../engine/trace/language/language';
import {
  ASSIGNMENT_LESSONS,
  issueAssignment,
  termsSchema,
  unpackAssignment,
  withholds,
} from '../../../lessons/class/assignment';
import type { AssignmentFile } from '../../../lessons/class/assignment';
import { fileStem } from '../../../lessons/class/hand-in';
import { learnersFile } from '../../../lessons/class/learners-file';
import { ROUND, roundOf, withNewRound } from '../../../lessons/class/rounds';
import { selections } from '../../../lessons/class/selections';
import type { Course, Lesson } from '../../../lessons/format/model';
import type { CourseCheck } from '../class/course-check';
import { ASSIGNMENT, ASSIGNMENT_BYTES } from '../class/formats';
import { jobSchema } from '../jobs';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { spareRunner } from '../spare-runner';
import { serialize } from '../storage/format';
import { t } from './class-messages';

export const ofAssignment = z.object({ assignment: z.uuid() });
export const lessonIds = z
  .array(z.string())
  .min(1, { error: () => t('Pick a lesson.') })
  .max(ASSIGNMENT_LESSONS);

function toFile(file: AssignmentFile) {
  const text = serialize(ASSIGNMENT, file);
  if (Buffer.byteLength(text) > ASSIGNMENT_BYTES) {
    throw new Error(
      t('An assignment may hold up to {megabytes} MB. Pick fewer lessons.', { megabytes: ASSIGNMENT_BYTES / 1e6 }),
    );
  }
  const suffix = withholds(file) && file.audience !== 'learners' ? '-instructor' : '';
  return { id: file.id, name: `${fileStem(file.title)}${suffix}.seglab`, text };
}

export function teachingApi({ classroom, library, signals, jobs, newRunner }: Services, check: CourseCheck) {
  const withRunner = spareRunner(newRunner());
  const { shelf } = classroom;

  return {
    /** The lessons to pick from: this computer's, and those that only `assignment` carries. */
    'class.catalog': procedure(ofAssignment.partial(), async ({ assignment }) => {
      await classroom.demandInstructor();
      const here = await library.courses();
      const { courses: standing = [], versions = [] } = assignment ? await classroom.taught(assignment) : {};
      const all = [...here, ...standing, ...versions.map(({ course }) => course).reverse()];
      const present = new Set(here.flatMap(({ lessons }) => lessons));
      const firsts = <Item extends { id: string }>(items: Item[]): Item[] =>
        items.filter((item, at) => items.findIndex(({ id }) => id === item.id) === at);
      const courses = firsts(all).map(({ id, engine, title }) => {
        const lessons = firsts(all.filter((course) => course.id === id).flatMap((course) => course.lessons));
        const hasDrills = here.some((course) => course.id === id && library.skillsOf(course).length > 0);
        const round = hasDrills
          ? [{ ...ROUND, id: roundOf({ id }), engine, language: language(), carried: false, unwritten: true }]
          : [];
        const own = lessons.map((lesson) => ({ ...listed(lesson), carried: !present.has(lesson), unwritten: false }));
        return { id, title, lessons: firsts([...own, ...round]) };
      });
      const ids = new Set(courses.flatMap(({ lessons }) => lessons.map(({ id }) => id)));
      return { courses, selections: selections().filter(({ lessons }) => lessons.every((id) => ids.has(id))) };
    }),

    /** Resolves to the learners' file. */
    'class.issue': procedure(
      z.object({
        terms: termsSchema,
        lessons: lessonIds,
        reissue: z.uuid().optional(),
        job: jobSchema.default('issue'),
      }),
      ({ terms, lessons, reissue, job }) =>
        jobs.run(job, async (supervision) => {
          const { signal } = supervision;
          await classroom.demandInstructor();
          const courses = await check.readyCourses(lessons, reissue !== undefined, signal);
          const previous = reissue === undefined ? undefined : await classroom.taught(reissue);
          // A reissue keeps its round, since learners have answered it.
          const written = [
            ...courses.flatMap((course) => course.lessons),
            ...(previous?.versions ?? []).map(({ lesson }) => lesson),
          ];
          const rounds: Course[] = [];
          for (const course of courses) {
            if (!lessons.includes(roundOf(course)) || written.some(({ id }) => id === roundOf(course))) continue;
            const skills = library.skillsOf(course);
            rounds.push(await withRunner((runner) => withNewRound(runner, course, skills, lessons, supervision)));
          }
          const file = issueAssignment(terms, lessons, [...courses, ...rounds], previous);
          // The instructor's copy is the larger, and must fit too.
          toFile(file);
          const saved = toFile(learnersFile(file));
          await shelf.put(unpackAssignment(file));
          await shelf.amend(file.id, { teaching: true });
          await classroom.change(() => undefined);
          return saved;
        }),
    ),

    'class.assignmentFile': procedure(
      ofAssignment.extend({ audience: z.enum(['learners', 'instructor']).default('learners') }),
      async ({ assignment, audience }) => {
        const { file } = await classroom.taught(assignment);
        return toFile(audience === 'learners' ? learnersFile(file) : file);
      },
    ),

    /** Lists an assignment among the instructor's, or takes it off that list. */
    'class.teach': procedure(ofAssignment.extend({ teaching: z.boolean() }), async ({ assignment, teaching }) => {
      await classroom.demandInstructor();
      if (teaching && (await shelf.find(assignment))?.audience === 'learners') {
        throw new Error(t('learners’ file'));
      }
      await shelf.amend(assignment, { teaching });
      signals.changed('class');
    }),
  };
}

function listed({ id, engine, language, title, summary, minutes, steps }: Lesson) {
  return { id, engine, language, title, summary, minutes, questions: steps.filter(({ question }) => question).length };
}
