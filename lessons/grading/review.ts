// A step that is opened again. No figure is stored, so its answer is run once more, and the step may have changed since.
import { lastTrace } from '../../engine/runtime/run';
import { planNodes } from '../../engine/trace/tree';
import type { Prediction } from './answer';
import { editionOf } from './edition';
import { isTask } from './grade';
import { gradePrediction, type Observation } from './prediction';
import { reviewedAttempt, settlingAttempt, type Attempt, type StepRecord } from './record';
import type { Trial } from './trial';

/** What a record says of the step as it now stands, before anything is run. */
interface Recollection {
  /** The answers that a review may show, best first. A prediction of another edition would give this one's answer away. */
  attempts: Attempt[];
  /** The step's experiment has been shown, with no answer to go with it. */
  shown: boolean;
  /** The step's mark is for another edition. */
  changed: boolean;
}

export function recollect({ lesson, step }: Trial, record: StepRecord): Recollection {
  const { question } = step;
  const { attempts, revealed, revealedEdition, seen } = record;
  if (!question) return { attempts: [], shown: seen, changed: false };
  const edition = editionOf(lesson, step);
  const isOfType = ({ answer }: Attempt): boolean => answer.type === question.type;
  const isCurrent = (attempt: Attempt): boolean => isOfType(attempt) && (attempt.edition ?? edition) === edition;
  const settling = settlingAttempt(record);
  const marked = settling && ('sql' in settling.answer ? reviewedAttempt(record) : settling);
  const changed = revealed ? (revealedEdition ?? edition) !== edition : marked !== undefined && !isCurrent(marked);
  const fit = isTask(question)
    ? attempts.filter((attempt) => attempt.correct && isOfType(attempt)).slice(-1)
    : attempts.filter((attempt) => (attempt === settling ? isCurrent(attempt) : attempt.edition === edition));
  return { attempts: fit, shown: revealed && !changed && !isTask(question), changed };
}

/** An edition does not tell of a change in the engine, and an answer from before version 3 has none. */
export function isBorneOut(trial: Trial, observation: Observation, { answer, correct }: Attempt): boolean {
  if ('sql' in answer || !canBeGiven(trial, observation, answer)) return false;
  return gradePrediction(trial, observation, answer).correct === correct;
}

function canBeGiven({ step }: Trial, { run, right: [right] }: Observation, given: Prediction): boolean {
  const trace = lastTrace(run);
  switch (given.type) {
    case 'choice':
      return step.prose.options.some(({ id }) => id === given.option);
    case 'number':
      return true;
    case 'node':
      return trace !== undefined && planNodes(trace.root).some(({ id }) => id === given.node);
    case 'place': {
      const placed = given.cards.filter(({ worker }) => trace?.workers.some(({ id }) => id === worker));
      return right?.type === 'place' && right.cards.every(({ label }) => placed.some((card) => card.label === label));
    }
  }
}
