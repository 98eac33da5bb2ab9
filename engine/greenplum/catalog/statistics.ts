// Column statistics. PostgreSQL gathers them; they are read as Greenplum would have kept them, and never rescaled.
import type { Database } from '../../core/database';
import type { Table } from './tables';

export interface ColumnStatistics {
  nullFraction: number;
  width: number;
  /** Negative: a fraction of the table's rows. */
  distinct: number;
  /** The most common values with their frequencies, commonest first. */
  common: [value: string, frequency: number][];
  /** Bounds of equally full bins, over the values that are not in `common`. */
  histogram: string[];
  /** Those of `common` that Greenplum would list: all if there are no others, or else those well above the average. */
  outstanding: Map<string, number>;
}

export const STATISTICS_TARGET = 100;
const SAMPLED_ROWS_PER_TARGET = 300;
const LARGEST_TARGET = 10_000;

/** The target at which ANALYZE reads every row. A sample would be random, and the same script must give the same plan. */
export async function analyze(db: Database, table: Table, columns = ''): Promise<void> {
  const rows = Number((await db.query(`SELECT count(*) FROM ${table.sql}`)).rows[0]?.[0]);
  const target = Math.min(LARGEST_TARGET, Math.max(STATISTICS_TARGET, Math.ceil(rows / SAMPLED_ROWS_PER_TARGET)));
  await db.query(
    `SET default_statistics_target = ${target}; ANALYZE ${table.sql} ${columns}; RESET default_statistics_target`,
  );
}

type Stored = Pick<ColumnStatistics, 'nullFraction' | 'width' | 'distinct'> & {
  name: string;
  values: string[] | null;
  frequencies: number[] | null;
  histogram: string[] | null;
};

export async function loadStatistics(db: Database, table: Table): Promise<Map<string, ColumnStatistics>> {
  const stored = await db.records<Stored>(`
    SELECT attname AS name, null_frac::float8 AS "nullFraction", avg_width AS width, n_distinct::float8 AS distinct,
      most_common_vals::text::text[] AS values, most_common_freqs::float8[] AS frequencies,
      histogram_bounds::text::text[] AS histogram
    FROM pg_stats WHERE (schemaname, tablename) = (
      SELECT nspname, relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = ${table.oid})
    ORDER BY inherited`);
  return new Map(
    stored.map(({ name, values, frequencies, histogram, ...column }) => {
      const common = (values ?? []).map((value, at): [string, number] => [value, frequencies?.[at] ?? 0]);
      const distinct = column.distinct < 0 ? -column.distinct * table.tuples : column.distinct;
      const complete = common.length <= STATISTICS_TARGET && common.length >= distinct && column.distinct > 0;
      const threshold = complete ? 0 : Math.min(1.25 / distinct, 1 / STATISTICS_TARGET);
      const outstanding = new Map(common.slice(0, STATISTICS_TARGET).filter(([, frequency]) => frequency >= threshold));
      return [name, { ...column, common, histogram: histogram ?? [], outstanding }];
    }),
  );
}
