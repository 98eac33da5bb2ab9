// Replays a lesson as its learners would, so that its text and the engine cannot drift apart.
import { SetupError, type Runner } from '../../engine/runtime/runner';
import type { OracleBug } from '../../engine/trace/oracle-bugs';
import type { Grade, TaskAnswer } from './answer';
import type { Facts } from './facts';
import { isTask } from './grade';
import type { Fault, Lesson, Step } from '../format/model';
import { observe } from './prediction';
import type { Task } from '../format/schema';
import { everySecret } from './secrets';
import { unseenState, withSeed } from './state';
import { gradeTask, runSolution } from './task';
import { LessonFault, Trial } from './trial';

export async function verifyLesson(runner: Runner, lesson: Lesson, seeds: number[]): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const seed of seeds) {
    for (const [at, step] of lesson.steps.entries()) {
      for (const secret of secretsOf(lesson, step)) {
        const trial = new Trial(runner, lesson, step, { seed, secret });
        const context = `step "${step.id}"${seed === 0 ? '' : `, seed ${seed}`}`;
        try {
          for (const { path, message } of await verifyStep(trial)) {
            faults.push({ ...lesson.locate(['steps', at, ...path]), cause: `${context}: ${message}` });
          }
        } catch (error) {
          if (!(error instanceof SetupError)) throw error;
          const cause = `${context}: ${error.failed.error?.message} in: ${error.failed.text.trim().slice(0, 200)}`;
          faults.push({ ...lesson.locate(setupPath(trial, at, error.script)), cause });
        }
      }
    }
    // Other seeds would mostly repeat the same faults.
    if (faults.length > 0) break;
  }
  return faults;
}

function secretsOf(lesson: Lesson, step: Step): OracleBug[][] {
  return lesson.engine === 'oracle' && (step.bugs ?? lesson.bugs) === 'secret' ? everySecret(lesson) : [[]];
}

function setupPath({ lesson, step, variation }: Trial, at: number, script: string): (string | number)[] {
  const is = (candidate?: string): boolean => candidate !== undefined && withSeed(candidate, variation) === script;
  if (is(step.before)) return ['steps', at, 'before'];
  if (is(step.unseen)) return ['steps', at, 'unseen'];
  if (is(lesson.unseen)) return ['unseen'];
  return is(lesson.setup.at(-1)) ? ['setup'] : ['use'];
}

async function verifyStep(trial: Trial): Promise<LessonFault[]> {
  const { question, sql, errors } = trial.step;
  try {
    if (isTask(question)) return await verifyTask(trial, question);
    if (sql === undefined) return [];
    const { run } = await observe(trial);
    const unmet = errors.filter((code) => !run.statements.some(({ error }) => error?.code === code));
    const missing = unmet.map((code) => new LessonFault(['errors'], `the experiment does not cause ${code}`));
    return [...missing, ...(await verifyClaims(trial, run))];
  } catch (error) {
    if (error instanceof LessonFault) return [error];
    throw error;
  }
}

async function verifyClaims(trial: Trial, facts: Facts): Promise<LessonFault[]> {
  const claims = trial.step.claims.map((sql, at) => ({ path: ['claims', at], sql }));
  return (await trial.measure(claims, facts)).flatMap((result, at) => {
    if (result instanceof LessonFault) return [result];
    const holds = result.rowCount === 1 && result.rows[0]?.[0] === 't';
    return holds
      ? []
      : [new LessonFault(['claims', at], `the claim gives ${JSON.stringify(result.rows.slice(0, 3))}, not true`)];
  });
}

async function verifyTask(trial: Trial, task: Task): Promise<LessonFault[]> {
  const { facts } = await runSolution(trial, task);
  const faults = [...(await trial.figures(facts, facts)).faults, ...(await verifyClaims(trial, facts))];
  if (task.type === 'sql' && task.compare !== 'none' && !unseenState(trial.lesson, trial.step, trial.variation)) {
    faults.push(new LessonFault(['question'], 'a task that compares rows needs `unseen` data, or luck could pass it'));
  }
  const cases = [
    { path: ['question', 'solution'], name: 'the solution', sql: task.solution, right: true },
    { path: ['sql'], name: 'the starter', sql: trial.step.sql ?? '', right: false },
    ...task.alsoRight.map((sql, at) => ({
      path: ['question', 'alsoRight', at],
      name: 'a right answer',
      sql,
      right: true,
    })),
    ...task.wrong.map((sql, at) => ({ path: ['question', 'wrong', at], name: 'a wrong answer', sql, right: false })),
  ];
  for (const { path, name, sql, right } of cases) {
    const grade = await gradeTask(trial, task, honestAnswer(trial, task, withSeed(sql, trial.variation)));
    if (grade.correct !== right)
      faults.push(new LessonFault(path, right ? `${name} fails: ${reasons(grade)}` : `${name} passes`));
    const unmeasured = right && grade.correct && grade.checks.find(({ detail }) => detail);
    if (unmeasured) faults.push(new LessonFault(['question', 'conditions'], unmeasured.detail ?? ''));
    if (right && grade.correct && Object.keys(grade.figures).length < Object.keys(trial.step.figures).length) {
      faults.push(new LessonFault(path, `${name} leaves a figure of the explanation without a value`));
    }
  }
  return faults;
}

/** With the true verdict, so that only the experiment is judged. */
function honestAnswer({ start: { options } }: Trial, task: Task, sql: string): TaskAnswer {
  if (task.type === 'sql') return { type: 'sql', sql };
  return { type: 'verdict', sql, present: options.engine === 'oracle' && options.bugs.includes(task.bug) };
}

function reasons({ checks }: Grade): string {
  return checks
    .filter(({ holds }) => !holds)
    .map(({ text, detail }) => (detail ? `${text} (${detail})` : text))
    .join(' ');
}
