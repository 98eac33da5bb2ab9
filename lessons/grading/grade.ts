import type { Answer, Grade } from './answer';
import { t } from './messages';
import { gradePrediction, observe } from './prediction';
import type { Question, Task } from '../format/schema';
import { gradeTask } from './task';
import type { Keep, Trial } from './trial';

export function isTask(question: Question | undefined): question is Task {
  return question?.type === 'sql' || question?.type === 'verdict';
}

/** Grades by running, always from the step's own start. `keep` gets the database that a task's answer has left. */
export async function grade(trial: Trial, answer: Answer, keep?: Keep): Promise<Grade> {
  const { question } = trial.step;
  if (question?.type === answer.type) {
    if (!('sql' in answer)) return gradePrediction(trial, await observe(trial), answer);
    if (isTask(question)) return gradeTask(trial, question, answer, { keep });
  }
  throw new Error(t('The step "{step}" takes no {type} answer.', { step: trial.step.id, type: answer.type }));
}
