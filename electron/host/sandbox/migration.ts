// Turns a version 1 sandbox, which was a journal of statements, into data: by running them one last time.
import type { EngineName } from '../../../engine/trace/trace';
import { Halted } from '../../../engine/runtime/halted';
import type { Supervision } from '../../../engine/runtime/supervision';
import { LIMITS } from '../../../engine/core/limits';
import type { Executed, Workspace } from '../../../engine/runtime/workspace';
import type { Journal } from './formats';
import { t } from './messages';

/** Worded when it is shown. */
export type Remark = () => string;

/** A statement that may have committed something before it failed, or whose failure ended a transaction. */
const MAY_COMMIT = /\b(commit|end|rollback|abort|call|vacuum|concurrently)\b/i;
const WRITES_ROWS = /^(\s|--.*|\/\*[^]*?\*\/)*(insert|update|delete|merge|with|select|explain)\b/i;

/** Version 1 brought them back at every start, so they are as much the user's as any other table. */
const KEEP_TEMPORARY_TABLES = `SELECT format('CREATE TABLE public.%I AS SELECT * FROM pg_temp.%I %s',
    relname || CASE WHEN to_regclass(format('public.%I', relname)) IS NULL THEN '' ELSE '_temporary' END,
    relname, pg_get_table_distributedby(oid)), relname
  FROM pg_class WHERE relnamespace = pg_my_temp_schema() AND relkind = 'r'`;

const COMMENTS = /--.*|\/\*[^]*?\*\//g;
const ORACLE_WRITE = /^(insert|update|delete|begin|declare|exec(ute)?)\b/i;
const ORACLE_CREATE = /^create\s+(?:or\s+replace\s+)?((?:table|view)\s+(?:"[^"]*"|[\w$#.])+)/i;

/** `workspace` is new, and lenient. Resolves to what the user should be told. */
export async function replayJournal(
  engine: EngineName,
  journal: Journal,
  workspace: Workspace,
  { signal, onProgress }: Supervision,
): Promise<Remark[]> {
  const remarks: Remark[] = [];
  async function execute(statement: string, clock?: number, rowLimit = 0): Promise<Executed> {
    // What ran once within the limit may be slower now.
    const result = await workspace.execute(statement, {
      signal,
      clock,
      rowLimit,
      seconds: 4 * LIMITS.statementSeconds,
    });
    if (result.error?.interruption) throw new Halted(result.error.interruption);
    return result;
  }
  async function insist(statement: string, clock?: number): Promise<void> {
    const { error } = await execute(statement, clock);
    if (error)
      remarks.push(() =>
        t('One statement no longer runs ({cause}): {statement}', {
          cause: error.message,
          statement: statement.trim().slice(0, 200),
        }),
      );
  }
  /** A failure can leave a segment, a drawn number or a commit. But if the lab has since learnt the statement, it must leave nothing. */
  async function failAgain(statement: string, clock?: number): Promise<void> {
    const text = statement.replace(COMMENTS, ' ').trim();
    if (/^(@|start\s)/i.test(text)) return;
    const writes = ORACLE_WRITE.test(text);
    if (writes) await execute('SAVEPOINT before_failure');
    if ((await execute(statement, clock)).error) return;
    const made = ORACLE_CREATE.exec(text)?.[1];
    if (made ?? writes) await execute(made ? `DROP ${made}` : 'ROLLBACK TO before_failure');
  }

  for (const [done, { statement, clock, failed }] of journal.entries()) {
    onProgress?.({ phase: 'migrating', done, total: journal.length });
    if (!failed) await insist(statement, clock);
    else if (engine === 'oracle') await failAgain(statement, clock);
    else if (MAY_COMMIT.test(statement) && !WRITES_ROWS.test(statement)) await execute(statement, clock);
    else {
      // On another number of segments it may succeed, but it must leave no more than it did: sequences drawn from.
      const alone = workspace.status.transaction === 'idle';
      if (alone) await execute('BEGIN');
      await execute(statement, clock);
      await execute(alone ? 'ROLLBACK' : 'SELECT 1 / 0');
    }
  }

  // What an open transaction had done was on the screen at every start. A failed one could only be rolled back.
  if (workspace.status.transaction === 'failed')
    remarks.push(() => t('Its last transaction had failed, and is rolled back.'));
  if (workspace.status.transaction !== 'idle') await insist('COMMIT');
  if (engine === 'oracle') return remarks;
  for (const statement of ['RESET SESSION AUTHORIZATION', 'RESET ROLE', 'RESET ALL']) await execute(statement);
  for (const [statement, name] of (await execute(KEEP_TEMPORARY_TABLES, undefined, Infinity)).table?.rows ?? []) {
    await insist(statement ?? '');
    remarks.push(() => t('The temporary table {name} is now an ordinary one.', { name: name ?? '' }));
  }
  return remarks;
}
