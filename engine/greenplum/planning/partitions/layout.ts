// A table's partitions as stretches of a line. PostgreSQL sorts the values that their bounds name, the *points*. Slot
// 2n + 1 is then the point number n, and slot 2n the gap below it, so that elimination only compares whole numbers.
import type { Database } from '../../../core/database';
import { quoteLiteral } from '../../../core/quote';
import type { Bound, Edge, Partitioning } from '../../catalog/partitions';
import type { Table, TableColumn } from '../../catalog/tables';

/** The slots from one to another, both included. */
export type Stretch = [from: number, to: number];

export const NULL_SLOT = -1;

/** A range, or one value of a list: a stretch for each column of the key. */
export type Piece = Map<string, Stretch>;

/** What one level of partitioning says of a row. */
export interface Level {
  columns: string[];
  isDefault: boolean;
  /** Where the row is. For a default partition, where it is not. */
  pieces: Piece[];
}

export interface Leaf {
  table: Table;
  /** From the top down. */
  levels: Level[];
}

interface Layout {
  /** For each column of a key, its points as an SQL array. */
  points: Map<string, string>;
  leaves: Leaf[];
}

const DEFAULT_COLLATIONS = '0, 100';
const known = new WeakMap<Table, Layout>();

export function layoutOf(table: Table): Layout | undefined {
  return known.get(table);
}

export async function loadLayout(db: Database, table: Table): Promise<void> {
  if (!table.partitioning || known.has(table)) return;
  const layout: Layout = { points: new Map(), leaves: [] };
  const ranks = new Map<string, Map<string, number>>();
  for (const column of table.columns) {
    const sorted = await sortValues(db, table, column);
    if (!sorted) continue;
    ranks.set(column.name, sorted);
    const points = [...new Map([...sorted].map(([value, rank]) => [rank, value])).values()];
    layout.points.set(column.name, arrayOf(points, column));
  }

  const descend = (parent: Table, levels: Level[]): void => {
    if (!parent.partitioning) return void layout.leaves.push({ table: parent, levels });
    const { columns, partitions } = parent.partitioning;
    const ranges = partitions.some(({ bound }) => bound.kind === 'range');
    const readable = columns.length > 0 && columns.every((name) => ranks.has(name)) && !(ranges && columns.length > 1);
    const pieces = partitions.map(({ bound }) => (readable ? piecesOf(bound, columns, ranks) : []));
    for (const [at, { bound, table: child }] of partitions.entries()) {
      const isDefault = bound.kind === 'default';
      const level = { columns, isDefault, pieces: isDefault ? pieces.flat() : (pieces[at] ?? []) };
      descend(child, readable ? [...levels, level] : levels);
    }
  };
  descend(table, []);
  known.set(table, layout);
}

function arrayOf(values: string[], { typeName }: TableColumn): string {
  return `ARRAY[${values.map(quoteLiteral).join()}]::${typeName}[]`;
}

/** The rank of each value that a bound names, lowest first. Undefined if the column's order is not its type's own. */
async function sortValues(db: Database, table: Table, column: TableColumn): Promise<Map<string, number> | undefined> {
  const values = [...new Set(valuesIn(table.partitioning, column.name))];
  if (values.length === 0 || column.typeName.endsWith('[]')) return undefined;
  const { rows } = await db.query(`
    SELECT place - 1, dense_rank() OVER (ORDER BY value) - 1 FROM unnest(${arrayOf(values, column)}) WITH ORDINALITY v(value, place)
    WHERE (SELECT attcollation IN (${DEFAULT_COLLATIONS}) FROM pg_attribute WHERE attrelid = ${table.oid} AND attnum = ${column.number})
    ORDER BY 2`);
  return rows.length > 0
    ? new Map(rows.map(([place, rank]) => [values[Number(place)] ?? '', Number(rank)]))
    : undefined;
}

function valuesIn(partitioning: Partitioning | undefined, column: string): string[] {
  const at = partitioning?.columns.indexOf(column) ?? -1;
  return (partitioning?.partitions ?? []).flatMap(({ bound, table }) => {
    const tuples =
      bound.kind === 'list' ? bound.values : bound.kind === 'range' ? [bound.start?.values, bound.end?.values] : [];
    return [...tuples.flatMap((tuple) => tuple?.[at] ?? []), ...valuesIn(table.partitioning, column)];
  });
}

function piecesOf(bound: Bound, columns: string[], ranks: Map<string, Map<string, number>>): Piece[] {
  const slot = (column: string, value?: string | null): number =>
    typeof value === 'string' ? 2 * (ranks.get(column)?.get(value) ?? 0) + 1 : NULL_SLOT;
  if (bound.kind === 'default') return [];
  if (bound.kind === 'list') {
    const only = (column: string, value?: string | null): Stretch => [slot(column, value), slot(column, value)];
    return bound.values.map((tuple) => new Map(columns.map((column, at) => [column, only(column, tuple[at])])));
  }
  const [column = ''] = columns;
  const edge = ({ values, inclusive }: Edge, inwards: number): number =>
    slot(column, values[0]) + (inclusive ? 0 : inwards);
  const { start, end } = bound;
  return [new Map([[column, [start ? edge(start, 1) : 0, end ? edge(end, -1) : Number.MAX_SAFE_INTEGER]]])];
}
