// Compares results as multisets. Column names never matter, and row order only when the task asks.
import type { ResultTable } from '../../engine/core/session';
import type { Cell } from '../../engine/trace/trace';
import { t } from './messages';

export interface Evidence {
  caption: string;
  columns: string[];
  rows: Cell[][];
}

interface Difference {
  text: string;
  evidence: Evidence[];
}

/** The longest result that a solution may have. */
export const COMPARED_ROWS = 100_000;
const EVIDENCE_ROWS = 8;
const DECIMALS = 9;

/** Enough rows to name the extra ones, but not all of a runaway join. */
export function rowLimitFor(wanted: ResultTable[]): number {
  return 1000 + 4 * Math.max(0, ...wanted.map(({ rowCount }) => rowCount));
}

/** 1.50 equals 1.5, and two ways to divide may differ in the last of their many digits. */
function canonicalNumber(cell: string): string {
  const [whole = '', fraction = ''] = cell.split('.');
  if (!/^-?\d*\.?\d*$/.test(cell) || fraction === '') return cell;
  const rounded = fraction.length > DECIMALS && whole.length < 7 ? Number(cell).toFixed(DECIMALS) : cell;
  return rounded.replace(/\.?0*$/, '').replace(/^(-?)\./, '$10.');
}

function rowKeys({ columns, rows }: ResultTable): string[] {
  return rows.map((row) =>
    JSON.stringify(row.map((cell, at) => (cell !== null && columns[at]?.numeric ? canonicalNumber(cell) : cell))),
  );
}

/** The rows of `table` that are left when each row of `other` has taken its twin away. */
export function surplus(table: ResultTable, other: ResultTable): Cell[][] {
  const twins = new Map<string, number>();
  for (const key of rowKeys(other)) twins.set(key, (twins.get(key) ?? 0) + 1);
  const keys = rowKeys(table);
  return table.rows.filter((_, at) => {
    const key = keys[at] ?? '';
    const left = twins.get(key) ?? 0;
    twins.set(key, left - 1);
    return left <= 0;
  });
}

export function evidence(caption: string, table: ResultTable, rows: Cell[][]): Evidence[] {
  if (rows.length === 0) return [];
  const shown =
    rows.length > EVIDENCE_ROWS ? t('{caption} (the first {rows})', { caption, rows: EVIDENCE_ROWS }) : caption;
  return [{ caption: shown, columns: table.columns.map(({ name }) => name), rows: rows.slice(0, EVIDENCE_ROWS) }];
}

export function compareResults(got: ResultTable, wanted: ResultTable, ordered: boolean): Difference | undefined {
  if (got.columns.length !== wanted.columns.length) {
    const text = t('Your result has {got, plural, one {# column} other {# columns}}; the task asks for {wanted}.', {
      got: got.columns.length,
      wanted: wanted.columns.length,
    });
    return { text, evidence: [] };
  }
  const sizes = t('Your result has {got, plural, one {# row} other {# rows}}; the task asks for {wanted, number}.', {
    got: got.rowCount,
    wanted: wanted.rowCount,
  });
  if (got.rows.length < got.rowCount) return { text: sizes, evidence: [] };
  const missing = surplus(wanted, got);
  const extra = surplus(got, wanted);
  if (missing.length + extra.length > 0) {
    const differing = t(
      'The number of rows is right, but the values differ in {rows, plural, one {# row} other {# rows}}.',
      { rows: missing.length },
    );
    return {
      text: got.rowCount === wanted.rowCount ? differing : sizes,
      evidence: [
        ...evidence(t('Missing rows'), wanted, missing),
        ...evidence(t('Rows that should not be there'), got, extra),
      ],
    };
  }
  if (ordered && rowKeys(got).join() !== rowKeys(wanted).join()) {
    return {
      text: t('The rows are right, but not their order.'),
      evidence: evidence(t('The right order'), wanted, wanted.rows),
    };
  }
  return undefined;
}
