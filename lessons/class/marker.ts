// Runs handed-in answers again, and remembers what came of each.
import { planNodes } from '../../engine/trace/tree';
import { lastTrace } from '../../engine/runtime/run';
import type { Runner } from '../../engine/runtime/runner';
import type { Supervision } from '../../engine/runtime/supervision';
import { Stopped } from '../../engine/runtime/turns';
import type { Answer, Prediction, TaskAnswer } from '../grading/answer';
import { isTask } from '../grading/grade';
import type { Lesson, Step } from '../format/model';
import { gradePrediction, observe, type Observation } from '../grading/prediction';
import type { Task } from '../format/schema';
import type { Variation } from '../grading/state';
import { gradeTask, runSolution } from '../grading/task';
import { Trial } from '../grading/trial';

/** One answer to one step on one data set. Learners who gave the same answer share it. */
export interface Case {
  key: string;
  /** Names the step's logic. */
  logic: string;
  lesson: Lesson;
  step: Step;
  variation: Variation;
  answer: Answer;
}

export interface Verdict {
  /** `endless` ran out of time or memory. `ungraded` met a fault in the lesson or the lab. */
  outcome: 'right' | 'wrong' | 'endless' | 'ungraded';
  /** Markdown: the prediction in words, or the first demand that a task's answer does not meet. */
  text: string;
  detail?: string;
}

export const ANSWER_SECONDS = 10;
/** An answer may always take this many times as long as the solution, so that a slow computer fails nobody. */
const SOLUTION_TIMES = 5;
const SPARE_VERDICTS = 5000;
const DETAIL_CHARACTERS = 300;
const OVER_LIMIT = /ran past the limit|needed more than the limit/;

export class Marker {
  /** How many answers have been run. */
  marked = 0;
  private readonly verdicts = new Map<string, Verdict>();
  private readonly solutionSeconds = new WeakMap<Task, number>();
  private observed?: { of: string; observation: Observation };

  constructor(
    private readonly runner: Runner,
    private readonly seconds = ANSWER_SECONDS,
  ) {}

  verdict({ key }: Case): Verdict | undefined {
    return this.verdicts.get(key);
  }

  async mark(one: Case): Promise<void> {
    const trial = new Trial(this.runner, one.lesson, one.step, one.variation);
    const { question } = one.step;
    let verdict: Verdict = { outcome: 'wrong', text: 'It answers another kind of question.' };
    try {
      if (!('sql' in one.answer)) verdict = await this.markPrediction(trial, one.logic, one.answer);
      else if (isTask(question)) verdict = await this.markTask(trial, question, one.answer);
    } catch (error) {
      if (error instanceof Stopped) throw error;
      verdict = { outcome: 'ungraded', text: 'It could not be graded.', detail: (error as Error).message };
    }
    this.marked++;
    this.verdicts.set(one.key, { ...verdict, detail: verdict.detail?.slice(0, DETAIL_CHARACTERS) });
  }

  /** Bounds the memory: beside the verdicts in use, only the latest few are kept. */
  retain(inUse: Set<string>): void {
    const spare = [...this.verdicts.keys()].filter((key) => !inUse.has(key));
    for (const key of spare.slice(0, -SPARE_VERDICTS)) this.verdicts.delete(key);
  }

  /** Gives another chance to answers that a busy computer may have failed. */
  forgetUnfinished(): void {
    for (const [key, { outcome }] of this.verdicts) {
      if (outcome === 'endless' || outcome === 'ungraded') this.verdicts.delete(key);
    }
  }

  private async markPrediction(trial: Trial, logic: string, given: Prediction): Promise<Verdict> {
    const of = JSON.stringify([logic, trial.variation]);
    if (this.observed?.of !== of) this.observed = { of, observation: await observe(trial) };
    const { observation } = this.observed;
    const { correct } = gradePrediction(trial, observation, given);
    return { outcome: correct ? 'right' : 'wrong', text: inWords(trial.step, observation, given) };
  }

  private async markTask(patient: Trial, task: Task, answer: TaskAnswer): Promise<Verdict> {
    const seconds = await this.timeLimit(patient, task);
    const endless: Verdict = { outcome: 'endless', text: 'It does not end within the limits of time and memory.' };
    const supervision = limitScripts(seconds);
    const trial = new Trial(this.runner, patient.lesson, patient.step, patient.variation, supervision);
    try {
      const unmet = (await gradeTask(trial, task, answer)).checks.find(({ holds }) => !holds);
      if (!unmet) return { outcome: 'right', text: '' };
      if (OVER_LIMIT.test(unmet.detail ?? '')) return endless;
      return { outcome: 'wrong', text: `Not met: ${unmet.text}`, detail: unmet.detail };
    } catch (error) {
      if (supervision.signal?.aborted) return endless;
      throw error;
    }
  }

  private async timeLimit(trial: Trial, task: Task): Promise<number> {
    if (!this.solutionSeconds.has(task)) {
      await trial.run('');
      const started = performance.now();
      await runSolution(trial, task);
      this.solutionSeconds.set(task, (performance.now() - started) / 1000);
    }
    return Math.ceil(Math.max(this.seconds, SOLUTION_TIMES * (this.solutionSeconds.get(task) ?? 0)));
  }
}

/** The runner limits each statement. This also stops a script of many slow ones. */
function limitScripts(seconds: number): Supervision {
  const controller = new AbortController();
  let started = 0;
  return {
    seconds,
    signal: controller.signal,
    onProgress({ phase, done }) {
      if (phase !== 'running') return;
      if (done === 0) started = performance.now();
      else if (performance.now() - started > seconds * 1000) controller.abort();
    },
  };
}

function inWords({ prose }: Step, { run }: Observation, given: Prediction): string {
  const trace = lastTrace(run);
  switch (given.type) {
    case 'choice':
      return prose.options.find(({ id }) => id === given.option)?.text ?? 'An option that the question does not have';
    case 'number':
      return given.value.toLocaleString('en', { maximumFractionDigits: 10 });
    case 'node':
      return (trace && planNodes(trace.root).find(({ id }) => id === given.node)?.label) ?? `Node ${given.node}`;
    case 'place':
      return given.cards
        .map(({ label, worker }) => `${label} on ${trace?.workers.find(({ id }) => id === worker)?.name ?? worker}`)
        .sort()
        .join(', ')
        .slice(0, DETAIL_CHARACTERS);
  }
}
