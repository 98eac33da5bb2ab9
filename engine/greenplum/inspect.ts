// The learner's tables, and how their rows lie on the segments.
import type { Database } from '../core/database';
import { SqlError } from '../core/errors';
import { LIMITS } from '../core/limits';
import type { Distribution, TableInfo } from '../core/session';
import type { RowSample } from '../core/trace';
import { FIRST_USER_OID, loadTables, placementOf, segmentIds, type Policy, type Table } from './catalog/tables';

/** Empty while the transaction is aborted, when nothing can be read. */
export async function inspectTables(db: Database): Promise<TableInfo[]> {
  if (db.transaction === 'failed') return [];
  const infos: TableInfo[] = [];
  for (const table of await loadTables(db, `c.oid >= ${FIRST_USER_OID} AND relkind IN ('r', 'p', 'm', 'v')`)) {
    const name = table.sql.replace(/^(public|pg_temp_\d+)\..*/s, () => table.name);
    const columns = table.columns.map((column) => ({ name: column.name, type: column.typeName }));
    const { policy } = table;
    // A table may be closed to the current role, or be a materialized view that was never filled.
    const measured =
      policy &&
      (await db
        .undoing(() => measure(db, table, policy))
        .catch((error: unknown) => {
          if (!(error instanceof SqlError)) throw error;
        }));
    infos.push({ name, kind: table.kind === 'v' ? 'view' : 'table', columns, ...measured });
  }
  return infos.sort((a, b) => (a.name < b.name ? -1 : 1));
}

async function measure(
  db: Database,
  table: Table,
  policy: Policy,
): Promise<{ rows: number; distribution: Distribution }> {
  const placement = placementOf(policy);
  const placed = (value: string, limit = 'ALL'): string =>
    `SELECT ${placement?.worker ?? 0} AS worker, value
    FROM (SELECT ${placement?.hash ?? 0} AS hash, ${value} AS value FROM ${table.sql} s LIMIT ${limit} OFFSET 0) s`;
  const size = [0, ...table.columns.map(({ sql }) => `coalesce(pg_column_size(s.${sql}), 0)`)].join(' + ');
  const cells = table.columns.map(({ sql }) => `left(s.${sql}::text, ${LIMITS.sampleCharacters})`);
  const shares = await db.records<{ worker: number; rows: number; bytes: number }>(
    `SELECT worker, count(*) AS rows, sum(value) AS bytes FROM (${placed(size)}) s GROUP BY 1`,
  );
  const first = await db.records<RowSample['rows'][number]>(
    `SELECT worker, value AS cells FROM (${placed(`ARRAY[${cells.join(', ')}]::text[]`, `${LIMITS.sampleRows}`)}) s`,
  );

  const workers = segmentIds(policy.segments);
  const held = workers.map((worker) => ({
    rows: 0,
    bytes: 0,
    ...shares.find((share) => !placement || share.worker === worker),
    worker,
  }));
  const sample = placement ? first : first.flatMap((row) => workers.map((worker) => ({ ...row, worker })));
  return {
    rows: shares.reduce((sum, { rows }) => sum + rows, 0),
    distribution: {
      policy: policy.kind,
      keys: policy.keys.map(({ name }) => name),
      rowsByWorker: held.map(({ worker, rows }) => ({ worker, rows })),
      bytes: held.reduce((sum, { bytes }) => sum + bytes, 0),
      sample: {
        columns: table.columns.map(({ name }) => name),
        rows: sample.slice(0, LIMITS.sampleRows * (placement ? 1 : workers.length)),
      },
    },
  };
}
