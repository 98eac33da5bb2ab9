import { relationOf, USER, type Table } from '../catalog';
import { ora } from '../errors';
import { now, type Instance } from '../instance';
import { blocksOf } from '../optimizer/knowledge';
import { indexStatistics } from '../storage/index-statistics';
import { fieldsOf, total, valueBytes } from '../storage/row-sql';
import { gatherColumns, readMethod } from './column-statistics';

interface Gathering {
  tool: 'ANALYZE' | 'DBMS_STATS';
  /** METHOD_OPT, or the FOR clauses of ANALYZE. */
  method?: string;
  /** Whether the indexes are measured too. */
  cascade?: boolean;
}

const DEFAULT_METHOD = { ANALYZE: 'FOR ALL INDEXES FOR ALL COLUMNS SIZE 1', DBMS_STATS: 'FOR ALL COLUMNS SIZE AUTO' };

function average(values: number[]): number {
  return values.length ? Math.round(values.reduce((sum, value) => sum + value, 0) / values.length) : 0;
}

/** ANALYZE looks at the blocks. DBMS_STATS sees only the values, and leaves the figures on free space as they were. */
export async function gatherStatistics(instance: Instance, table: Table, gathering: Gathering): Promise<void> {
  const { db, cache, statistics, analyses, lenient } = instance;
  const { tool } = gathering;
  const method = (lenient ? undefined : gathering.method) ?? DEFAULT_METHOD[tool];
  const { cascade = tool === 'DBMS_STATS' || /\bINDEXES\b/i.test(method) } = gathering;
  const unusable = table.indexes.find((index) => index.unusable);
  if (unusable && cascade && tool === 'ANALYZE') throw ora(1502, 0, `${USER}.${unusable.name}`);
  const columns = await gatherColumns(instance, table, readMethod(table, method));
  for (const index of cascade ? table.indexes : [])
    if (!index.unusable) index.statistics = indexStatistics(table, index);

  const { heap, statistics: old } = table;
  const rows = heap?.liveRows ?? [];
  const blocks = blocksOf(table);
  if (heap) cache.scan(heap, heap.blocks.length, 1, false);
  statistics.add('table scan rows gotten', rows.length);
  analyses.set(table.id, (analyses.get(table.id) ?? 0) + 1);
  const common = { rows: rows.length, blocks, columns, gathered: now() };
  if (tool === 'ANALYZE') {
    table.statistics = {
      ...common,
      emptyBlocks: (heap?.segment.blocks ?? 0) - blocks,
      averageSpace: average(heap?.blocks.map(({ freeBytes }) => freeBytes) ?? []),
      chainedRows: rows.filter(({ chained }) => chained).length,
      averageRowLength: average(rows.map(({ length }) => length)),
    };
    return;
  }
  const length = total(fieldsOf(table.columns).map((field) => `coalesce(${valueBytes(field)} + 1, 0)`));
  const result = await db.query(`SELECT round(avg(${length})) FROM ${relationOf(table)}`);
  table.statistics = {
    emptyBlocks: 0,
    averageSpace: 0,
    chainedRows: 0,
    ...old,
    ...common,
    averageRowLength: Number(result.rows[0]?.[0]),
  };
}

export function forgetStatistics(table: Table): void {
  for (const measured of [table, ...table.indexes]) measured.statistics = undefined;
}
