// Sums over a trace that more than one picture needs.
import type { Flow, PlanNode, WorkerRows } from '../../engine/core/trace';

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const largest = (values: number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

export const sumRows = (items: { rows: number }[]): number => sum(items.map(({ rows }) => rows));

export const nodesOf = (root: PlanNode): PlanNode[] => [root, ...root.children.flatMap(nodesOf)];

/** Rows over all workers; undefined when the trace has no figure for each of them. */
export function totalRows(node: PlanNode): number | undefined {
  return node.actual?.rowsByWorker && sumRows(node.actual.rowsByWorker);
}

export function busiest(counts: WorkerRows[]): WorkerRows | undefined {
  return counts.toSorted((a, b) => b.rows - a.rows)[0];
}

/** The busiest worker's rows over the average: 1 when they are even. */
export function skew(counts: WorkerRows[]): number {
  const total = sumRows(counts);
  return total === 0 ? 1 : ((busiest(counts)?.rows ?? 0) * counts.length) / total;
}

/** A handful of rows is always uneven, so that is not called skew. */
export const isSkewed = (counts: WorkerRows[]): boolean => skew(counts) >= 1.5 && sumRows(counts) >= 30 * counts.length;

export interface Traffic {
  /** Everything that the receivers got, copies included. */
  delivered: number;
  stayed: number;
  crossed: number;
  bytesCrossed: number;
}

export function traffic(flows: Flow[]): Traffic {
  const crossing = flows.filter(({ sender, receiver }) => sender !== receiver);
  const [delivered, crossed] = [sumRows(flows), sumRows(crossing)];
  return { delivered, crossed, stayed: delivered - crossed, bytesCrossed: sum(crossing.map((flow) => flow.bytes)) };
}

/** The traffic of a plan's Gathers, or of all its other exchanges. */
export function trafficOf(nodes: PlanNode[], part: 'gathered' | 'between workers'): Traffic {
  const chosen = nodes.filter(({ exchange }) => (exchange?.kind === 'gather') === (part === 'gathered'));
  return traffic(chosen.flatMap(({ exchange }) => exchange?.flows ?? []));
}
