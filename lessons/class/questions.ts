// The questions of an assignment, through all its issues.
import type { Lesson, Step } from '../format/model';
import { editionOf, stepLogic } from '../grading/edition';
import type { Assignment, Span } from './assignment';
import { numberSteps, type NumberedStep } from './outline';

/** A question as a span of issues asked it. */
export interface Edition extends Span {
  /** What an attempt records. */
  id: string;
  lesson: Lesson;
  step: Step;
  seeded: boolean;
}

export interface SetQuestion extends NumberedStep {
  /** The oldest first. */
  editions: Edition[];
  /** The edition that is asked now. A withdrawn question has none. */
  current?: string;
}

/** A question that a reissue took out of its lesson follows that lesson's others, since its marks are kept. */
export function questionsOf({ courses, versions }: Assignment): SetQuestion[] {
  const numbers = new Map(numberSteps(courses).map(({ key, number }) => [key, number]));
  let withdrawn = 0;
  return courses
    .flatMap(({ lessons }) => lessons)
    .flatMap((lesson) => {
      const all = versions.filter((version) => version.lesson.id === lesson.id).flatMap(editionsIn);
      const asked = all.filter(({ lastIssue }) => lastIssue === Infinity);
      const ids = new Set([...asked, ...all].map(({ step }) => step.id));
      return [...ids].flatMap((id) => {
        const key = `${lesson.id}/${id}`;
        const editions = all.filter(({ step }) => step.id === id);
        return editions.slice(-1).map((latest) => {
          const current = asked.includes(latest) ? latest.id : undefined;
          const number = (current && numbers.get(key)) ?? `W${++withdrawn}`;
          return { key, number, lesson, step: latest.step, editions, current };
        });
      });
    });
}

function editionsIn({ lesson, firstIssue, lastIssue }: Assignment['versions'][number]): Edition[] {
  return lesson.steps
    .filter(({ question }) => question)
    .map((step) => {
      const seeded = JSON.stringify(stepLogic(lesson, step)).includes('{{seed}}');
      return { firstIssue, lastIssue, id: editionOf(lesson, step), lesson, step, seeded };
    });
}
