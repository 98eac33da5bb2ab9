// A table from a CSV file: where its rows would lie, and making it. Cells travel as data, never as SQL.
import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { quoteIdentifier } from '../../../engine/core/quote';
import type { StatementError } from '../../../engine/core/session';
import { spreadSql } from '../../../engine/greenplum/storage/spread';
import { errorText } from '../../../engine/runtime/halted';
import type { Run } from '../../../engine/runtime/run';
import type { Supervision } from '../../../engine/runtime/supervision';
import type { Workspace } from '../../../engine/runtime/workspace';
import type { Cell, WorkerRows } from '../../../engine/trace/trace';
import { haltText } from '../../../engine/trace/wording/halts';
import type { CsvColumn, CsvTable } from './csv-file';
import { t } from './messages';

/** The key's columns, by their places in the file. */
export const keySchema = z.array(z.number().int().min(0)).min(1).max(1600);
export const distributionSchema = z.union([keySchema, z.enum(['randomly', 'replicated'])]);

interface Spread {
  rowsByWorker: WorkerRows[];
  /** How many different keys the file has, and the one that it has most often. */
  keys: number;
  commonest?: { values: Cell[]; rows: number };
}

const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u;
const NAME_BYTES = 63;
const ROWS_BETWEEN_BREATHS = 20_000;
const ESCAPES: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\t': '\\t' };

function keyOf({ columns }: CsvTable, places: number[]): CsvColumn[] {
  const key = [...new Set(places)].flatMap((place) => columns[place] ?? []);
  if (key.length < places.length) throw new Error(t('The file has no such columns for a key.'));
  return key;
}

async function eachRow({ rows }: CsvTable, columns: CsvColumn[], take: (values: Cell[]) => void): Promise<void> {
  for (const [at, row] of rows.entries()) {
    if (at % ROWS_BETWEEN_BREATHS === 0) await breathe();
    take(columns.map(({ valueIn }) => valueIn(row)));
  }
}

/** Hashes the key of every row as the table would. It creates nothing. */
export async function spreadOf(
  workspace: Workspace,
  table: CsvTable,
  places: number[],
  segments: number,
  supervision: Supervision,
): Promise<Spread> {
  checkIdle(workspace);
  const key = keyOf(table, places);
  const tally = new Map<string, number>();
  await eachRow(table, key, (values) => {
    const text = JSON.stringify(values);
    tally.set(text, (tally.get(text) ?? 0) + 1);
  });
  const sql = spreadSql(
    key.map(({ type }) => type),
    tally,
    segments,
  );
  const [placed] = await workspace.evaluate([sql], supervision);
  if (!placed || 'error' in placed)
    throw new Error(t('The rows could not be placed: {cause}.', { cause: String(placed?.error) }));
  let commonest: [string, number] | undefined;
  for (const entry of tally) if (entry[1] > (commonest?.[1] ?? 0)) commonest = entry;
  return {
    rowsByWorker: placed.rows.map(([worker, rows]) => ({ worker: Number(worker), rows: Number(rows) })),
    keys: tally.size,
    commonest: commonest && { values: JSON.parse(commonest[0]) as Cell[], rows: commonest[1] },
  };
}

/** In one transaction, so that an error, Stop or a crash leaves no table. */
export async function loadTable(
  workspace: Workspace,
  table: CsvTable,
  name: string,
  distribution: z.infer<typeof distributionSchema>,
  supervision: Supervision,
): Promise<Run> {
  if (!NAME.test(name) || Buffer.byteLength(name) > NAME_BYTES)
    throw new Error(
      t('A table’s name starts with a letter, has only letters, digits and _, and up to {limit} bytes.', {
        limit: NAME_BYTES,
      }),
    );
  checkIdle(workspace);
  // As SQL would fold it, so that it can be typed without quotes.
  const target = quoteIdentifier(name.replace(/[A-Z]/g, (letter) => letter.toLowerCase()));
  const columns = table.columns.map(({ name, type }) => `  ${quoteIdentifier(name)} ${type}`);
  const key = Array.isArray(distribution) ? keyOf(table, distribution).map(({ name }) => quoteIdentifier(name)) : [];
  const policy = Array.isArray(distribution) ? `BY (${key.join(', ')})` : distribution.toUpperCase();
  const lines: string[] = [];
  await eachRow(table, table.columns, (values) => {
    lines.push(values.map((value) => value?.replace(/[\\\n\t]/g, (sign) => ESCAPES[sign] ?? '') ?? '\\N').join('\t'));
  });

  const run: Run = { statements: [] };
  const execute = async (text: string, data = ''): Promise<void> => {
    const { error, tag } = await workspace.execute(text + data, supervision);
    if (error) throw new Error(t('Nothing was loaded: {cause}.', { cause: causeOf(error) }));
    const output = [{ stream: 'stdout' as const, text: `${tag}\n` }];
    run.statements.push({ text, start: -1, end: -1, complete: true, tag, output, changed: true });
  };
  try {
    await execute('BEGIN;');
    await execute(`CREATE TABLE ${target} (\n${columns.join(',\n')}\n) DISTRIBUTED ${policy};`);
    await execute(`COPY ${target} FROM stdin WITH (ENCODING 'UTF8');`, `\n${[...lines, '\\.'].join('\n')}\n`);
    await execute('COMMIT;');
  } finally {
    if (workspace.status.transaction !== 'idle') await workspace.execute('ROLLBACK;');
  }
  const { transaction, optimizer } = workspace.status;
  return { ...run, transaction, optimizer, tables: await workspace.inspect() };
}

/** That only the statement's own changes are undone would mislead, as the whole load is. */
function causeOf(error: StatementError): string {
  const { interruption } = error;
  return interruption?.outcome === 'undone' ? haltText(interruption) : errorText(error);
}

function checkIdle({ status }: Workspace): void {
  if (status.transaction !== 'idle')
    throw new Error(t('A transaction is open in the sandbox. COMMIT or ROLLBACK it first.'));
}
