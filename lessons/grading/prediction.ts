// Predictions: the right answer is whatever the step's experiment shows.
import { planNodes } from '../../engine/trace/tree';
import type { PlanNode, Trace, Worker } from '../../engine/trace/trace';
import { lastTrace, type Run } from '../../engine/runtime/run';
import { shownValue } from '../format/figures';
import type { Grade, Prediction } from './answer';
import { t } from './messages';
import { LessonFault, type Trial } from './trial';

export interface Observation {
  run: Run;
  figures: Record<string, string>;
  /** Every answer that the run bears out. Empty for a step with no question. */
  right: Prediction[];
}

/** A row to place. An answer names it by its `label`, in any language. */
export interface Card {
  label: string;
  text: string;
}

/** What a learner needs in order to answer, without the answer. */
export type Prompt = { type: 'place'; cards: Card[]; workers: Worker[] } | { type: 'node'; trace: Trace };

const ANSWER = ['question', 'answer'];

export async function observe(trial: Trial): Promise<Observation> {
  const run = await trial.runOwn(['sql'], trial.step.sql ?? '');
  const { figures, faults } = await trial.figures(run);
  if (faults[0]) throw faults[0];
  return { run, figures, right: await rightAnswers(trial, run) };
}

export async function rightAnswers(trial: Trial, run: Run): Promise<Prediction[]> {
  const { question, prose } = trial.step;
  if (!question || !('answer' in question)) return [];
  const rows = await trial.rows({ path: ANSWER, sql: question.answer }, run);
  const values = rows.map(([value]) => value ?? '');
  const demand = (holds: boolean, what: string): void => {
    if (!holds)
      throw new LessonFault(
        ANSWER,
        t('the answer must give {what}, not {rows}', { what, rows: JSON.stringify(rows).slice(0, 200) }),
      );
  };
  switch (question.type) {
    case 'choice':
      demand(values.length === 1 && prose.options.some(({ id }) => id === values[0]), t('the id of one option'));
      return values.map((option) => ({ type: 'choice', option }));
    case 'number':
      demand(values.length === 1 && Number.isFinite(parseFloat(values[0] ?? '')), t('one number'));
      return values.map((value) => ({ type: 'number', value: Number(value) }));
    case 'node': {
      const ids = planNodes(askedTrace(run).root).map(({ id }) => String(id));
      demand(values.length > 0 && values.every((id) => ids.includes(id)), t('nodes of the last plan'));
      return values.map((id) => ({ type: 'node', node: Number(id) }));
    }
    case 'place': {
      const workers = segmentsOf(run).map(({ id }) => String(id));
      const placed = rows.every(([, worker]) => workers.includes(worker ?? ''));
      demand(
        values.length > 0 && new Set(values).size === values.length && placed,
        t('distinct labels, each with a worker'),
      );
      return [
        { type: 'place', cards: rows.map(([label, worker]) => ({ label: label ?? '', worker: Number(worker) })) },
      ];
    }
  }
}

export function gradePrediction(trial: Trial, { run, figures, right }: Observation, given: Prediction): Grade {
  const { question } = trial.step;
  const match = right.find((answer) => agrees(given, answer, question?.type === 'number' ? question.tolerance : 0));
  return { correct: match !== undefined, observed: match ?? right[0], checks: [], figures, run };
}

export function agrees(given: Prediction, right: Prediction, tolerance: number): boolean {
  if (given.type === 'number' && right.type === 'number') {
    return Math.abs(given.value - right.value) <= Math.abs(right.value) * tolerance + 1e-9;
  }
  if (given.type === 'place' && right.type === 'place') {
    const placed = new Map(given.cards.map(({ label, worker }) => [label, worker]));
    return right.cards.every(({ label, worker }) => placed.get(label) === worker);
  }
  if (given.type === 'node' && right.type === 'node') return given.node === right.node;
  return given.type === 'choice' && right.type === 'choice' && given.option === right.option;
}

/** `observed` saves running the experiment again. */
export async function promptFor(trial: Trial, observed?: Observation): Promise<Prompt | undefined> {
  const { question } = trial.step;
  if (question?.type !== 'place' && question?.type !== 'node') return undefined;
  const { run, right } = observed ?? (await observe(trial));
  if (question.type === 'node') {
    const trace = askedTrace(run);
    const { engine, workers, optimizer } = trace;
    const executed = trace.executed && question.actuals;
    return {
      type: 'node',
      trace: { engine, workers, optimizer, executed, root: bare(trace.root, executed) },
    };
  }
  const labels = right.flatMap((answer) => (answer.type === 'place' ? answer.cards.map(({ label }) => label) : []));
  // The run's own order would give the placement away.
  return {
    type: 'place',
    cards: labels
      .sort(new Intl.Collator('en', { numeric: true }).compare)
      .map((label) => ({ label, text: shownValue(label, trial.lesson, trial.step) })),
    workers: segmentsOf(run),
  };
}

/** A node without the planner's reasons, which would answer the question. */
function bare({ alternatives, actual, exchange, children, ...node }: PlanNode, executed: boolean): PlanNode {
  return {
    ...node,
    actual: executed ? actual : undefined,
    exchange: exchange && {
      ...exchange,
      reason: undefined,
      sample: undefined,
      flows: executed ? exchange.flows : undefined,
    },
    children: children.map((child) => bare(child, executed)),
  };
}

export function askedTrace(run: Run): Trace {
  const trace = lastTrace(run);
  if (!trace) throw new LessonFault(['sql'], t('the question needs a statement that has a plan'));
  return trace;
}

function segmentsOf(run: Run): Worker[] {
  return askedTrace(run).workers.filter(({ id }) => id >= 0);
}
