// Makes a question by running it. Only a seed whose answer is clear, and whose explanation is true, is asked.
import { SetupError, type Runner } from '../../engine/runtime/runner';
import type { Supervision } from '../../engine/runtime/supervision';
import type { Prediction } from '../grading/answer';
import { agrees, rightAnswers, type Observation } from '../grading/prediction';
import { withOtherOptimizer } from '../grading/state';
import { LessonFault, Trial } from '../grading/trial';
import { t } from './messages';
import { DrillFault, type Drill, type Path } from './model';
import { drillStep } from './step';

export interface Posed {
  drill: Drill;
  seed: number;
  /** Its step has the given figures filled in. */
  trial: Trial;
  observation: Observation;
}

/** Why a seed is passed over. */
export type Rejection = 'guard' | 'optimizers';

const NO_VARIATION = { seed: 0, secret: [] };
const ATTEMPTS = 20;
/** Far enough that questions which start from seeds in a row never end on the same one. */
const STRIDE = 1009;
/** The other optimizer's number may use up this share of the tolerance. */
const OTHER_OPTIMIZERS_SHARE = 0.1;

/** Throws a DrillFault if the drill does not work on this seed. */
export async function trySeed(
  runner: Runner,
  drill: Drill,
  seed: number,
  supervision?: Supervision,
): Promise<Posed | Rejection> {
  const trialWith = (given?: Record<string, string>): Trial => {
    const { lesson, step } = drillStep(drill, seed, given);
    return new Trial(runner, lesson, step, NO_VARIATION, supervision);
  };
  try {
    const observation = await examine(trialWith(), drill);
    if (typeof observation === 'string') return observation;
    return { drill, seed, trial: trialWith(observation.figures), observation };
  } catch (error) {
    if (error instanceof LessonFault) throw new DrillFault(drill.locate(pathIn(drill, error.path)), error.message);
    if (!(error instanceof SetupError)) throw error;
    const { error: cause, text } = error.failed;
    throw new DrillFault(
      drill.locate(['setup']),
      t('{error} in: {statement}', { error: cause?.message ?? '', statement: text.trim().slice(0, 200) }),
    );
  }
}

/** The first question from `seed` on that can be asked. The same seed always leads to the same one. */
export async function pose(runner: Runner, drill: Drill, seed: number, supervision?: Supervision): Promise<Posed> {
  let fault = new DrillFault(
    drill.locate(['guards']),
    t('{seeds} seeds in a row were passed over', { seeds: ATTEMPTS }),
  );
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      const posed = await trySeed(runner, drill, seed + attempt * STRIDE, supervision);
      if (typeof posed !== 'string') return posed;
    } catch (error) {
      // `verify` reports such a seed. A learner is better served by another.
      if (!(error instanceof DrillFault) || attempt >= ATTEMPTS / 4) throw error;
      fault = error;
    }
  }
  throw fault;
}

async function examine(trial: Trial, drill: Drill): Promise<Observation | Rejection> {
  const { step } = trial;
  const run = await trial.runOwn(['sql'], step.sql ?? '');
  const claims = step.claims.map((sql, at) => ({ path: ['claims', at], sql }));
  const results = await trial.measure(claims, run);
  const failing = results.findIndex((one) => one instanceof LessonFault || one.rows.join() !== 't');
  const failure = results[failing];
  if (failure instanceof LessonFault) throw failure;
  if (failure && failing < drill.guards.length) return 'guard';
  const right = await rightAnswers(trial, run);
  // Measured now, while the runner has this database.
  const { figures, faults } = await trial.figures(run);
  if (drill.engine === 'greenplum' && drill.optimizer === undefined && !(await holdsUnderOther(trial, right)))
    return 'optimizers';
  if (failure)
    throw new LessonFault(
      ['claims', failing],
      t('the claim gives {rows}, not true', { rows: JSON.stringify(failure.rows.slice(0, 3)) }),
    );
  if (faults[0]) throw faults[0];
  return { run, figures, right };
}

async function holdsUnderOther({ runner, lesson, step, supervision }: Trial, right: Prediction[]): Promise<boolean> {
  const other = new Trial(runner, lesson, withOtherOptimizer(lesson, step), NO_VARIATION, supervision);
  const run = await other.runOwn(['sql'], step.sql ?? '');
  const [theirs] = await rightAnswers(other, run).catch((error: unknown) => {
    // Its plan is one that the options do not describe.
    if (error instanceof LessonFault) return [];
    throw error;
  });
  const tolerance = step.question?.type === 'number' ? step.question.tolerance * OTHER_OPTIMIZERS_SHARE : 0;
  return theirs !== undefined && right.every((own) => agrees(theirs, own, tolerance));
}

/** A step keeps the guards among its claims, and the given figures among the others. */
function pathIn({ guards, given }: Drill, path: Path): Path {
  const [key, at = ''] = path;
  if (key === 'claims' && typeof at === 'number')
    return at < guards.length ? ['guards', at] : [key, at - guards.length];
  return key === 'figures' && Object.hasOwn(given, at) ? ['given', at] : path;
}
