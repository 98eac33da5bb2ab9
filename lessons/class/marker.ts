// Runs handed-in answers again, and remembers what came of each.
import { language } from '../../engine/trace/language/language';
import { planNodes } from '../../engine/trace/tree';
import { decimal } from '../../engine/trace/wording/numbers';
import { lastTrace } from '../../engine/runtime/run';
import type { Runner } from '../../engine/runtime/runner';
import type { Supervision } from '../../engine/runtime/supervision';
import { Stopped } from '../../engine/runtime/turns';
import type { Answer, Prediction, TaskAnswer } from '../grading/answer';
import { isTask } from '../grading/grade';
import { shownValue } from '../format/figures';
import type { Lesson, Step } from '../format/model';
import { gradePrediction, observe, type Observation } from '../grading/prediction';
import type { Task } from '../format/schema';
import type { Variation } from '../grading/state';
import { gradeTask, runSolution } from '../grading/task';
import { Trial } from '../grading/trial';
import { t } from './board-messages';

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

/** A verdict as it is remembered. Its outcome holds in every language. */
interface Finding {
  outcome: Verdict['outcome'];
  text: (asked: Pick<Case, 'lesson' | 'step'>) => string;
  detail?: string;
  /** Set where the words came from the run, so that only another run can put them in another language. */
  wording?: string;
}

export const ANSWER_SECONDS = 10;
/** An answer may always take this many times as long as the solution, so that a slow computer fails nobody. */
const SOLUTION_TIMES = 5;
const SPARE_VERDICTS = 5000;
const DETAIL_CHARACTERS = 300;

const RIGHT: Finding = { outcome: 'right', text: () => '' };
const ENDLESS: Finding = { outcome: 'endless', text: () => t('It does not end within the limits of time and memory.') };

const wordingOf = ({ prose }: Step): string => JSON.stringify([language(), prose.conditions]);

export class Marker {
  /** How many answers have been run. */
  marked = 0;
  private readonly verdicts = new Map<string, Finding>();
  private readonly solutionSeconds = new WeakMap<Task, number>();
  private observed?: { of: string; observation: Observation };

  constructor(
    private readonly runner: Runner,
    private readonly seconds = ANSWER_SECONDS,
  ) {}

  verdict(one: Case): Verdict | undefined {
    const found = this.verdicts.get(one.key);
    return (
      found && { outcome: found.outcome, text: found.text(one), detail: found.detail?.slice(0, DETAIL_CHARACTERS) }
    );
  }

  isMarked({ key }: Case): boolean {
    return this.verdicts.has(key);
  }

  /** Whether the verdict's words are from before a change of the language, or of the lesson's text. */
  isMisworded({ key, step }: Case): boolean {
    const wording = this.verdicts.get(key)?.wording;
    return wording !== undefined && wording !== wordingOf(step);
  }

  /** An answer that has a verdict is run only for its words, and keeps its outcome. */
  async mark(one: Case): Promise<void> {
    const wording = wordingOf(one.step);
    const found = await this.run(one);
    const known = this.verdicts.get(one.key);
    this.marked++;
    if (known && known.outcome !== found.outcome) this.verdicts.set(one.key, { ...known, wording });
    // A language that changed during the run has left its words in two.
    else this.verdicts.set(one.key, found.wording && found.wording !== wording ? { ...found, wording: '' } : found);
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

  private async run({ logic, lesson, step, variation, answer }: Case): Promise<Finding> {
    const trial = new Trial(this.runner, lesson, step, variation);
    try {
      if (!('sql' in answer)) return await this.markPrediction(trial, logic, answer);
      if (isTask(step.question)) return await this.markTask(trial, step.question, answer);
      return { outcome: 'wrong', text: () => t('It answers another kind of question.') };
    } catch (error) {
      if (error instanceof Stopped) throw error;
      const detail = (error as Error).message;
      return { outcome: 'ungraded', text: () => t('It could not be graded.'), detail, wording: wordingOf(step) };
    }
  }

  private async markPrediction(trial: Trial, logic: string, given: Prediction): Promise<Finding> {
    const of = JSON.stringify([logic, trial.variation]);
    if (this.observed?.of !== of) this.observed = { of, observation: await observe(trial) };
    const { observation } = this.observed;
    const { correct } = gradePrediction(trial, observation, given);
    return { outcome: correct ? 'right' : 'wrong', text: inWords(given, namesIn(observation)) };
  }

  private async markTask(patient: Trial, task: Task, answer: TaskAnswer): Promise<Finding> {
    const seconds = await this.timeLimit(patient, task);

    const supervision = limitScripts(seconds);
    const trial = new Trial(this.runner, patient.lesson, patient.step, patient.variation, supervision);
    try {
      const unmet = (await gradeTask(trial, task, answer)).checks.find(({ holds }) => !holds);
      if (!unmet) return RIGHT;
      if (unmet.halt === 'time' || unmet.halt === 'memory') return ENDLESS;
      return { outcome: 'wrong', text: notMet(unmet.text), detail: unmet.detail, wording: wordingOf(trial.step) };
    } catch (error) {
      if (supervision.signal?.aborted) return ENDLESS;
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

function notMet(demand: string): Finding['text'] {
  return () => t('Not met: {demand}', { demand });
}

/** By id. A verdict is kept for long, and must not hold on to its whole run. */
type Names = Record<'nodes' | 'workers', Map<number, string>>;

function namesIn({ run }: Observation): Names {
  const trace = lastTrace(run);
  return {
    nodes: new Map(trace && planNodes(trace.root).map(({ id, label }) => [id, label])),
    workers: new Map(trace?.workers.map(({ id, name }) => [id, name])),
  };
}

function inWords(given: Prediction, { nodes, workers }: Names): Finding['text'] {
  return ({ lesson, step }) => {
    switch (given.type) {
      case 'choice':
        return (
          step.prose.options.find(({ id }) => id === given.option)?.text ??
          t('An option that the question does not have')
        );
      case 'number':
        return decimal(given.value, { maximumFractionDigits: 10 });
      case 'node':
        return nodes.get(given.node) ?? t('Node {node}', { node: given.node });
      case 'place':
        return given.cards
          .map(({ label, worker }) =>
            t('{label} on {worker}', { label: shownValue(label, lesson, step), worker: workers.get(worker) ?? worker }),
          )
          .sort()
          .join(', ')
          .slice(0, DETAIL_CHARACTERS);
    }
  };
}
