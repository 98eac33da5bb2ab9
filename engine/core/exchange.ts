// The exchange operator: the only thing that changes which worker holds a row.
//
// A stream is a relation (a CTE or a scratch table) with the column `worker` beside its values.
// These functions write the SQL that moves a stream and that measures the move.
import { LIMITS } from './limits';
import type { Cell, ExchangeSample, Flow, WorkerId } from '../trace/trace';

export interface Stream {
  relation: string;
  /** `name` is the column in the relation, ready to use in SQL; `label` is what a learner calls it. */
  columns: { name: string; label: string }[];
}

export type Route =
  /** `receiver` is SQL over the stream's columns that gives each row's worker. */
  | { kind: 'hash' | 'range' | 'explicit'; receiver: string }
  | { kind: 'broadcast' | 'round-robin'; receivers: WorkerId[] }
  | { kind: 'gather'; receiver: WorkerId };

/** A SELECT of the rows as delivered: `sender`, the new `worker`, and the stream's columns. */
export function exchangeSql(input: Stream, route: Route): string {
  const select = (receiver: string | number): string => {
    const list = ['i.worker AS sender', `(${receiver})::int AS worker`, ...input.columns.map(({ name }) => name)];
    return `SELECT ${list.join(', ')} FROM ${input.relation} i`;
  };
  switch (route.kind) {
    case 'broadcast':
      // A row's copies follow one another, so that a sample shows them all.
      return select(`unnest(ARRAY[${route.receivers.join()}])`);
    case 'round-robin': {
      const turn = `(row_number() OVER (PARTITION BY i.worker) - 1) % ${route.receivers.length}`;
      return select(`(ARRAY[${route.receivers.join()}])[1 + ${turn}]`);
    }
    default:
      return select(route.receiver);
  }
}

/**
 * A scalar subquery that measures a delivered stream, for `readExchange`.
 * `rowBytes` is SQL for the size of one row; each engine counts bytes its own way.
 */
export function measureExchangeSql(delivered: Stream, rowBytes: string): string {
  const cells = delivered.columns.map(({ name }) => `left(${name}::text, ${LIMITS.sampleCharacters})`);
  const flows = `SELECT sender, worker AS receiver, count(*) AS rows, coalesce(sum(${rowBytes}), 0) AS bytes
    FROM ${delivered.relation} GROUP BY 1, 2`;
  const sample = `SELECT sender, worker AS receiver, ARRAY[${cells.join(', ')}]::text[] AS cells
    FROM ${delivered.relation} LIMIT ${LIMITS.sampleRows}`;
  return `(SELECT json_build_array((SELECT json_agg(f) FROM (${flows}) f), (SELECT json_agg(s) FROM (${sample}) s)))`;
}

export function readExchange(delivered: Stream, measured: Cell): { flows: Flow[]; sample: ExchangeSample } {
  const [flows, rows] = JSON.parse(measured ?? '[]') as [Flow[]?, ExchangeSample['rows']?];
  flows?.sort((a, b) => a.sender - b.sender || a.receiver - b.receiver);
  return { flows: flows ?? [], sample: { columns: delivered.columns.map(({ label }) => label), rows: rows ?? [] } };
}
