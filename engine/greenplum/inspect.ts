// The learner's tables, and how their rows lie on the segments.
import type { Database } from '../core/database';
import { ignoreSqlError } from '../core/errors';
import { LIMITS } from '../core/limits';
import type { Distribution, TableInfo } from '../core/session';
import { sumBytes, sumRows } from '../trace/figures';
import type { RowSample } from '../trace/trace';
import { FIRST_USER_OID, loadTables, placementOf, segmentIds, type Policy, type Table } from './catalog/tables';

/** What PostgreSQL has counted of a table. Every write moves a counter, also one that a function makes. */
interface Activity {
  oid: number;
  inserted: number;
  /** Changes with an update or a delete, with a rewrite of the table, and when the counters are reset. */
  version: string;
}

interface Share {
  worker: number;
  rows: number;
  bytes: number;
}

interface Count {
  activity: Activity;
  shares: Share[];
  /** The address of the last row. */
  end: string;
  sample: RowSample['rows'];
}

const counter = (kind: string): string => `pg_stat_get_tuples_${kind}(oid) + pg_stat_get_xact_tuples_${kind}(oid)`;
const ACTIVITY = `SELECT oid::int8, ${counter('inserted')} AS inserted,
    concat_ws(' ', relfilenode, ${counter('updated')}, ${counter('deleted')}, current_user, pg_stat_get_db_stat_reset_time(
      (SELECT oid FROM pg_database WHERE datname = current_database()))) AS version
  FROM pg_class WHERE oid >= ${FIRST_USER_OID} AND relkind IN ('r', 'p', 'm')`;

/** Counts only the rows that are new since it last looked, so that a small write to a large table stays small. */
export class Inspector {
  private committed = new Map<number, Count>();

  constructor(private readonly db: Database) {}

  /** Empty while the transaction is aborted, when nothing can be read. */
  async tables(): Promise<TableInfo[]> {
    const { db } = this;
    if (db.transaction === 'failed') return [];
    const activities = new Map((await db.records<Activity>(ACTIVITY)).map((activity) => [activity.oid, activity]));
    const counts = new Map<number, Count>();
    const infos: TableInfo[] = [];
    for (const table of await loadTables(db, `c.oid >= ${FIRST_USER_OID} AND relkind IN ('r', 'p', 'm', 'v')`)) {
      const name = table.sql.replace(/^(public|pg_temp_\d+)\..*/s, () => table.name);
      const columns = table.columns.map((column) => ({ name: column.name, type: column.typeName }));
      const [policy, activity] = [table.policy, activities.get(table.oid)];
      // A table may be closed to the current role, or be a materialized view that was never filled.
      const count = policy && activity && (await this.count(table, policy, activity).catch(ignoreSqlError));
      if (count) counts.set(table.oid, count);
      infos.push({
        name,
        kind: table.kind === 'v' ? 'view' : 'table',
        columns,
        ...(count && describe(table, policy, count)),
      });
    }
    // A rollback moves no counter, so what was counted inside a transaction cannot be built on.
    if (db.transaction === 'idle') this.committed = counts;
    return infos.sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  private async count(table: Table, policy: Policy, counted: Activity): Promise<Count> {
    const activity = { ...counted, version: JSON.stringify([counted.version, table.columns, policy]) };
    const known = this.committed.get(table.oid);
    // A parent's counters do not show its children's rows, and only ON COMMIT empties a table without a new file.
    if (known?.activity.version === activity.version && !table.hasChildren && !table.sql.startsWith('pg_temp')) {
      const added = activity.inserted - known.activity.inserted;
      if (added === 0) return known;
      const more = await this.measure(table, policy, known.end);
      // Otherwise some went into gaps, or were rolled back.
      if (sumRows(more.shares) === added) {
        const sample = [...known.sample, ...more.sample].slice(0, LIMITS.sampleRows);
        return { activity, shares: sumByWorker([...known.shares, ...more.shares]), end: more.end, sample };
      }
    }
    return { activity, ...(await this.measure(table, policy)) };
  }

  private measure(table: Table, policy: Policy, after?: string): Promise<Omit<Count, 'activity'>> {
    const placement = placementOf(policy);
    const placed = (value: string, limit = 'ALL'): string =>
      `SELECT ${placement?.worker ?? 0} AS worker, address, value
      FROM (SELECT ${placement?.hash ?? 0} AS hash, s.ctid AS address, ${value} AS value FROM ${table.sql} s
        ${after ? `WHERE s.ctid > '${after}'` : ''} LIMIT ${limit} OFFSET 0) s`;
    const size = [0, ...table.columns.map(({ sql }) => `coalesce(pg_column_size(s.${sql}), 0)`)].join(' + ');
    const cells = table.columns.map(({ sql }) => `left(s.${sql}::text, ${LIMITS.sampleCharacters})`);
    return this.db.undoing(async () => {
      if (after) await this.db.query('SET LOCAL enable_seqscan = off; SET LOCAL enable_tidscan = on');
      const shares = await this.db.records<Share & { end: string }>(
        `SELECT worker, count(*) AS rows, sum(value) AS bytes, max(max(address)) OVER () AS end
        FROM (${placed(size)}) s GROUP BY 1`,
      );
      const sample = await this.db.records<RowSample['rows'][number]>(
        `SELECT worker, value AS cells FROM (${placed(`ARRAY[${cells.join(', ')}]::text[]`, `${LIMITS.sampleRows}`)}) s`,
      );
      return { shares: sumByWorker(shares), end: shares[0]?.end ?? '(0,0)', sample };
    });
  }
}

function shareOf(worker: number, shares: Share[]): Share {
  return { worker, rows: sumRows(shares), bytes: sumBytes(shares) };
}

function sumByWorker(shares: Share[]): Share[] {
  return [...new Set(shares.map(({ worker }) => worker))].map((worker) =>
    shareOf(
      worker,
      shares.filter((share) => share.worker === worker),
    ),
  );
}

function describe(
  table: Table,
  policy: Policy,
  { shares, sample }: Count,
): { rows: number; distribution: Distribution } {
  const everywhere = policy.kind === 'replicated';
  const workers = segmentIds(policy.segments);
  const held = workers.map((worker) =>
    shareOf(
      worker,
      shares.filter((share) => everywhere || share.worker === worker),
    ),
  );
  return {
    rows: sumRows(shares),
    distribution: {
      policy: policy.kind,
      keys: policy.keys.map(({ name }) => name),
      rowsByWorker: held.map(({ worker, rows }) => ({ worker, rows })),
      bytes: sumBytes(held),
      sample: {
        columns: table.columns.map(({ name }) => name),
        rows: everywhere ? sample.flatMap((row) => workers.map((worker) => ({ ...row, worker }))) : sample,
      },
    },
  };
}
