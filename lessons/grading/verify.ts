// Replays a lesson as its learners would, so that its text and the engine cannot drift apart.
import { SetupError, type Runner } from '../../engine/runtime/runner';
import { isCase } from '../format/cases';
import { isTask } from './grade';
import type { Fault, Lesson } from '../format/model';
import { observe } from './prediction';
import type { Task } from '../format/schema';
import { causeIn, everySecret } from './secrets';
import { unseenState, withSeed } from './state';
import { runSolution } from './task';
import { failureText, LessonFault, Trial } from './trial';
import { verifyAllowance } from './verify-allowance';
import { verifyCase } from './verify-case';
import { t } from './verify-messages';
import { verifyOtherOptimizer } from './verify-optimizers';
import { verifyClaims, verifyListed, verifyRespelled, verifyTrespasses } from './verify-task';

interface Depth {
  /** Also tries answers that are made from the listed ones. What those find depends on neither seed nor secret. */
  thorough: boolean;
  warn: (weakness: LessonFault) => void;
}

/** `onWarning` gets what is no fault in a course of format 1, yet lets a wrong answer pass. */
export async function verifyLesson(
  runner: Runner,
  lesson: Lesson,
  seeds: number[],
  onWarning?: (warning: Fault) => void,
): Promise<Fault[]> {
  const faults: Fault[] = [];
  const seeded = JSON.stringify([lesson.setup, lesson.unseen, lesson.steps]).includes('{{seed}}');
  for (const seed of seeded ? seeds : seeds.slice(0, 1)) {
    for (const [at, step] of lesson.steps.entries()) {
      for (const [draw, secret] of everySecret(lesson, step).entries()) {
        const trial = new Trial(runner, lesson, step, { seed, secret });
        const drawn = causeIn(secret, step)?.id;
        const inContext = (fault: string): string =>
          t('inContext', { step: step.id, drawn: String(drawn !== undefined), cause: drawn ?? '', seed, fault });
        const located = ({ path, message }: LessonFault): Fault => ({
          ...lesson.locate(['steps', at, ...path]),
          cause: inContext(message),
        });
        const depth: Depth = {
          thorough: seed === seeds[0] && draw === 0,
          warn: (weakness) => onWarning?.(located(weakness)),
        };
        try {
          faults.push(...(await verifyStep(trial, depth)).map(located));
        } catch (error) {
          if (!(error instanceof SetupError)) throw error;
          const cause = inContext(failureText(error.failed));
          faults.push({ ...lesson.locate(setupPath(trial, at, error.script)), cause });
        }
      }
    }
    // Other seeds would mostly repeat the same faults.
    if (faults.length > 0) break;
  }
  return faults;
}

function setupPath({ lesson, step, variation }: Trial, at: number, script: string): (string | number)[] {
  const is = (candidate?: string): boolean => candidate !== undefined && withSeed(candidate, variation) === script;
  const cause = causeIn(variation.secret, step);
  if (cause && is(cause.before)) return ['steps', at, 'question', 'causes', cause.id, 'before'];
  if (is(step.before)) return ['steps', at, 'before'];
  if (is(step.unseen)) return ['steps', at, 'unseen'];
  if (is(lesson.unseen)) return ['unseen'];
  return is(lesson.setup.at(-1)) ? ['setup'] : ['use'];
}

async function verifyStep(trial: Trial, depth: Depth): Promise<LessonFault[]> {
  const { question, sql } = trial.step;
  try {
    if (sql === undefined) return [];
    if (isCase(question)) return await verifyCase(trial, question);
    const faults = await (isTask(question) ? verifyTask(trial, question, depth) : verifyExperiment(trial));
    return faults.length > 0 ? faults : await verifyOtherOptimizer(trial);
  } catch (error) {
    if (error instanceof LessonFault) return [error];
    throw error;
  }
}

async function verifyExperiment(trial: Trial): Promise<LessonFault[]> {
  const { run } = await observe(trial);
  const unmet = trial.step.errors.filter((code) => !run.statements.some(({ error }) => error?.code === code));
  const missing = unmet.map((code) => new LessonFault(['errors'], t('the experiment does not cause {code}', { code })));
  return [...missing, ...(await verifyClaims(trial, run))];
}

async function verifyTask(trial: Trial, task: Task, { thorough, warn }: Depth): Promise<LessonFault[]> {
  const solution = await runSolution(trial, task);
  const { facts } = solution;
  const faults = [...(await trial.figures(facts, facts)).faults, ...(await verifyClaims(trial, facts))];
  if (task.type === 'sql' && task.compare !== 'none' && !unseenState(trial.lesson, trial.step, trial.variation)) {
    faults.push(
      new LessonFault(['question'], t('a task that compares rows needs `unseen` data, or luck could pass it')),
    );
  }
  if (thorough && task.type === 'sql' && task.form === 'script' && task.mayChange)
    faults.push(...(await verifyAllowance(trial, task.mayChange)));
  faults.push(...(await verifyListed(trial, task)));
  if (!thorough || faults.length > 0) return faults;
  const trespassed = await verifyTrespasses(trial, task, solution);
  // Format 1 lets such a task change anything, and its assignments have to keep their meaning.
  const tolerated = task.type === 'sql' && !task.mayChange;
  if (tolerated) trespassed.forEach(warn);
  return [...(await verifyRespelled(trial, task)), ...(tolerated ? [] : trespassed)];
}
