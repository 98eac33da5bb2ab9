// Tasks: the learner's SQL is run, and held against a run of the solution.
import type { ResultTable } from '../../engine/core/session';
import type { RanStatement, Run } from '../../engine/runtime/run';
import type { LabState } from '../../engine/runtime/state';
import type { Fallback } from '../../engine/trace/greenplum-reasons';
import { fallbackText, unsafeText } from '../../engine/trace/wording/greenplum-reasons';
import type { Check, Grade, TaskAnswer } from './answer';
import { compareResults } from './compare';
import type { Facts } from './facts';
import type { Task } from '../format/schema';
import { unseenState, withSeed } from './state';
import { LessonFault, type Keep, type Trial } from './trial';

/** The longest result that a solution may have. */
const COMPARED_ROWS = 100_000;
const SOLUTION = ['question', 'solution'];

/** A script's run, with what the task looks at. */
interface Attempt {
  run: Run;
  facts: Facts;
  results: ResultTable[];
  /** Why it cannot be graded further. */
  refusal?: Check;
}

const failed = (text: string, detail?: string): Check => ({ holds: false, text, detail, evidence: [] });
const PLAN_COLUMNS = ['QUERY PLAN', 'PLAN_TABLE_OUTPUT'];
const isPlanText = ({ table }: RanStatement): boolean => PLAN_COLUMNS.includes(table?.columns[0]?.name ?? '');
/** The tags of transaction control and of EXPLAIN PLAN. */
const HARMLESS = /^(begin|start transaction|commit|rollback|explained)/i;

/** Whether a statement could change what a query finds. RETURNING and EXPLAIN ANALYZE write, yet give rows. */
function mayWrite({ table, tag, changed }: RanStatement, { options }: LabState): boolean {
  if (!table) return Boolean(tag) && !HARMLESS.test(tag ?? '');
  // An Oracle query changes only counters and caches.
  return changed && options.engine === 'greenplum';
}

function attempt(
  trial: Trial,
  task: Task,
  sql: string,
  state: LabState,
  rowLimit: number,
  keep?: Keep,
): Promise<Attempt> {
  return trial.converse(state, rowLimit, (execute) => attemptWith(execute, trial, task, sql), keep);
}

async function attemptWith(
  execute: (script: string) => Promise<Run>,
  trial: Trial,
  task: Task,
  sql: string,
): Promise<Attempt> {
  const run = await execute(sql);
  const refuse = (text: string, detail?: string): Attempt => ({
    run,
    facts: run,
    results: [],
    refusal: failed(text, detail),
  });
  const error = trial.unexpectedError(run)?.error;
  if (error) return refuse('Your SQL must run without an error.', error.message);
  const unsafe = run.statements.find(({ trace }) => trace?.unsafe)?.trace?.unsafe;
  if (task.type === 'verdict') return { run, facts: run, results: [] };
  if (!task.forcing && run.statements.some(({ trace }) => trace?.hinted)) {
    return refuse('Let the planner choose: this task takes no motion hint.', unsafe && unsafeText(unsafe));
  }
  const queries = run.statements.filter((statement) => statement.table && !isPlanText(statement));
  const results = queries.slice(-1).flatMap(({ table }) => table ?? []);
  if (task.form === 'query') {
    const other = run.statements.find((statement) => statement !== queries.at(-1) && mayWrite(statement, trial.start));
    if (other) return refuse('This task takes one query, and no other statement.', other.text.trim().slice(0, 200));
    if (results.length === 0) {
      return refuse(`This task takes a query.${run.statements.some(isPlanText) ? ' Hand it in without EXPLAIN.' : ''}`);
    }
    return { run, facts: { statements: queries.slice(-1), tables: run.tables }, results };
  }
  if (!task.afterwards) return { run, facts: run, results };
  const later = await execute(withSeed(task.afterwards, trial.variation));
  const statements = [...run.statements, ...later.statements];
  const laterError = trial.unexpectedError(later)?.error;
  return {
    // The later statements stand nowhere in the learner's script.
    run: {
      ...later,
      statements: statements.map((ran, at) => (at < run.statements.length ? ran : { ...ran, start: -1 })),
    },
    facts: { statements, tables: later.tables, own: run.statements.length },
    results: later.statements.flatMap((statement) => (isPlanText(statement) ? [] : (statement.table ?? []))),
    refusal: laterError && failed('The statements that run after your script must work.', laterError.message),
  };
}

// A solution's run is the same every time, and a class is graded against it many times over.
const solutionRuns = new WeakMap<Task, Map<string, Attempt>>();
const SOLUTION_RUNS_KEPT = 2;

export async function runSolution(trial: Trial, task: Task, state = trial.start): Promise<Attempt> {
  const kept = solutionRuns.get(task) ?? new Map<string, Attempt>();
  solutionRuns.set(task, kept);
  const key = JSON.stringify([state, trial.variation.seed]);
  const solution =
    kept.get(key) ?? (await attempt(trial, task, withSeed(task.solution, trial.variation), state, COMPARED_ROWS));
  if (solution.refusal)
    throw new LessonFault(SOLUTION, `the solution fails: ${solution.refusal.detail ?? solution.refusal.text}`);
  if (solution.results.some(({ rowCount }) => rowCount > COMPARED_ROWS)) {
    throw new LessonFault(SOLUTION, `a solution may return up to ${COMPARED_ROWS} rows`);
  }
  if (!kept.has(key) && kept.size >= SOLUTION_RUNS_KEPT) kept.clear();
  kept.set(key, solution);
  return solution;
}

/** Runs the solution on both data sets now, so that a check has only the answer left to run. */
export async function rehearse(trial: Trial, task: Task): Promise<void> {
  await runSolution(trial, task);
  const unseen = unseenState(trial.lesson, trial.step, trial.variation);
  if (unseen && task.type === 'sql' && task.compare !== 'none') await runSolution(trial, task, unseen);
}

/** Enough rows to name the extra ones, but not all of a runaway join. */
const rowLimitFor = ({ results }: Attempt): number =>
  1000 + 4 * Math.max(0, ...results.map(({ rowCount }) => rowCount));

const fallbackOf = ({ facts }: Attempt): Fallback | undefined => facts.statements.at(-1)?.trace?.fallback;

export async function gradeTask(trial: Trial, task: Task, answer: TaskAnswer, keep?: Keep): Promise<Grade> {
  const solution = await runSolution(trial, task);
  const own = await attempt(trial, task, answer.sql, trial.start, rowLimitFor(solution), keep);
  if (own.refusal) return { correct: false, checks: [own.refusal], figures: {}, run: own.run };

  const checks: Check[] = [];
  const allHold = (): boolean => checks.every(({ holds }) => holds);
  const compared = task.type === 'sql' && task.compare !== 'none';
  if (compared) checks.push(checkResults('The result has the right rows.', own, solution, task.compare === 'ordered'));
  // Such a plan has no joins or Motions of its own, so it would meet a limit on them by default.
  const fallback = task.type === 'sql' && task.form === 'query' && !fallbackOf(solution) && fallbackOf(own);
  if (fallback && allHold() && trial.step.prose.conditions.length > 0) {
    checks.push(
      failed(
        'The lab cannot distribute this query, so it cannot judge its plan. Write it another way.',
        fallbackText(fallback),
      ),
    );
  } else checks.push(...(await checkConditions(trial, task, own.facts, solution.facts)));
  // Later checks cost more runs, and would only bury the first thing to fix.
  const unseen = unseenState(trial.lesson, trial.step, trial.variation);
  if (compared && unseen && allHold()) {
    const wanted = await runSolution(trial, task, unseen);
    const got = await attempt(trial, task, answer.sql, unseen, rowLimitFor(wanted));
    checks.push(
      checkResults(
        'It also has the right rows on a second data set, which you have not seen.',
        got,
        wanted,
        task.compare === 'ordered',
      ),
    );
  }
  if (task.type === 'verdict' && answer.type === 'verdict' && allHold()) {
    checks.push(...(await checkVerdict(trial, task, answer, own.run)));
  }
  const figures = allHold() ? (await trial.figures(own.facts, solution.facts)).figures : {};
  return { correct: allHold(), checks, figures, run: own.run };
}

function checkResults(text: string, got: Attempt, wanted: Attempt, ordered: boolean): Check {
  if (got.refusal) return failed(text, got.refusal.detail ?? got.refusal.text);
  for (const [at, table] of wanted.results.entries()) {
    const own = got.results[at];
    if (!own) return failed(text, 'Your script returns no result. End it with a query.');
    const difference = compareResults(own, table, ordered);
    if (difference) return { holds: false, text, detail: difference.text, evidence: difference.evidence };
  }
  return { holds: true, text, evidence: [] };
}

async function checkConditions(trial: Trial, task: Task, facts: Facts, solution: Facts): Promise<Check[]> {
  const checks: Check[] = [];
  for (const { id, text } of trial.step.prose.conditions) {
    const { holds = 'SELECT false', evidence } = task.conditions[id] ?? {};
    const measures = (evidence ? [holds, evidence] : [holds]).map((sql) => ({
      path: ['question', 'conditions', id],
      sql,
    }));
    const [verdict, rows] = await trial.measure(measures, facts, solution);
    // A run that lacks what the condition reads, such as a column, does not meet it.
    const check: Check =
      verdict instanceof LessonFault
        ? failed(text, `This could not be measured on your run: ${verdict.message}`)
        : { holds: verdict?.rowCount === 1 && verdict.rows[0]?.[0] === 't', text, evidence: [] };
    if (rows instanceof LessonFault) check.detail ??= `The evidence could not be measured: ${rows.message}`;
    else if (rows?.rowCount) {
      check.evidence.push({
        caption: 'From your run',
        columns: rows.columns?.map(({ name }) => name) ?? [],
        rows: rows.rows.slice(0, 12),
      });
    }
    checks.push(check);
  }
  return checks;
}

/** An experiment backs a verdict only if it would have printed something else had the truth been otherwise. */
async function checkVerdict(
  trial: Trial,
  { bug }: Extract<Task, { type: 'verdict' }>,
  answer: Extract<TaskAnswer, { type: 'verdict' }>,
  run: Run,
): Promise<Check[]> {
  const { options } = trial.start;
  if (options.engine !== 'oracle') throw new LessonFault(['question'], 'a verdict needs the Oracle engine');
  const present = options.bugs.includes(bug);
  const bugs = present ? options.bugs.filter((other) => other !== bug) : [...options.bugs, bug];
  const otherwise = await trial.run(answer.sql, { ...trial.start, options: { ...options, bugs } });
  const printed = ({ statements }: Run): string =>
    statements.flatMap(({ output }) => output.map(({ text }) => text.replace(/^Elapsed: .*/gm, ''))).join('');
  const telling = 'Your experiment can tell: its output depends on whether the bug is there.';
  if (printed(otherwise) === printed(run)) return [failed(telling, 'It prints the same with the bug as without it.')];
  return [
    { holds: true, text: telling, evidence: [] },
    { holds: answer.present === present, text: 'Your verdict agrees with your run.', evidence: [] },
  ];
}
