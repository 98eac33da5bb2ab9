// Runs an answer or the solution, and picks out what its task looks at.
import type { ResultTable } from '../../engine/core/session';
import type { RanStatement, Run } from '../../engine/runtime/run';
import type { LabState } from '../../engine/runtime/state';
import { unsafeText } from '../../engine/trace/wording/greenplum-reasons';
import { sentences } from '../../engine/trace/wording/lists';
import type { Task } from '../format/schema';
import { checkChanges } from './allowance';
import { failed, failedBy, type Check } from './answer';
import type { Facts } from './facts';
import { t } from './messages';
import { withSeed } from './state';
import type { Execute, Keep, Trial } from './trial';

export interface Attempt {
  run: Run;
  facts: Facts;
  results: ResultTable[];
  /** Why it cannot be graded further. */
  refusal?: Check;
}

type SqlTask = Extract<Task, { type: 'sql' }>;

const PLAN_COLUMNS = ['QUERY PLAN', 'PLAN_TABLE_OUTPUT'];
export const isPlanText = ({ table }: RanStatement): boolean => PLAN_COLUMNS.includes(table?.columns[0]?.name ?? '');
/** The tags of transaction control and of EXPLAIN PLAN. */
const HARMLESS = /^(begin|start transaction|commit|rollback|explained)/i;

/** Whether a statement could change what a query finds. RETURNING and EXPLAIN ANALYZE write, yet give rows. */
function mayWrite({ table, tag, changed }: RanStatement, { options }: LabState): boolean {
  if (!table) return Boolean(tag) && !HARMLESS.test(tag ?? '');
  // An Oracle query changes only counters and caches.
  return changed && options.engine === 'greenplum';
}

/** Changes are watched only from the step's start, since only the rows are judged on other data. */
export function attempt(
  trial: Trial,
  task: Task,
  sql: string,
  { state, rowLimit, keep }: { state: LabState; rowLimit: number; keep?: Keep },
): Promise<Attempt> {
  const watched = task.type === 'sql' && task.mayChange !== undefined && state === trial.start;
  async function work(execute: Execute): Promise<Attempt> {
    const run = await execute(sql, watched);
    const refusal = refusalOf(trial, task, run);
    const facts = scriptFacts(trial, run);
    if (refusal || task.type === 'verdict') return { run, facts, results: [], refusal };
    if (task.form === 'query') return asQuery(run, state, watched);
    if (task.afterwards)
      return withAfterwards(trial, run, facts, await execute(withSeed(task.afterwards, trial.variation)));
    return { run, facts, results: resultsOf(run).slice(-1) };
  }
  return trial.converse(state, rowLimit, work, keep);
}

/** Since format 2, what a block ran stands just before the block. That would shift an older task's statement numbers. */
export function scriptFacts({ lesson }: Trial, run: Run): Facts {
  if (lesson.format === 1) return run;
  const statements = run.statements.flatMap((ran): RanStatement[] => {
    const { start, end, complete, changed, account } = ran;
    if (!account?.inner) return [ran];
    return [...account.inner.map((inner) => ({ ...inner, start, end, complete, changed, output: [] })), ran];
  });
  return { ...run, statements };
}

function resultsOf({ statements }: Run): ResultTable[] {
  return statements.flatMap((statement) => (isPlanText(statement) ? [] : (statement.table ?? [])));
}

function refusalOf(trial: Trial, task: Task, run: Run): Check | undefined {
  const error = trial.unexpectedError(run)?.error;
  if (error) return failedBy(t('Your SQL must run without an error.'), error);
  if (task.type === 'verdict' || takesHints(trial, task) || !run.statements.some(({ trace }) => trace?.hinted))
    return undefined;
  const unsafe = run.statements.find(({ trace }) => trace?.unsafe)?.trace?.unsafe;
  return failed(t('Let the planner choose: this task takes no motion hint.'), unsafe && unsafeText(unsafe));
}

/** Where only what a script leaves behind is judged, a hint in it sways nothing. */
function takesHints({ lesson }: Trial, { forcing, form, afterwards }: SqlTask): boolean {
  return forcing || (form === 'script' && afterwards !== undefined && lesson.format > 1);
}

function asQuery(run: Run, state: LabState, watched: boolean): Attempt {
  const refuse = (refusal: Check): Attempt => ({ run, facts: run, results: [], refusal });
  const query = run.statements.findLast((statement) => statement.table && !isPlanText(statement));
  const other = run.statements.find((statement) => statement !== query && mayWrite(statement, state));
  if (other)
    return refuse(failed(t('This task takes one query, and no other statement.'), other.text.trim().slice(0, 200)));
  if (!query?.table) {
    const advice = run.statements.some(isPlanText) && t('Hand it in without EXPLAIN.');
    return refuse(failed(sentences(t('This task takes a query.'), advice)));
  }
  const unchanged = watched && checkChanges(t('This task takes a query that changes nothing.'), {}, run.changes);
  if (unchanged && !unchanged.holds) return refuse(unchanged);
  return { run, facts: { ...run, statements: [query] }, results: [query.table] };
}

function withAfterwards(trial: Trial, own: Run, { statements, changes }: Facts, later: Run): Attempt {
  const error = trial.unexpectedError(later)?.error;
  // The later statements stand nowhere in the learner's script.
  const after = later.statements.map((ran) => ({ ...ran, start: -1 }));
  return {
    run: { ...later, statements: [...own.statements, ...after] },
    facts: { statements: [...statements, ...after], tables: later.tables, own: statements.length, changes },
    results: resultsOf(later),
    refusal: error && failedBy(t('The statements that run after your script must work.'), error),
  };
}
