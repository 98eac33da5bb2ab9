// Cases: an answer must keep the starter's rows, and do about as little work as the solution.
import { inLanguage } from '../../engine/trace/language/language';
import { listed, sentences } from '../../engine/trace/wording/lists';
import { MEASURES_OF, NOTHING_WRONG, type MeasureId } from '../format/cases';
import { DEMAND } from '../format/demands';
import type { Case } from '../format/schema';
import { checkChanges } from './allowance';
import { failed, type Check, type Grade, type TaskAnswer } from './answer';
import { t } from './case-messages';
import { COMPARED_ROWS, compareResults, rowLimitFor } from './compare';
import type { Facts } from './facts';
import { standingOf, toScore, tracesOf, type Score } from './score';
import { withSeed } from './state';
import { LessonFault, type Keep, type Trial } from './trial';
import { amountOf, excesses, MEASURES } from './work';
import { runWorkload, type Measured, type WorkloadRun } from './workload';

type Reference = WorkloadRun & { later: Measured[] };

// They are the same every time, and a class is graded against them many times over.
const references = new WeakMap<Case, Map<string, Reference>>();
const REFERENCES_KEPT = 4;

async function reference(trial: Trial, task: Case, script: string, key: string): Promise<Reference> {
  const kept = references.get(task) ?? new Map<string, Reference>();
  references.set(task, kept);
  const name = JSON.stringify([trial.start, trial.variation.seed, script]);
  const ran = kept.get(name) ?? (await runWorkload(trial, task, withSeed(script, trial.variation), COMPARED_ROWS));
  const { later, refusal = Array.isArray(later) ? undefined : later } = ran;
  if (refusal || !Array.isArray(later))
    throw new LessonFault(
      ['question', key],
      t('it fails: {reasons}', { reasons: sentences(refusal?.text, refusal?.detail) }),
    );
  if ([...ran.measured, ...later].some(({ table }) => table.rowCount > COMPARED_ROWS))
    throw new LessonFault(['question', key], t('a statement may return up to {rows} rows', { rows: COMPARED_ROWS }));
  if (!kept.has(name) && kept.size >= REFERENCES_KEPT) kept.clear();
  kept.set(name, { ...ran, later });
  return { ...ran, later };
}

/** The workload as the learner finds it. */
export function runBefore(trial: Trial, task: Case): Promise<Reference> {
  return reference(trial, task, task.query ?? '', task.query ? 'query' : 'fixed');
}

export function runPar(trial: Trial, task: Case): Promise<Reference> {
  return task.healthy ? runBefore(trial, task) : reference(trial, task, task.solution, 'solution');
}

/** What a learner sees before answering. Par would tell whether anything is wrong. */
export async function openCase(trial: Trial, task: Case): Promise<Pick<Grade, 'run'> & { score: Score }> {
  const { run, measured } = await runBefore(trial, task);
  return { run, score: toScore(MEASURES_OF[trial.lesson.engine], { before: measured }) };
}

/** The solution's run, beside the starter's. */
export async function revealCase(trial: Trial, task: Case): Promise<Pick<Grade, 'run' | 'figures' | 'score'>> {
  const [before, par] = [await runBefore(trial, task), await runPar(trial, task)];
  const score = toScore(MEASURES_OF[trial.lesson.engine], { before: before.measured, par: par.measured }, true);
  return { run: par.run, score, figures: (await caseFigures(trial, before, par)).figures };
}

export async function gradeCase(trial: Trial, task: Case, answer: TaskAnswer, keep?: Keep): Promise<Grade> {
  const [before, par] = [await runBefore(trial, task), await runPar(trial, task)];
  if (answer.type === 'sql' && answer.cause === NOTHING_WRONG.id) {
    keep?.(undefined);
    if (task.healthy) {
      const checks = [{ holds: true, text: t('Nothing is wrong with this workload.'), evidence: [] }];
      return { correct: true, checks, ...(await revealCase(trial, task)) };
    }
    const checks = [
      failed(t('Nothing is wrong with this workload.'), t('It can give the same rows for clearly less work.')),
    ];
    return { correct: false, checks, figures: {}, ...(await openCase(trial, task)) };
  }
  const rowLimit = rowLimitFor([...before.measured, ...before.later].map(({ table }) => table));
  const own = await runWorkload(trial, task, answer.sql, rowLimit, keep);
  const verdict = judge(trial, task, own, before, par);
  return { ...verdict, run: own.run, figures: verdict.correct ? (await caseFigures(trial, before, par)).figures : {} };
}

export function judge(
  { lesson, step }: Trial,
  task: Case,
  own: WorkloadRun,
  before: Reference,
  par: Reference,
): Omit<Grade, 'run' | 'figures'> {
  const ids = MEASURES_OF[lesson.engine];
  const demand = (id: string): string => step.prose.conditions.find((item) => item.id === id)?.text ?? '';
  const changes = checkChanges(demand(DEMAND.changes), task.mayChange, own.run.changes);
  if (own.refusal) {
    // A forbidden change may be why the workload failed.
    const causes = changes.holds || own.run.statements.some(({ error, start }) => error && start >= 0) ? [] : [changes];
    return { correct: false, checks: [...causes, own.refusal], score: toScore(ids, { before: before.measured }) };
  }
  const rows = checkRows(demand(DEMAND.rows), own, before);
  const runs = { before: before.measured, answer: own.measured };
  // Work that is saved by other rows or a forbidden change says nothing, and must not buy a look at par.
  if (!rows.holds || !changes.holds) return { correct: false, checks: [rows, changes], score: toScore(ids, runs) };

  if (excesses(ids, tracesOf(before.measured), tracesOf(own.measured)).length === 0) {
    // Not a word of par: a healthy workload is at par already, and this must read the same in every case.
    const saving = failed(
      t('Your answer saves work, or says that nothing is wrong.'),
      sentences(
        t('It saves no work that counts.'),
        overlooked(task, own),
        t('If you think that none can be saved, tick “Nothing is wrong”.'),
      ),
    );
    return { correct: false, checks: [rows, changes, saving], score: toScore(ids, runs) };
  }
  const text = demand(DEMAND.par);
  const standing = standingOf(ids, own.measured, par.measured);
  if (standing !== 'above' && !keepsSaving(ids, own, before, par)) {
    const detail = t('It saves the work on the data that you see, but not once new rows have arrived.');
    return { correct: false, checks: [rows, changes, failed(text, detail)], score: toScore(ids, runs) };
  }
  const correct = standing !== 'above';
  const work = correct ? { holds: true, text, evidence: [] } : failed(text, shortfall(ids, own, par));
  const score = toScore(ids, { ...runs, par: par.measured }, correct);
  return { correct, standing, checks: [rows, changes, work], score };
}

/** An answer could hold today's result as constants, and do the work only when the data has changed. */
function keepsSaving(ids: MeasureId[], { later }: WorkloadRun, before: Reference, par: Reference): boolean {
  return (
    Array.isArray(later) &&
    standingOf(ids, later, par.later) !== 'above' &&
    standingOf(ids, before.later, later) === 'above'
  );
}

/** A script that changes nothing may hold a rewrite that was not measured. */
function overlooked({ query }: Case, { run, rewritten }: WorkloadRun): string {
  if (rewritten || run.changes?.length) return '';
  return query
    ? t('Your script has no query, so the original one was measured. An EXPLAIN does not count as one.')
    : t('The workload’s statements are fixed, whatever queries your script has.');
}

function shortfall(ids: MeasureId[], own: WorkloadRun, par: Reference): string {
  const [ours, pars] = [tracesOf(own.measured), tracesOf(par.measured)];
  const parts = excesses(ids, ours, pars).map((id) => {
    const { inWords, format } = MEASURES[id];
    return t('{amount} (par is {par})', { amount: inWords(amountOf(id, ours)), par: format(amountOf(id, pars)) });
  });
  return t('It saves some work, but has {amounts}.', { amounts: listed(parts) });
}

function checkRows(text: string, own: WorkloadRun, before: Reference): Check {
  const differing = (got: Measured[], wanted: Measured[], when: string): Check | undefined => {
    for (const [at, { table }] of wanted.entries()) {
      const result = got[at]?.table;
      const difference = result && compareResults(result, table, false);
      if (!difference) continue;
      const what =
        wanted.length > 1
          ? t('Statement {number}: {difference}', { number: at + 1, difference: difference.text })
          : difference.text;
      const last = at === 0 && own.rewritten && own.run.statements.filter((ran) => ran.table && ran.start >= 0)[1];
      const detail = sentences(when, what, last && t('Of your queries, the last is the answer.'));
      return { holds: false, text, detail, evidence: difference.evidence };
    }
    return undefined;
  };
  const afterArrival = (): Check | undefined =>
    Array.isArray(own.later)
      ? differing(
          own.later,
          before.later,
          t('It is right on the data that you see, but not once new rows have arrived.'),
        )
      : own.later;
  return differing(own.measured, before.measured, '') ?? afterArrival() ?? { holds: true, text, evidence: [] };
}

export const factsOf = ({ measured, run }: Reference): Facts => ({ statements: measured, tables: run.tables });

/** They speak of the starter and the solution, so they are the same for every right answer. */
export async function caseFigures(trial: Trial, before: Reference, par: Reference): ReturnType<Trial['figures']> {
  const { figures, faults } = await trial.figures(factsOf(before), factsOf(par));
  const totals = MEASURES_OF[trial.lesson.engine].flatMap((id) =>
    Object.entries({ before, par }).map(([side, { measured }]): [string, string] => [
      `${side}_${id}`,
      inLanguage('en', () => MEASURES[id].format(amountOf(id, tracesOf(measured)))),
    ]),
  );
  return { figures: { ...Object.fromEntries(totals), ...figures }, faults };
}
