// The figures that sum up a run, and how they differ between two runs.
import type { PlanNode, Trace } from '../../../engine/trace/trace';
import { largest, trafficOf, type Traffic } from '../../../engine/trace/figures';
import { planNodes } from '../../../engine/trace/tree';
import { bytes, count } from '../../../engine/trace/wording/numbers';
import { times } from '../words';
import { t } from './messages';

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

const greenplumMeasures = (): Measure[] => [
  { name: t('Rows moved'), counts: t('between segments'), read: moved('between workers', 'crossed') },
  {
    name: t('Bytes moved'),
    counts: t('between segments'),
    read: moved('between workers', 'bytesCrossed'),
    format: bytes,
  },
  { name: t('Gathered'), counts: t('bytes, total'), read: moved('gathered', 'bytesCrossed'), format: bytes },
  { name: t('Motions'), counts: t('with Gather'), read: exchangesIn },
  { name: t('Busiest segment'), counts: t('most rows at a node'), read: busiestSegment },
  { name: t('Memory'), counts: t('top node, per segment'), read: largestMemory, format: bytes },
];

const oracleMeasures = (): Measure[] => [
  { name: t('PX servers'), counts: t('used by the run'), read: serversUsed },
  { name: t('Table queues'), counts: t('in the plan'), read: exchangesIn },
  { name: t('Consistent gets'), counts: t('total'), read: statistic('consistent gets') },
  { name: t('Physical reads'), counts: t('blocks, total'), read: statistic('physical reads') },
  {
    name: t('Executions'),
    counts: t('of the statement'),
    read: (_, { executed, timeline = [] }) =>
      executed ? largest([1, ...timeline.map(({ execution }) => execution)]) : undefined,
  },
];

export function change(before: number, after: number, format: (value: number) => string = count): string {
  if (before === after) return t('same');
  const ratio = Math.max(before, after) / Math.min(before, after);
  if (Number.isFinite(ratio) && ratio >= 1.5 && Math.max(before, after) >= 10) {
    return after > before
      ? t('▲ {ratio} as much', { ratio: times(ratio) })
      : t('▼ {percent}% less', { percent: Math.min(99, Math.round(100 - 100 / ratio)) });
  }
  return after > before
    ? t('▲ up {amount}', { amount: format(after - before) })
    : t('▼ down {amount}', { amount: format(before - after) });
}

export function headlines(left: Trace, right: Trace): Headline[] {
  return (right.engine === 'oracle' ? oracleMeasures() : greenplumMeasures()).map(
    ({ name, counts, read, format = count }) => {
      const [before, after] = [left, right].map((trace) => read(planNodes(trace.root), trace));
      const text = (value: number | undefined, trace: Trace): string =>
        value === undefined ? (trace.executed ? '–' : t('not run')) : format(value);
      const known = before !== undefined && after !== undefined;
      return {
        name,
        counts,
        values: [text(before, left), text(after, right)],
        change: known ? change(before, after, format) : '',
        differs: known && before !== after,
      };
    },
  );
}
