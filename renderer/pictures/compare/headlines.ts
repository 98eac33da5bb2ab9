// The figures that sum up a run, and how they differ between two runs.
import type { PlanNode, Trace } from '../../../engine/trace/trace';
import { largest, trafficOf, type Traffic } from '../../../engine/trace/figures';
import { planNodes } from '../../../engine/trace/tree';
import { bytes, count } from '../../../engine/trace/wording/numbers';
import { times } from '../words';

interface Measure {
  name: string;
  /** What exactly is counted. */
  counts: string;
  /** Undefined when the trace cannot tell. */
  read: (nodes: PlanNode[], trace: Trace) => number | undefined;
  format?: (value: number) => string;
}

interface Headline {
  name: string;
  counts: string;
  values: [string, string];
  /** Empty when one side has no figure. */
  change: string;
  differs: boolean;
}

const exchangesIn = (nodes: PlanNode[]): number => nodes.filter(({ exchange }) => exchange).length;

function moved(part: Parameters<typeof trafficOf>[1], figure: keyof Traffic): Measure['read'] {
  return (nodes, { executed }) =>
    executed && nodes.every(({ exchange }) => !exchange || exchange.flows) ? trafficOf(nodes, part)[figure] : undefined;
}

/** The coordinator's rows are the result, which is the same whichever way it was computed. */
function busiestSegment(nodes: PlanNode[], trace: Trace): number | undefined {
  if (!trace.executed) return undefined;
  return largest(
    nodes.flatMap(({ actual, exchange }) => {
      if (actual?.rowsByWorker) return actual.rowsByWorker.filter(({ worker }) => worker >= 0).map(({ rows }) => rows);
      return actual && exchange?.kind !== 'gather' ? [actual.busiestRows] : [];
    }),
  );
}

function largestMemory(nodes: PlanNode[]): number | undefined {
  const sizes = nodes.flatMap(({ actual }) => actual?.memoryBytes ?? []);
  return sizes.length > 0 ? largest(sizes) : undefined;
}

function serversUsed(nodes: PlanNode[], trace: Trace): number | undefined {
  if (!trace.executed) return undefined;
  const workers = nodes.flatMap(({ actual }) => actual?.rowsByWorker ?? []).map(({ worker }) => worker);
  return new Set(workers.filter((worker) => worker >= 0)).size;
}

const statistic = (name: string): Measure['read'] => {
  return (_, { executed, statistics }) => (executed && statistics ? (statistics[name] ?? 0) : undefined);
};

const GREENPLUM: Measure[] = [
  { name: 'Rows moved', counts: 'between segments', read: moved('between workers', 'crossed') },
  { name: 'Bytes moved', counts: 'between segments', read: moved('between workers', 'bytesCrossed'), format: bytes },
  { name: 'Gathered', counts: 'bytes, total', read: moved('gathered', 'bytesCrossed'), format: bytes },
  { name: 'Motions', counts: 'with Gather', read: exchangesIn },
  { name: 'Busiest segment', counts: 'most rows at a node', read: busiestSegment },
  { name: 'Memory', counts: 'top node, per segment', read: largestMemory, format: bytes },
];

const ORACLE: Measure[] = [
  { name: 'PX servers', counts: 'used by the run', read: serversUsed },
  { name: 'Table queues', counts: 'in the plan', read: exchangesIn },
  { name: 'Consistent gets', counts: 'total', read: statistic('consistent gets') },
  { name: 'Physical reads', counts: 'blocks, total', read: statistic('physical reads') },
  {
    name: 'Executions',
    counts: 'of the statement',
    read: (_, { executed, timeline = [] }) =>
      executed ? largest([1, ...timeline.map(({ execution }) => execution)]) : undefined,
  },
];

export function change(before: number, after: number, format: (value: number) => string = count): string {
  if (before === after) return 'same';
  const ratio = Math.max(before, after) / Math.min(before, after);
  if (Number.isFinite(ratio) && ratio >= 1.5 && Math.max(before, after) >= 10) {
    return after > before ? `▲ ${times(ratio)} as much` : `▼ ${Math.min(99, Math.round(100 - 100 / ratio))}% less`;
  }
  return after > before ? `▲ up ${format(after - before)}` : `▼ down ${format(before - after)}`;
}

export function headlines(left: Trace, right: Trace): Headline[] {
  return (right.engine === 'oracle' ? ORACLE : GREENPLUM).map(({ name, counts, read, format = count }) => {
    const [before, after] = [left, right].map((trace) => read(planNodes(trace.root), trace));
    const text = (value: number | undefined, trace: Trace): string =>
      value === undefined ? (trace.executed ? '–' : 'not run') : format(value);
    const known = before !== undefined && after !== undefined;
    return {
      name,
      counts,
      values: [text(before, left), text(after, right)],
      change: known ? change(before, after, format) : '',
      differs: known && before !== after,
    };
  });
}
