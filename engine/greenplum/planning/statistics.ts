// What is known of the columns of one statement: their widths, and their tables' statistics.
import { ROW_ADDRESS, SEGMENT_ID, type Source } from '../binder/query';
import type { AnalyzedTable } from '../catalog/catalog';
import type { ColumnStatistics } from '../catalog/statistics';
import type { Column } from '../executor/expression';

const DEFAULT_WIDTH = 32;
const [CHAR, VARCHAR, NUMERIC] = [1042, 1043, 1700];

/** A source's rows before and after its filters. */
export interface Size {
  tuples: number;
  rows: number;
}

interface ColumnFacts {
  source: Source;
  size: Size;
  statistics?: ColumnStatistics;
  width?: number;
  /** Overrides the statistics; -1 for a unique column. */
  distinct?: number;
}

export function typeWidth({ type, typmod }: { type: { oid: number; length: number }; typmod: number }): number {
  if (type.length > 0) return type.length;
  if (typmod < 0 || ![CHAR, VARCHAR, NUMERIC].includes(type.oid)) return DEFAULT_WIDTH;
  const largest = type.oid === NUMERIC ? 8 + 2 * Math.floor((((typmod - 4) >> 16) + 6) / 4) : (typmod - 4) * 4 + 4;
  if (type.oid === CHAR || largest <= DEFAULT_WIDTH) return largest;
  return DEFAULT_WIDTH + Math.floor((Math.min(largest, 1000) - DEFAULT_WIDTH) / 2);
}

export class Statistics {
  readonly facts = new Map<Column, ColumnFacts>();

  /** `size` is shared by the columns, and may be filled in later. */
  noteTable(source: Source, table: AnalyzedTable, size: Size): void {
    for (const [number, column] of source.columns) {
      const stored = table.columns.find((each) => each.number === number);
      const statistics = stored && table.statistics?.get(stored.name);
      const unique =
        number === ROW_ADDRESS ||
        table.uniqueIndexes.some(({ columns, partial }) => !partial && stored && columns.join() === `${number}`);
      const distinct = number === SEGMENT_ID ? table.policy?.segments : unique ? -1 : undefined;
      this.facts.set(column, { source, size, statistics, distinct, width: statistics?.width });
    }
  }

  /** The facts of the stored column that a column merely passes on. */
  origin(column: Column): ColumnFacts | undefined {
    const { definition } = column;
    return this.facts.get(column) ?? (definition?.kind === 'column' ? this.origin(definition) : undefined);
  }

  width(columns: Column[]): number {
    return columns.reduce((sum, column) => sum + (this.origin(column)?.width || typeWidth(column)), 0);
  }
}
