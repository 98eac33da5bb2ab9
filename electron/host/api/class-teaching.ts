import { z } from 'zod';
import { ASSIGNMENT_LESSONS, issueAssignment, termsSchema, unpackAssignment } from '../../../lessons/class/assignment';
import type { AssignmentFile } from '../../../lessons/class/assignment';
import { fileStem } from '../../../lessons/class/hand-in';
import { SELECTIONS } from '../../../lessons/class/selections';
import type { Lesson } from '../../../lessons/format/model';
import { ASSIGNMENT, ASSIGNMENT_BYTES } from '../class/formats';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { serialize } from '../storage/format';

export const ofAssignment = z.object({ assignment: z.uuid() });
export const lessonIds = z.array(z.string()).min(1, 'Pick a lesson.').max(ASSIGNMENT_LESSONS);

function toFile(file: AssignmentFile) {
  const text = serialize(ASSIGNMENT, file);
  if (Buffer.byteLength(text) > ASSIGNMENT_BYTES) {
    throw new Error(`An assignment may hold up to ${ASSIGNMENT_BYTES / 1e6} MB. Pick fewer lessons.`);
  }
  return { id: file.id, name: `${fileStem(file.title)}.seglab`, text };
}

export function teachingApi({ classroom, library, signals }: Services) {
  const { shelf } = classroom;

  return {
    /** The lessons to pick from: this computer's, and those that only `assignment` carries. */
    'class.catalog': procedure(ofAssignment.partial(), async ({ assignment }) => {
      await classroom.demandInstructor();
      const all = [...(await library.courses()), ...(assignment ? (await shelf.take(assignment)).courses : [])];
      const firsts = <Item extends { id: string }>(items: Item[]): Item[] =>
        items.filter((item) => items.find(({ id }) => id === item.id) === item);
      const courses = firsts(all).map(({ id, title }) => {
        const lessons = firsts(all.filter((course) => course.id === id).flatMap((course) => course.lessons));
        return { id, title, lessons: lessons.map(listed) };
      });
      const ids = new Set(courses.flatMap(({ lessons }) => lessons.map(({ id }) => id)));
      return { courses, selections: SELECTIONS.filter(({ lessons }) => lessons.every((id) => ids.has(id))) };
    }),

    'class.issue': procedure(
      z.object({ terms: termsSchema, lessons: lessonIds, reissue: z.uuid().optional() }),
      async ({ terms, lessons, reissue }) => {
        await classroom.demandInstructor();
        const { course, faults } = (await library.authored()) ?? {};
        if (faults?.length && course?.lessons.some(({ id }) => lessons.includes(id))) {
          throw new Error(`“${course.title}” has a fault. Mend it first, under Class → Write lessons.`);
        }
        const previous = reissue === undefined ? undefined : await shelf.take(reissue);
        const file = issueAssignment(terms, lessons, await library.courses(), previous);
        const saved = toFile(file);
        await shelf.put(unpackAssignment(file));
        await shelf.amend(file.id, { teaching: true });
        await classroom.change(() => undefined);
        return saved;
      },
    ),

    'class.assignmentFile': procedure(ofAssignment, async ({ assignment }) => {
      await classroom.demandInstructor();
      return toFile((await shelf.take(assignment)).file);
    }),

    /** Lists an assignment among the instructor's, or takes it off that list. */
    'class.teach': procedure(ofAssignment.extend({ teaching: z.boolean() }), async ({ assignment, teaching }) => {
      await classroom.demandInstructor();
      await shelf.amend(assignment, { teaching });
      signals.changed('class');
    }),
  };
}

function listed({ id, title, summary, minutes, steps }: Lesson) {
  return { id, title, summary, minutes, questions: steps.filter(({ question }) => question).length };
}
