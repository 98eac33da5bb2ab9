// Tries a case with its solution, its listed answers, and the answer that nothing is wrong.
import type { Case } from '../format/schema';
import { caseFigures, factsOf, gradeCase, judge, runBefore, runPar } from './case';
import { compareResults } from './compare';
import { optimizerOf, withOtherOptimizer, withSeed } from './state';
import { LessonFault, Trial } from './trial';
import { verifyAllowance } from './verify-allowance';
import { t } from './verify-messages';
import { reasons, verifyClaims } from './verify-task';

export async function verifyCase(trial: Trial, task: Case): Promise<LessonFault[]> {
  const [before, par] = [await runBefore(trial, task), await runPar(trial, task)];
  const faults = [
    ...(await verifySolution(trial, task)),
    ...(await caseFigures(trial, before, par)).faults,
    ...(await verifyClaims(trial, factsOf(before), factsOf(par))),
  ];
  // Only a list of names can be mistyped, and finding the names costs a database.
  if (Object.values(task.mayChange).some(Array.isArray)) faults.push(...(await verifyAllowance(trial, task.mayChange)));
  const [now, later] = [before.measured[0], before.later[0]];
  if (task.query && now && later && !compareResults(now.table, later.table, false))
    faults.push(new LessonFault(['unseen'], t('`unseen` must change the query’s result, or constants could pass')));

  for (const key of ['alsoRight', 'wrong'] as const) {
    for (const [at, sql] of task[key].entries()) {
      const grade = await gradeCase(trial, task, { type: 'sql', sql: withSeed(sql, trial.variation) });
      const fault = (cause: string): void => void faults.push(new LessonFault(['question', key, at], cause));
      const error = trial.unexpectedError(grade.run)?.error;
      if (key === 'alsoRight' && !grade.correct)
        fault(t('{name} fails: {reasons}', { name: t('a right answer'), reasons: reasons(grade) }));
      else if (key === 'wrong' && grade.correct) fault(t('{name} passes', { name: t('a wrong answer') }));
      else if (error) fault(t('a wrong answer fails only by an error: {error}', { error: error.message }));
    }
  }
  return faults.length > 0 ? faults : verifyUnderOther(trial, task);
}

/** A solution passes only if it saves work on the starter, so this also shows that the starter is not at par. */
async function verifySolution(trial: Trial, task: Case): Promise<LessonFault[]> {
  if (task.healthy) return [];
  const [before, par] = [await runBefore(trial, task), await runPar(trial, task)];
  const verdict = judge(trial, task, par, before, par);
  return verdict.correct
    ? []
    : [
        new LessonFault(
          ['question', 'solution'],
          t('{name} fails: {reasons}', { name: t('the solution'), reasons: reasons(verdict) }),
        ),
      ];
}

/** A learner's cluster may run the other optimizer. There the solution must save work too, unless the step says not. */
async function verifyUnderOther({ runner, lesson, step, variation }: Trial, task: Case): Promise<LessonFault[]> {
  if (task.healthy || !(step.optimizer ?? lesson.optimizer)) return [];
  const other = new Trial(runner, lesson, withOtherOptimizer(lesson, step), variation);
  const faults = await verifySolution(other, task).catch((error: unknown) => {
    if (error instanceof LessonFault) return [error];
    throw error;
  });
  const optimizer = optimizerOf(lesson, other.step);
  if (step.optimizers) return faults[0] ? [] : [new LessonFault(['optimizers'], t('savesUnderBoth', { optimizer }))];
  return faults.map(({ path, message }) => new LessonFault(path, t('caseDeparts', { optimizer, fault: message })));
}
