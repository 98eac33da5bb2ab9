// The files of an append-optimized table on one segment: one in all, or one for each column.
import type { Database } from '../../core/database';
import type { AppendOptimized } from '../catalog/storage';
import type { StoredTable } from './activity';
import { BlockFile, compressorOf, type Block } from './blocks';
import { placedRows } from './census';
import { PlainBlock, writeColumnFile } from './column-file';
import { HEAP_ROW, lengthsSql, savedSql } from './heap';
import { longestRow, writeRowFile } from './row-file';
import { RunLengthBlock } from './run-length';
import { readRows, rowBytes, unpacked, type StoredColumn, type Values } from './values';

/** Stands for a column's number where storage is by rows. */
const ALL_COLUMNS = 0;

export interface WrittenFiles {
  worker: number;
  byColumn: Map<number, Block[]>;
  /** What went to the TOAST table instead. */
  toasted: number;
}

/** Some rows of one segment, from a page of PGlite's file on. */
export interface Stretch {
  worker: number;
  page: number;
  rows: number;
}

/** Lays out and compresses a stretch of rows, or all of them, in the order in which they are stored. */
export async function writeFiles(
  db: Database,
  table: StoredTable,
  storage: AppendOptimized,
  columns: StoredColumn[],
  stretch?: Stretch,
): Promise<WrittenFiles[]> {
  const written: WrittenFiles[] = [];
  for (const [worker, values] of await fetchValues(db, table, storage, columns, stretch)) {
    const files: WrittenFiles = { worker, byColumn: new Map(), toasted: 0 };
    for (const column of storage.kind === 'columns' ? values : [undefined]) {
      db.throwIfCancelled();
      const number = column?.column.number ?? ALL_COLUMNS;
      const encoding = storage.encodings[number] ?? storage;
      const file = new BlockFile(encoding, storage.checksum, await compressorOf(encoding));
      const Kind = encoding.compression === 'rle_type' ? RunLengthBlock : PlainBlock;
      if (column) writeColumnFile(file, column, () => new Kind(column, file.capacity));
      else files.toasted = writeRowFile(file, values, values[0]?.lengths.length ?? 0);
      files.byColumn.set(number, file.blocks);
    }
    written.push(files);
  }
  return written;
}

async function fetchValues(
  db: Database,
  table: StoredTable,
  storage: AppendOptimized,
  columns: StoredColumn[],
  stretch?: Stretch,
): Promise<Map<number, Values[]>> {
  const named = columns.map((column) => ({ ...column, sql: `a${column.number}` }));
  const inner = columns.map(({ sql, number }) => `s.${sql} AS a${number}`);
  let row = rowBytes('worker', named.map(unpacked));
  if (storage.kind === 'rows' && columns.some(({ length }) => length < 0)) {
    const longest = longestRow(new BlockFile(storage, storage.checksum, () => 0));
    const fitsWith = (column: StoredColumn): string =>
      `${HEAP_ROW.whole} - most_saved <= ${longest} AND ${savedSql(column)} < most_saved`;
    const inLongRow = (column: StoredColumn): string =>
      column.length > 0
        ? `s.${column.sql}`
        : `CASE WHEN ${fitsWith(column)} THEN ${unpacked(column)} ELSE s.${column.sql} END`;
    inner.push(lengthsSql(table));
    row = `CASE WHEN ${HEAP_ROW.whole} <= ${longest} THEN ${row} ELSE ${rowBytes('worker', named.map(inLongRow))} END`;
  }
  const placed = placedRows(
    table,
    ['NULL AS nothing', ...inner].join(', '),
    `WHERE s.ctid > '(${stretch?.page ?? 0},0)'`,
  );
  const chosen = stretch
    ? `SELECT * FROM (${placed}) s WHERE worker = ${stretch.worker} LIMIT ${stretch.rows}`
    : placed;
  const { rows } = await db.query(`SELECT encode(string_agg(${row}, ''), 'hex') FROM (${chosen}) s`, {
    cancellable: true,
  });
  return readRows(Buffer.from(rows[0]?.[0] ?? '', 'hex'), columns);
}
