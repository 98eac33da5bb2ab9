// The work that a workload did, and the one rule by which two amounts of it are compared.
import { largest, sum, sumRows, traffic } from '../../engine/trace/figures';
import type { PlanNode, Trace } from '../../engine/trace/trace';
import { planNodes } from '../../engine/trace/tree';
import { listedWithOr } from '../../engine/trace/wording/lists';
import { bytes, count } from '../../engine/trace/wording/numbers';
import type { MeasureId } from '../format/cases';
import { t } from './case-messages';

interface Measure {
  name: () => string;
  /** What exactly is counted. */
  counts: () => string;
  read: (trace: Trace) => number;
  format: (value: number) => string;
  /** A difference of up to this much never counts, however small the amounts are. */
  trifle: number;
  inWords: (value: number) => string;
}

/** One amount is clearly more than another only beyond this factor. */
const TOLERANCE = 1.25;

interface Peak {
  rows: number;
  total: number;
  /** Rows above an even share. Unlike the rows themselves, it does not depend on how a plan is cut into nodes. */
  excess: number;
}

/** The node at which one segment was furthest above the average. The coordinator's rows count as bytes moved. */
function peakOf({ root, workers }: Trace): Peak {
  const segments = workers.filter(({ id }) => id >= 0).length;
  const peaks = planNodes(root).map(({ actual }): Peak => {
    const counts = (actual?.rowsByWorker ?? []).flatMap(({ worker, rows }) => (worker >= 0 ? rows : []));
    const [rows, total] = [largest(counts), sum(counts)];
    return { rows, total, excess: Math.round(rows - total / segments) };
  });
  return peaks.reduce((most, peak) => (peak.excess > most.excess ? peak : most));
}

export const MEASURES: Record<MeasureId, Measure> = {
  moved: {
    name: () => t('Bytes moved'),
    counts: () => t('by all Motions, Gathers too'),
    read: ({ root }) => traffic(planNodes(root).flatMap(({ exchange }) => exchange?.flows ?? [])).bytesCrossed,
    format: bytes,
    trifle: 8 * 1024,
    inWords: (value) => t('{size} moved', { size: bytes(value) }),
  },
  read: {
    name: () => t('Bytes read'),
    counts: () => t('as stored, on all segments'),
    read: ({ root }) => sum(planNodes(root).map(({ actual }) => actual?.bytesRead ?? 0)),
    format: bytes,
    trifle: 64 * 1024,
    inWords: (value) => t('{size} read', { size: bytes(value) }),
  },
  busiest: {
    name: () => t('Busiest segment'),
    counts: () => t('rows above an even share'),
    read: (trace) => peakOf(trace).excess,
    format: count,
    trifle: 500,
    inWords: (value) => t('{rows, plural, one {# row} other {# rows}} above an even share', { rows: value }),
  },
  gets: {
    name: () => t('Gets'),
    counts: () => t('consistent and db block, at ARRAYSIZE 15'),
    read: ({ statistics = {} }) => (statistics['consistent gets'] ?? 0) + (statistics['db block gets'] ?? 0),
    format: count,
    trifle: 4,
    inWords: (value) => t('{gets, plural, one {# get} other {# gets}}', { gets: value }),
  },
};

export const amountOf = (id: MeasureId, traces: Trace[]): number => sum(traces.map(MEASURES[id].read));

/** What part of the rows the busiest segments had, where that matters: all of three rows is no skew. */
export function busiestShare(traces: Trace[]): number | undefined {
  const peaks = traces.map(peakOf).filter(({ excess }) => excess > MEASURES.busiest.trifle);
  return peaks.length > 0 ? sumRows(peaks) / sum(peaks.map(({ total }) => total)) : undefined;
}

function isClearlyMore(id: MeasureId, amount: number, other: number): boolean {
  return amount > other * TOLERANCE && amount - other > MEASURES[id].trifle;
}

/** The measures by which one run of a workload did clearly more than another. */
export function excesses(ids: MeasureId[], own: Trace[], other: Trace[]): MeasureId[] {
  return ids.filter((id) => isClearlyMore(id, amountOf(id, own), amountOf(id, other)));
}

export function ruleText(ids: MeasureId[]): string {
  const trifles = ids.map((id) => MEASURES[id].inWords(MEASURES[id].trifle));
  return t('rule', { percent: (TOLERANCE - 1) * 100, trifling: listedWithOr(trifles) });
}

const STORED_SCANS = ['table', 'index', 'bitmap'];

/** A Greenplum scan that a LIMIT stopped, or that ran for each row of an outer query, has no bytes to count. */
export function uncountedScan({ engine, root }: Trace): PlanNode | undefined {
  if (engine !== 'greenplum') return undefined;
  return planNodes(root).find(
    ({ scan, actual }) => scan && STORED_SCANS.includes(scan.method) && actual?.bytesRead === undefined,
  );
}
