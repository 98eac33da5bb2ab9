import { relationOf, type Table } from '../catalog';
import { now, type Instance } from '../instance';
import { fieldsOf, total, valueBytes } from '../storage/row-sql';

function average(values: number[]): number {
  return values.length ? Math.round(values.reduce((sum, value) => sum + value, 0) / values.length) : 0;
}

/** ANALYZE looks at the blocks. DBMS_STATS sees only the values, and leaves the figures on free space as they were. */
export async function gatherStatistics(
  { db, cache, statistics, analyses }: Instance,
  table: Table,
  tool: 'ANALYZE' | 'DBMS_STATS',
): Promise<void> {
  const { heap, statistics: old } = table;
  const rows = heap?.liveRows ?? [];
  // After a direct load, BLOCKS counts the bitmap and header blocks too.
  const blocks = !heap ? 0 : heap.lastPath === 'direct' ? heap.segment.span(heap.blocks.length) : heap.blocks.length;
  if (heap) cache.scan(heap, heap.blocks.length, 1, false);
  statistics.add('table scan rows gotten', rows.length);
  analyses.set(table.id, (analyses.get(table.id) ?? 0) + 1);
  const common = { rows: rows.length, blocks, gathered: now() };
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
