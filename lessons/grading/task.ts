// Tasks: the learner's SQL is run, and held against a run of the solution.
import type { Run } from '../../engine/runtime/run';
import type { LabState } from '../../engine/runtime/state';
import type { Fallback } from '../../engine/trace/greenplum-reasons';
import { fallbackText } from '../../engine/trace/wording/greenplum-reasons';
import { sentences } from '../../engine/trace/wording/lists';
import { isCase } from '../format/cases';
import { DEMAND, isDemand } from '../format/demands';
import { shownValue } from '../format/figures';
import type { Condition, Task } from '../format/schema';
import { checkChanges } from './allowance';
import { failed, type Check, type Grade, type TaskAnswer } from './answer';
import { attempt, scriptFacts, type Attempt } from './attempt';
import { gradeCase, runBefore, runPar } from './case';
import { COMPARED_ROWS, compareResults, rowLimitFor } from './compare';
import { printed, type Facts } from './facts';
import { t } from './messages';
import { causeIn, causesOf } from './secrets';
import { solutionFor, unseenState } from './state';
import { LessonFault, type Keep, type Trial } from './trial';
import { unseenRows } from './unseen-rows';

const SOLUTION = ['question', 'solution'];

// A solution's run is the same every time, and a class is graded against it many times over.
const solutionRuns = new WeakMap<Task, Map<string, Attempt>>();
const SOLUTION_RUNS_KEPT = 2;

export async function runSolution(trial: Trial, task: Task, state = trial.start): Promise<Attempt> {
  const kept = solutionRuns.get(task) ?? new Map<string, Attempt>();
  solutionRuns.set(task, kept);
  const key = JSON.stringify([state, trial.variation.seed]);
  const sql = solutionFor(trial.step, task, trial.variation);
  const solution = kept.get(key) ?? (await attempt(trial, task, sql, { state, rowLimit: COMPARED_ROWS }));
  if (solution.refusal)
    throw new LessonFault(
      SOLUTION,
      t('the solution fails: {reasons}', { reasons: solution.refusal.detail ?? solution.refusal.text }),
    );
  if (solution.results.some(({ rowCount }) => rowCount > COMPARED_ROWS)) {
    throw new LessonFault(SOLUTION, t('a solution may return up to {rows} rows', { rows: COMPARED_ROWS }));
  }
  if (!kept.has(key) && kept.size >= SOLUTION_RUNS_KEPT) kept.clear();
  kept.set(key, solution);
  return solution;
}

/** Runs the solution on both data sets now, so that a check has only the answer left to run. */
export async function rehearse(trial: Trial, task: Task): Promise<void> {
  if (isCase(task)) return void [await runBefore(trial, task), await runPar(trial, task)];
  await runSolution(trial, task);
  const unseen = unseenState(trial.lesson, trial.step, trial.variation);
  if (unseen && task.type === 'sql' && task.compare !== 'none') await runSolution(trial, task, unseen);
}

export async function revealTask(trial: Trial, task: Task): Promise<Pick<Grade, 'run' | 'figures' | 'score'>> {
  const { run, facts } = await runSolution(trial, task);
  return { run, figures: (await trial.figures(facts, facts)).figures };
}

const fallbackOf = ({ facts }: Attempt): Fallback | undefined => facts.statements.at(-1)?.trace?.fallback;

const isOrdered = (task: Task): boolean => task.type === 'sql' && task.compare === 'ordered';

/** With `shown`, a person will read the grade, so evidence that costs more runs is worth finding. */
export async function gradeTask(trial: Trial, task: Task, answer: TaskAnswer, shown?: { keep?: Keep }): Promise<Grade> {
  if (isCase(task)) return gradeCase(trial, task, answer, shown?.keep);
  const solution = await runSolution(trial, task);
  const own = await attempt(trial, task, answer.sql, {
    state: trial.start,
    rowLimit: rowLimitFor(solution.results),
    ...shown,
  });
  const { conditions } = trial.step.prose;
  const demand = (id: string): string | undefined => conditions.find((item) => item.id === id)?.text;
  const [rows, changes, telling] = [demand(DEMAND.rows), demand(DEMAND.changes), demand(DEMAND.telling)];
  const changed =
    changes && task.type === 'sql' ? [checkChanges(changes, task.mayChange ?? {}, own.facts.changes)] : [];
  if (own.refusal) {
    // A forbidden change may be why the statements after the script failed.
    const causes = own.facts.own === undefined ? [] : changed.filter(({ holds }) => !holds);
    return { correct: false, checks: [...causes, own.refusal], figures: {}, run: own.run };
  }

  const otherwise = task.type === 'verdict' ? await runOtherwise(trial, task, answer.sql) : undefined;
  const facts = { ...own.facts, otherwise: otherwise && scriptFacts(trial, otherwise) };
  const checks: Check[] = [];
  const allHold = (): boolean => checks.every(({ holds }) => holds);

  if (rows) checks.push(checkResults(rows, own, solution, isOrdered(task)));
  const authored = conditions.filter((item) => !isDemand(item));
  // Such a plan has no joins or Motions of its own, so it would meet a limit on them by default.
  const fallback = task.type === 'sql' && task.form === 'query' && !fallbackOf(solution) && fallbackOf(own);
  if (fallback && allHold() && authored.length > 0) {
    const text = t('The lab cannot distribute this query, so it cannot judge its plan. Write it another way.');
    checks.push(failed(text, fallbackText(fallback)));
  } else
    for (const { id, text } of authored)
      checks.push(await checkCondition(trial, text, task.conditions[id], facts, solution.facts));
  // By the cause that is named and not by the real one, which the check would otherwise give away.
  const fits = demand(DEMAND.fits);
  const named = Object.entries(causesOf(trial.step)).find(([id]) => 'cause' in answer && id === answer.cause);
  if (fits) checks.push(await checkCondition(trial, fits, named?.[1].fits, facts, solution.facts));
  checks.push(...changed);
  if (telling && otherwise) checks.push(checkTelling(telling, own.run, otherwise));

  const unseen = unseenState(trial.lesson, trial.step, trial.variation);
  if (rows && unseen && checks[0]?.holds && (shown ?? allHold())) {
    const wanted = await runSolution(trial, task, unseen);
    const got = await attempt(trial, task, answer.sql, { state: unseen, rowLimit: rowLimitFor(wanted.results) });
    // The demand for the right rows has two halves, for an answer that meets only the first.
    const seenHalf = { holds: true, text: t('It has the right rows on the data that you see.'), evidence: [] };
    const unseenHalf = t('It also has the right rows on a second data set, which you have not seen.');
    const check = checkResults(unseenHalf, got, wanted, isOrdered(task));
    if (!check.holds && shown) check.evidence.push(...(await culpritsOf(trial, task, unseen, own, solution)));
    if (!check.holds) checks.splice(0, 1, seenHalf, check);
  }
  if (task.type === 'verdict' && answer.type === 'verdict' && allHold()) {
    const holds = answer.present === isOn(trial.start, task);
    checks.push({ holds, text: t('Your verdict agrees with your run.'), evidence: [] });
  }
  if (named && allHold()) {
    const holds = named[0] === causeIn(trial.variation.secret, trial.step)?.id;
    checks.push({ holds, text: t('The cause that you name is the real one.'), evidence: [] });
  }
  const figures = allHold() ? (await trial.figures(own.facts, solution.facts)).figures : {};
  return { correct: allHold(), checks, figures, run: own.run };
}

function checkResults(text: string, got: Attempt, wanted: Attempt, ordered: boolean): Check {
  if (got.refusal) return { ...failed(text, got.refusal.detail ?? got.refusal.text), halt: got.refusal.halt };
  for (const [at, table] of wanted.results.entries()) {
    const own = got.results[at];
    if (!own) return failed(text, t('Your script returns no result. End it with a query.'));
    const difference = compareResults(own, table, ordered);
    const several = got.facts.own === undefined && got.run.statements.filter((ran) => ran.table).length > 1;
    const detail = sentences(difference?.text, several && t('Of your queries, the last is the answer.'));
    if (difference) return { holds: false, text, detail, evidence: difference.evidence };
  }
  return { holds: true, text, evidence: [] };
}

function culpritsOf(
  trial: Trial,
  task: Task,
  unseen: LabState,
  own: Attempt,
  wanted: Attempt,
): Promise<Check['evidence']> {
  const [answer = '', solution = ''] = [own, wanted].map(({ facts }) => facts.statements[0]?.text);
  const isQuery = task.type === 'sql' && task.form === 'query';
  return unseenRows(
    trial,
    unseen.setup.at(-1) ?? '',
    isQuery ? { answer, solution, ordered: isOrdered(task) } : undefined,
  );
}

async function checkCondition(
  trial: Trial,
  text: string,
  condition: Condition | undefined,
  facts: Facts,
  solution: Facts,
): Promise<Check> {
  const { holds = 'SELECT false', evidence } = condition ?? {};
  const measures = (evidence ? [holds, evidence] : [holds]).map((sql) => ({ path: ['question'], sql }));
  const [verdict, rows] = await trial.measure(measures, facts, solution);
  // A run that lacks what the condition reads, such as a column, does not meet it.
  const check: Check =
    verdict instanceof LessonFault
      ? failed(text, t('This could not be measured on your run: {cause}', { cause: verdict.message }))
      : { holds: verdict?.rowCount === 1 && verdict.rows[0]?.[0] === 't', text, evidence: [] };
  if (rows instanceof LessonFault)
    check.detail ??= t('The evidence could not be measured: {cause}', { cause: rows.message });
  else if (rows?.rowCount) {
    const worded = (value: string): string => shownValue(value, trial.lesson, trial.step);
    const columns = rows.columns?.map(({ name }) => worded(name)) ?? [];
    const cells = rows.rows.slice(0, 12).map((row) => row.map((cell) => cell && worded(cell)));
    check.evidence.push({ caption: t('From your run'), columns, rows: cells });
  }
  return check;
}

type Verdict = Extract<Task, { type: 'verdict' }>;

export function isOn({ options }: LabState, { bug }: Verdict): boolean {
  return options.engine === 'oracle' && options.bugs.includes(bug);
}

/** The same script, with the bug switched the other way. */
function runOtherwise(trial: Trial, task: Verdict, sql: string): Promise<Run> {
  const { options } = trial.start;
  if (options.engine !== 'oracle') throw new LessonFault(['question'], t('a verdict needs the Oracle engine'));
  const bugs = isOn(trial.start, task) ? options.bugs.filter((bug) => bug !== task.bug) : [...options.bugs, task.bug];
  return trial.run(sql, { ...trial.start, options: { ...options, bugs } });
}

/** An experiment backs a verdict only if it would have printed something else had the truth been otherwise. */
function checkTelling(text: string, run: Run, otherwise: Run): Check {
  const [own, other] = [run, otherwise].map(({ statements }) => statements.map(printed).join(''));
  if (own !== other) return { holds: true, text, evidence: [] };
  return failed(text, t('The lab reran it with the bug switched the other way, and it printed the same.'));
}
