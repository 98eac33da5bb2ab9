import { sum } from '../../engine/trace/figures';
import type { Board } from './board';
import { earnsMark } from './sheet';

interface Stake {
  lesson: string;
  marks: number;
  /** How many learners have any of those marks. */
  learners: number;
}

/** What the hand-ins on a board would lose with each lesson. */
export function stakesOf({ questions, rows }: Board): { handIns: number; lessons: Stake[] } {
  const graded = rows.filter(({ totals }) => totals);
  const lessons = [...new Set(questions.map(({ lesson }) => lesson.id))].map((lesson) => {
    const each = graded.map(
      ({ cells }) => cells.filter(({ status }, at) => questions[at]?.lesson.id === lesson && earnsMark(status)).length,
    );
    return { lesson, marks: sum(each), learners: each.filter(Boolean).length };
  });
  return { handIns: graded.length, lessons };
}
