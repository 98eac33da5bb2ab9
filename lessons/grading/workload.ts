// Runs a case: a script, then the workload, and the workload once more after unseen rows have arrived.
// Those rows come after the script, so whatever it has worked out and put aside is out of date by then.
import type { ResultTable } from '../../engine/core/session';
import type { RanStatement, Run } from '../../engine/runtime/run';
import type { EngineName, Trace } from '../../engine/trace/trace';
import { fallbackText } from '../../engine/trace/wording/greenplum-reasons';
import type { Case } from '../format/schema';
import { failed, failedBy, type Check } from './answer';
import { isPlanText } from './attempt';
import { t } from './case-messages';
import { withSeed } from './state';
import type { Execute, Keep, Trial } from './trial';
import { uncountedScan } from './work';

export type Measured = RanStatement & { trace: Trace; table: ResultTable };

export interface WorkloadRun {
  /** The script and the fixed statements, on the data that the learner sees. */
  run: Run;
  /** The script has a query that took the place of the case's own. */
  rewritten: boolean;
  /** Empty if there is a refusal. */
  measured: Measured[];
  /** The same statements after the unseen rows, or why they could not run. */
  later: Measured[] | Check;
  /** Why it cannot be graded further. */
  refusal?: Check;
}

/** These run a query that is given as text, which no plan shows. */
const HIDING = /(_to_xml(_and_xmlschema)?|ts_stat|ts_rewrite)$/;
const QUOTED_CHARACTERS = 80;

const unmeasurable = (why: string): Check => failed(t('The lab cannot measure this query. Write it another way.'), why);

export function runWorkload(
  trial: Trial,
  task: Case,
  sql: string,
  rowLimit: number,
  keep?: Keep,
): Promise<WorkloadRun> {
  const { lesson, step, variation } = trial;
  async function work(execute: Execute): Promise<WorkloadRun> {
    const script = await execute(sql, true);
    const own = task.query ? script.statements.findLast(isQuery) : undefined;
    const ending = (run: Run, refusal: Check): WorkloadRun => {
      return { run, rewritten: Boolean(own), measured: [], later: [], refusal };
    };
    const error = trial.unexpectedError(script)?.error;
    if (error) return ending(script, failedBy(t('Your SQL must run without an error.'), error));

    const aside = (text = ''): Promise<Run> => execute(text, false, { inspect: false });
    async function workload(): Promise<{ query: RanStatement[]; fixed: RanStatement[] }> {
      const query = await aside(own?.text ?? withSeed(task.query ?? '', variation));
      const fixed = await aside(withSeed(task.afterwards ?? '', variation));
      return { query: query.statements, fixed: fixed.statements };
    }
    await aside(levelling(lesson.engine, script));
    const { query, fixed } = await workload();
    // The fixed statements stand nowhere in the learner's script.
    const run = { ...script, statements: [...script.statements, ...fixed.map((ran) => ({ ...ran, start: -1 }))] };
    const measured = measurable([...query, ...fixed]);
    if (!Array.isArray(measured)) return ending(run, measured);

    const begin = lesson.engine === 'greenplum' ? 'BEGIN;\n' : '';
    const arrival = await aside(begin + withSeed(step.unseen ?? lesson.unseen ?? '', variation));
    const rejection = arrival.statements.find((ran) => ran.error)?.error;
    const again = rejection ? undefined : await workload();
    await aside('ROLLBACK;');
    const later = again
      ? measurable([...again.query, ...again.fixed])
      : failedBy(t('The tables must still take new rows.'), rejection);
    return { run, rewritten: Boolean(own), measured, later };
  }
  return trial.converse(trial.start, rowLimit, work, keep);
}

const isQuery = (ran: RanStatement): boolean => ran.account?.command === 'select' && !isPlanText(ran);

/** Takes away what would flatter a measure: a client's larger fetches, and statistics that are not true. */
function levelling(engine: EngineName, { transaction, changes = [], tables = [] }: Run): string {
  if (engine === 'oracle') return 'set autotrace off\nset autocommit off\nset arraysize 15\ncommit;';
  const touched = tables.filter(({ name }) =>
    changes.some(({ kind, object }) => kind === 'statistics' && object === name),
  );
  return [transaction === 'idle' ? '' : 'COMMIT;', ...touched.map(({ name }) => `ANALYZE ${name};`)].join('\n');
}

function measurable(statements: RanStatement[]): Measured[] | Check {
  const measured: Measured[] = [];
  for (const ran of statements) {
    const { error, trace, table, account } = ran;
    if (error) return failedBy(t('The workload must still run after your script.'), error);
    if (!table || !trace?.executed)
      return unmeasurable(
        t('{statement} gives no rows with a plan. Of your queries, the last is the answer.', {
          statement: ran.text.trim().slice(0, QUOTED_CHARACTERS),
        }),
      );
    if (trace.hinted) return failed(t('Let the optimizer choose: a case takes no motion hint.'));
    if (trace.fallback) return unmeasurable(fallbackText(trace.fallback));
    const hiding = account?.calls.find((name) => HIDING.test(name));
    if (hiding) return unmeasurable(t('No plan shows what {name} reads.', { name: hiding }));
    const scan = uncountedScan(trace);
    if (scan)
      return unmeasurable(
        t('The lab has no count of the bytes that it reads from {table}.', { table: scan.relation ?? '' }),
      );
    measured.push({ ...ran, trace, table });
  }
  return measured;
}
