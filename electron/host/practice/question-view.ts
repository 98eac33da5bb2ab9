// What the page is told of a question, before and after its answer.
import { explanationOf, withShownComments } from '../../../lessons/format/figures';
import type { Labelled } from '../../../lessons/format/model';
import type { Picture } from '../../../lessons/format/schema';
import type { Prediction } from '../../../lessons/grading/answer';
import type { LoggedAnswer } from '../../../lessons/practice/log';
import type { Posed } from '../../../lessons/practice/pose';
import { toRunView, type RunView } from '../run-view';
import { toModelView, type ModelView } from '../step-view';
import { t } from '../study-messages';

/** It has nothing of the run but the given figures. */
export interface DrillQuestion {
  edition: string;
  title: string;
  body: string;
  sql?: string;
  question: string;
  /** Empty if a number is wanted. */
  options: Labelled[];
  tolerance: number;
  model: ModelView;
}

export interface DrillOutcome {
  given: LoggedAnswer['given'];
  right: boolean;
  observed: string | number;
  explanation: { text: string; figures: Record<string, string> };
  run: RunView;
  pictures: Picture[];
  /** The statement to draw, from 0. */
  pictured: number;
}

/** Two courses may each have a term, and no lesson is open to say whose is meant. */
function withOwnTerms({ drill }: Posed, text: string): string {
  return text.replace(/\]\(term:([^/)]+)\)/g, `](term:${drill.key.replace(/\/.*/, '')}/$1)`);
}

export function toQuestion(posed: Posed, edition: string): DrillQuestion {
  const { step } = posed.trial;
  const { title, body, question, options } = step.prose;
  return {
    edition,
    title,
    body: withOwnTerms(posed, body),
    sql: posed.drill.hideSql ? undefined : withShownComments(step.sql ?? '', step),
    question: withOwnTerms(posed, question),
    options,
    tolerance: step.question?.type === 'number' ? step.question.tolerance : 0,
    model: toModelView(posed.trial),
  };
}

/** Refuses what is no answer to this question. */
export function toPrediction({ trial: { step } }: Posed, given: string | number): Prediction {
  if (typeof given === 'number' && step.question?.type === 'number') return { type: 'number', value: given };
  const option = step.question?.type === 'choice' && step.prose.options.find(({ id }) => id === given);
  if (!option) throw new Error(t('That is no answer to this question.'));
  return { type: 'choice', option: option.id };
}

export function toOutcome(posed: Posed, { given, right }: LoggedAnswer): DrillOutcome {
  const { run, figures, right: answers } = posed.observation;
  const { lesson, step } = posed.trial;
  const explanation = explanationOf(lesson, step, figures);
  const [observed] = answers;
  const view = toRunView(run);
  const named = Number(figures.pictured) - 1;
  return {
    given,
    right,
    observed: observed?.type === 'number' ? observed.value : observed?.type === 'choice' ? observed.option : '',
    explanation: { ...explanation, text: withOwnTerms(posed, explanation.text) },
    run: view,
    pictures: step.show,
    pictured: view.statements[named]?.trace ? named : view.statements.findLastIndex(({ trace }) => trace),
  };
}
