import type { Course, Lesson, Step } from '../format/model';

export interface NumberedStep {
  /** `course/lesson/step`. */
  key: string;
  /** What an instructor calls out: "2.3" is the third step of a course's second lesson, as learners see them. */
  number: string;
  lesson: Lesson;
  step: Step;
}

export function numberSteps(courses: Course[]): NumberedStep[] {
  return courses.flatMap(({ lessons }) =>
    lessons.flatMap((lesson, place) =>
      lesson.steps.map((step, at) => ({
        key: `${lesson.id}/${step.id}`,
        number: `${place + 1}.${at + 1}`,
        lesson,
        step,
      })),
    ),
  );
}
