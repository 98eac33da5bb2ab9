// Lessons laid out from end to end, for the handout and for the presenter's notes. It holds no measured answer.
import type { OptimizerName } from '../../engine/trace/optimizers';
import { isTask } from '../grading/grade';
import { isCase } from '../format/cases';
import { withShownComments } from '../format/figures';
import type { Course, Labelled, Lesson } from '../format/model';
import type { Question } from '../format/schema';
import { optimizerOf, solutionFor, withSeed, type Variation } from '../grading/state';
import { numberSteps } from './outline';

export interface ScriptStep {
  key: string;
  number: string;
  title: string;
  body: string;
  sql?: string;
  question?: { type: Question['type']; text: string; options: Labelled[]; conditions: Labelled[] };
  /** What the check runs after a task's answer. */
  afterwards?: string;
  /** The step's own optimizer, if the other one would give other Motions. */
  goesBy?: OptimizerName;
  hints: string[];
  solution?: string;
  notes: string;
}

export interface ScriptLesson {
  id: string;
  course: string;
  /** Of its prose. */
  language: string;
  number: number;
  title: string;
  summary: string;
  minutes: number;
  notes: string;
  steps: ScriptStep[];
}

export function layOut(
  course: Course,
  variationOf: (lesson: Lesson) => Variation,
  { solutions }: { solutions: boolean },
): ScriptLesson[] {
  const numbered = numberSteps([course]);
  return course.lessons.map((lesson, at) => {
    const steps = numbered
      .filter((entry) => entry.lesson === lesson)
      .map(({ key, number, step }): ScriptStep => {
        const { sql, question, prose } = step;
        const filled = (script?: string): string | undefined =>
          script && withShownComments(withSeed(script, variationOf(lesson)), step).trim();
        const { title, body, options, conditions, hints, notes } = prose;
        return {
          ...{ key, number, title, body, hints, notes },
          // Where all of a case is fixed, its starter is only a copy of that.
          sql: isCase(question) ? filled(question.query) : filled(step.hideSql ? undefined : sql),
          goesBy: step.optimizers === 'differ' ? optimizerOf(lesson, step) : undefined,
          question: question && { type: question.type, text: prose.question, options, conditions },
          afterwards: question?.type === 'sql' ? filled(question.afterwards) : undefined,
          solution:
            solutions && isTask(question) ? filled(solutionFor(step, question, variationOf(lesson))) : undefined,
        };
      });
    const { id, language, title, summary, minutes, notes } = lesson;
    return { id, course: course.title, language, number: at + 1, title, summary, minutes, notes, steps };
  });
}
