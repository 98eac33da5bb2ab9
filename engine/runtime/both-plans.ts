// Plans one statement under each of Greenplum's optimizers, and leaves the database and the session as they were.
import { Source } from '../greenplum/sql/source';
import type { Interruption } from '../trace/halts';
import type { OptimizerName } from '../trace/optimizers';
import type { Trace } from '../trace/trace';
import { errorText } from './halted';
import { FIXED_CLOCK } from './runner';
import type { Supervision } from './supervision';
import { Stopped } from './turns';
import type { RunOptions, Workspace } from './workspace';

/** With both a plan and an error, the plan was made but could not be run. */
export interface OnePlan {
  trace?: Trace;
  /** What EXPLAIN prints. */
  text?: string;
  error?: string;
  interruption?: Interruption;
}

export interface BothPlans extends Record<OptimizerName, OnePlan> {
  /** Why they were only explained. */
  notRun?: 'plain-explain' | 'could-change';
}

const QUERY = 'select|with|values|table|(';
/** A colon begins a psql variable, which may hold any statement. */
const MAY_HAVE_PLAN = `${QUERY}|insert|update|delete|merge|create|:`;
const STAND_IN = '"the new table"';

/** The statement that has the plan: without an EXPLAIN before it, or a psql command after it. */
function planned(statement: string): { source: Source; onlyExplained: boolean } {
  const command = new Source(statement).tokens.find(({ kind }) => kind === 'backslash');
  const source = new Source(statement.slice(0, command?.start));
  if (!source.has(0, 'explain')) return { source, onlyExplained: false };
  const listed = source.has(1, '(') && !source.has(2, QUERY);
  const end = listed ? source.after(1) : source.skip(source.skip(1, 'analyze|analyse'), 'verbose');
  const options = source.tokens.slice(0, end);
  const analyzes = options.some((_, at) => source.has(at, 'analyze|analyse') && !source.has(at + 1, 'off|false|0'));
  // Token by token, so that a hint between them stays.
  return { source: source.edit(...options.map((_, at) => source.replacing(at, at + 1, ''))), onlyExplained: !analyzes };
}

/** A statement that has made a table cannot be planned again under that table's name. */
function withUnusedName(source: Source): Source {
  const select = source.has(0, 'create') ? -1 : source.find(0, 'select');
  const keyword = source.has(0, 'create') ? source.find(0, 'table') : select < 0 ? -1 : source.find(select, 'into');
  if (keyword < 0) return source;
  const kind = source.skip(source.skip(source.skip(keyword + 1, 'global|local'), 'temp|temporary|unlogged'), 'table');
  const name = source.skip(kind, 'if', 'not', 'exists');
  return source.edit(source.replacing(name, source.afterName(name), STAND_IN));
}

async function planUnder(workspace: Workspace, sql: string, runs: boolean, options: RunOptions): Promise<OnePlan> {
  const explain = `EXPLAIN (ANALYZE ${runs ? 'on' : 'off'}) ${sql}`;
  const result = await workspace.execute(explain, { ...options, undone: true, rowLimit: Infinity });
  const { trace, table, error, interrupted } = result;
  if (interrupted === 'stopped') throw new Stopped();
  if (!error) return { trace, text: table?.rows.map(([line]) => line).join('\n') };
  if (!workspace.alive) throw new Error(errorText(error));
  return {
    ...(runs && (await planUnder(workspace, sql, false, options))),
    error: error.message,
    interruption: error.interruption,
  };
}

async function planBoth(
  workspace: Workspace,
  { body }: Source,
  notRun: BothPlans['notRun'],
  options: RunOptions,
): Promise<BothPlans> {
  options.onProgress?.({ phase: 'running', done: 0, total: 1 });
  const under = (optimizer: OptimizerName): Promise<OnePlan> =>
    planUnder(workspace, body, !notRun, { ...options, optimizer });
  return { gporca: await under('gporca'), postgres: await under('postgres'), notRun };
}

/** In a user's database, only a query that changes nothing is run. */
export async function bothPlans(workspace: Workspace, statement: string, supervision: Supervision): Promise<BothPlans> {
  const { source, onlyExplained } = planned(statement);
  if (onlyExplained) return planBoth(workspace, source, 'plain-explain', supervision);
  if (await workspace.isHarmless(source.body, supervision)) return planBoth(workspace, source, undefined, supervision);
  return planBoth(workspace, withUnusedName(source), 'could-change', supervision);
}

/**
 * Replays scripts in a database that nobody keeps, so a write is run too. Each statement that has a plan gets both,
 * made just before it runs.
 */
export async function bothPlansOfEach(
  workspace: Workspace,
  scripts: string[],
  supervision: Supervision,
): Promise<BothPlans[]> {
  const options = { ...supervision, clock: FIXED_CLOCK, rowLimit: 0 };
  const found: BothPlans[] = [];
  for (const script of scripts) {
    for (const { text } of await workspace.split(script, supervision)) {
      const { source, onlyExplained } = planned(text);
      const notRun = onlyExplained ? 'plain-explain' : undefined;
      const plans = source.has(0, MAY_HAVE_PLAN) && (await planBoth(workspace, source, notRun, options));
      const { trace, interrupted, control } = await workspace.execute(text, options);
      if (interrupted === 'stopped') throw new Stopped();
      if (trace && plans) found.push(plans);
      if (interrupted ?? control) break;
    }
  }
  return found;
}
