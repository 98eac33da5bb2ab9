// Sums over a trace.
import type { Flow, PlanNode, WorkerRows } from './trace';

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const largest = (values: number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

export const sumRows = (items: { rows: number }[]): number => sum(items.map(({ rows }) => rows));

export const sumBytes = (items: { bytes: number }[]): number => sum(items.map(({ bytes }) => bytes));

/** Rows over all workers; undefined when the trace has no figure for each of them. */
export function totalRows(node: PlanNode): number | undefined {
  return node.actual?.rowsByWorker && sumRows(node.actual.rowsByWorker);
}

export function busiest(counts: WorkerRows[]): WorkerRows | undefined {
  return counts.toSorted((a, b) => b.rows - a.rows)[0];
}

export interface Traffic {
  /** Everything that the receivers got, copies included. */
  delivered: number;
  stayed: number;
  /** What went to another worker. Only this is ever called "moved". */
  crossed: number;
  bytesDelivered: number;
  bytesCrossed: number;
}

export function traffic(flows: Flow[]): Traffic {
  const crossing = flows.filter(({ sender, receiver }) => sender !== receiver);
  const [delivered, crossed] = [sumRows(flows), sumRows(crossing)];
  const [bytesDelivered, bytesCrossed] = [sumBytes(flows), sumBytes(crossing)];
  return { delivered, crossed, stayed: delivered - crossed, bytesDelivered, bytesCrossed };
}

/** The traffic of a plan's Gathers, or of all its other exchanges. */
export function trafficOf(nodes: PlanNode[], part: 'gathered' | 'between workers'): Traffic {
  const chosen = nodes.filter(({ exchange }) => (exchange?.kind === 'gather') === (part === 'gathered'));
  return traffic(chosen.flatMap(({ exchange }) => exchange?.flows ?? []));
}
