// When an answer fails only on the unseen data, finds the rows of that data which made the difference.
import { quoteIdentifier } from '../../engine/core/quote';
import type { ResultTable } from '../../engine/core/session';
import { inLanguage } from '../../engine/trace/language/language';
import type { Cell } from '../../engine/trace/trace';
import { COMPARED_ROWS, compareResults, evidence, surplus, type Evidence } from './compare';
import { t } from './messages';
import type { Execute, Trial } from './trial';

/** A row that the unseen data adds. */
interface Added {
  table: string;
  cells: Cell[];
}

/** Two queries that agree on the visible data, and not on the unseen. */
interface Rivals {
  answer: string;
  solution: string;
  ordered: boolean;
}

/** Each costs a run of both queries. */
const MOST_TRIED = 20;

/** `script` makes the unseen data from the visible. With `rivals`, only the rows that part them are given. */
export async function unseenRows(trial: Trial, script: string, rivals?: Rivals): Promise<Evidence[]> {
  const oracle = trial.lesson.engine === 'oracle';
  const nameOf = (table: string): string => (oracle ? quoteIdentifier(table) : table);
  async function contents(execute: Execute, tables: string[]): Promise<Map<string, ResultTable | undefined>> {
    const { statements } = await execute(tables.map((table) => `SELECT * FROM ${nameOf(table)};\n`).join(''));
    return new Map(tables.map((table, at) => [table, statements[at]?.table]));
  }

  const { changes, unseen } = await trial.converse(trial.start, COMPARED_ROWS, async (execute) => {
    const { changes = [] } = await execute(script, true);
    const written = changes.filter(({ kind }) => kind === 'data').map(({ object }) => object);
    return { changes, unseen: await contents(execute, written) };
  });
  return trial.converse(trial.start, COMPARED_ROWS, async (execute) => {
    const visible = await contents(execute, [...unseen.keys()]);
    const tables = [...unseen].flatMap(([table, after]) => {
      const before = visible.get(table);
      const whole = before && after && Math.max(before.rowCount, after.rowCount) <= COMPARED_ROWS;
      return whole ? [{ table, after, added: surplus(after, before), removed: surplus(before, after) }] : [];
    });
    const all = tables.flatMap(({ table, added }) => added.map((cells) => ({ table, cells })));
    const differenceWith = async (rows: Added[]): Promise<string | undefined> => {
      const inserts = rows.map(
        ({ table, cells }) => `INSERT INTO ${nameOf(table)} VALUES (${cells.map(literal).join()});`,
      );
      await execute([oracle ? '' : 'BEGIN;', ...inserts].join('\n'));
      const difference = rivals && (await differenceOf(execute, rivals));
      await execute('ROLLBACK;');
      return difference;
    };
    const needed = rivals && all.length <= MOST_TRIED ? await culprits(all, differenceWith) : undefined;
    if (needed) {
      return tables.flatMap(({ table, after }) => {
        const rows = needed.filter((row) => row.table === table).map(({ cells }) => cells);
        return evidence(t('Unseen rows of {table} that make the difference', { table }), after, rows);
      });
    }
    const created = changes.filter(({ kind }) => kind === 'created').map(({ object }) => [object]);
    return [
      ...tables.flatMap(({ table, after, added, removed }) => [
        ...evidence(t('Rows that the unseen data adds to {table}', { table }), after, added),
        ...evidence(t('Rows that the unseen data takes from {table}', { table }), after, removed),
      ]),
      ...(created.length > 0 ? [{ caption: t('New in the unseen data'), columns: [t('name')], rows: created }] : []),
    ];
  });
}

function literal(cell: Cell): string {
  return cell === null ? 'NULL' : `'${cell.replaceAll("'", "''")}'`;
}

/** The rows by which the two results differ, as one text. */
async function differenceOf(execute: Execute, { answer, solution, ordered }: Rivals): Promise<string | undefined> {
  const resultOf = async (query: string): Promise<ResultTable | undefined> =>
    (await execute(query)).statements.at(-1)?.table;
  const wanted = await resultOf(solution);
  const got = wanted && (await resultOf(answer));
  if (!got) return wanted && 'an error';
  // The texts are compared, and the language may change between two of them.
  return JSON.stringify(inLanguage('en', () => compareResults(got, wanted, ordered)?.evidence));
}

/** Leaves out each row without which the difference stays just what it is. Undefined if the rows make none. */
async function culprits(
  rows: Added[],
  differenceWith: (rows: Added[]) => Promise<string | undefined>,
): Promise<Added[] | undefined> {
  const whole = await differenceWith(rows);
  if (!whole) return undefined;
  let needed = rows;
  const tryWithout = async (...some: Added[]): Promise<void> => {
    const others = needed.filter((row) => !some.includes(row));
    if (others.length === needed.length - some.length && (await differenceWith(others)) === whole) needed = others;
  };
  for (const row of rows) await tryWithout(row);
  // Two rows that join can make up for each other.
  const pairs = needed.flatMap((row) => needed.filter(({ table }) => table > row.table).map((other) => [row, other]));
  for (const pair of pairs.slice(0, MOST_TRIED)) await tryWithout(...pair);
  return needed.length > 0 ? needed : undefined;
}
