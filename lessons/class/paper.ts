// What a printed step needs from runs: all that the screen shows before the answer and, for an instructor, the answer.
import type { TableInfo } from '../../engine/core/session';
import { lastTrace } from '../../engine/runtime/run';
import type { Trace } from '../../engine/trace/trace';
import { isCase } from '../format/cases';
import { explanationOf } from '../format/figures';
import type { Prediction } from '../grading/answer';
import { openCase } from '../grading/case';
import { isTask } from '../grading/grade';
import { observe, promptFor, type Prompt } from '../grading/prediction';
import type { Score } from '../grading/score';
import { causeIn } from '../grading/secrets';
import { withSeed } from '../grading/state';
import type { Trial } from '../grading/trial';

export interface Paper {
  /** As they are before the step's SQL runs. */
  tables?: TableInfo[];
  prompt?: Prompt;
  /** The starter's plan, in a task that is about reading it. */
  starter?: Trace;
  /** A case's workload as it stands: its measures, and each statement's plan. */
  work?: Score;
  answer?: { right: Prediction[]; explanation: string; figures: Record<string, string> };
  /** Why the step could not be run. */
  problem?: string;
}

export async function paperFor(trial: Trial, { answers }: { answers: boolean }): Promise<Paper> {
  const { show, question } = trial.step;
  if (isCase(question)) {
    const { run, score } = await openCase(trial, question);
    return { tables: run?.tables, work: score };
  }
  const tables = show.includes('tables') ? (await trial.run('')).tables : undefined;
  if (isTask(question)) return { tables, starter: await starterPlan(trial) };
  const observed = answers && question ? await observe(trial) : undefined;
  const prompt = await promptFor(trial, observed);
  if (!observed) return { tables, prompt };
  const { text: explanation, figures } = explanationOf(trial.lesson, trial.step, observed.figures);
  return { tables, prompt, answer: { right: observed.right, figures, explanation } };
}

async function starterPlan(trial: Trial): Promise<Trace | undefined> {
  const { step, start, variation } = trial;
  // Any other task's starter tends to be an earlier prediction's experiment. Under a secret, a plan is the answer.
  const secret = 'secretBugs' in start.options || causeIn(variation.secret, step);
  if (!step.sql || step.show.join() !== 'plan' || secret) return undefined;
  return lastTrace(await trial.run(withSeed(step.sql, variation), start, 0));
}
