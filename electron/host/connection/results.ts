// A real server's answer, in the form that the model's answers have.
import pg from 'pg';
import type { Output, StatementResult } from '../../../engine/core/session';
import type { Cell } from '../../../engine/trace/trace';
import { formatMessage } from '../../../engine/greenplum/psql/messages';
import { DEFAULT_PRINT_OPTIONS, formatTable, toResultTable } from '../../../engine/greenplum/psql/table';
import { PlanError } from '../../../engine/plans/printed';
import { readPlan } from '../../../engine/plans/reader';
import { labError } from '../../../engine/runtime/run';
import type { Outcome } from './capped-query';
import { t } from './messages';

/** An aligned table is as wide as its widest value in every row. */
const CELL_CHARACTERS = 2000;

export function serverError(error: Error, statement: string): StatementResult {
  if (!(error instanceof pg.DatabaseError)) return labError(error.message);
  const { severity = 'ERROR', message, detail, hint, where, code } = error;
  // The server counts characters from 1; JavaScript counts UTF-16 units.
  const position = error.position ? [...statement].slice(0, Number(error.position) - 1).join('').length : undefined;
  const source = position === undefined ? undefined : { text: statement, offset: position };
  return {
    output: [{ stream: 'stderr', text: formatMessage({ severity, message, detail, hint, where, source }) }],
    error: { origin: 'database', code, message, position },
    changed: false,
  };
}

/** `explain` draws the plan from the rows that came back. Nothing is ever sent for the sake of a picture. */
export function serverResult({ columns, rows, rowCount, tag }: Outcome, explain: boolean): StatementResult {
  const print = (text: string): Output => ({ stream: 'stdout', text });
  if (!columns) return { output: tag ? [print(`${tag}\n`)] : [], tag, changed: false };
  const shorten = (cell: Cell): Cell =>
    cell && !explain && cell.length > CELL_CHARACTERS
      ? t('{text}… [cut by the lab]', { text: cell.slice(0, CELL_CHARACTERS) })
      : cell;
  const table = toResultTable({
    columns,
    rows: rows.map((row) => row.map(shorten)),
    rowCount: rowCount ?? rows.length,
  });
  const footers =
    rowCount === undefined
      ? [t('(the first {rows} rows; there are more, which were not fetched)', { rows: rows.length })]
      : undefined;
  const output = [print(formatTable(table, DEFAULT_PRINT_OPTIONS, footers))];
  if (tag && /^(?:INSERT|UPDATE|DELETE|MERGE)/.test(tag)) output.push(print(`${tag}\n`));
  const result: StatementResult = { output, tag, table, changed: false };
  try {
    if (explain) result.trace = readPlan(rows.map(([line]) => line).join('\n')).trace;
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    output.push({
      stream: 'stderr',
      text: `${t('The lab cannot draw this plan. {cause}', { cause: error.message })}\n`,
    });
  }
  return result;
}
