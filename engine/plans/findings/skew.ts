// Skew by the rule of the pictures, where it is also enough rows to cost time.
import type { Observation, SkewSource } from '../../trace/findings';
import { isSkewedSpread, skewOf } from '../../trace/skew';
import type { PlanNode } from '../../trace/trace';
import { nameOf } from '../mentions';
import { readsTable } from '../shape';
import type { Stream } from '../streams';
import { FEW_ROWS } from './limits';

const SEGMENTS_LISTED = 8;

function matters({ node, workers }: Stream, totalRows: number): boolean {
  const busiestRows = node.actual?.busiestRows ?? 0;
  return isSkewedSpread({ busiestRows, totalRows, workers }) && busiestRows - totalRows / workers >= FEW_ROWS;
}

/** Skewed even if the other segments had as many rows as they can have had. */
export function provenSkew(stream: Stream): boolean {
  return stream.total !== undefined && !stream.mayStopEarly && matters(stream, stream.total.most);
}

/** A whole table's estimate is its row count at the last ANALYZE: either the table has grown, or it lies unevenly. */
export function suspectedSkew(stream: Stream): boolean {
  const { node, total } = stream;
  const whole = readsTable(node) && !node.details.some(({ name }) => /^(?:Filter|\w+ Cond)$/.test(name));
  if (!whole || !total || !node.estimate || node.actual?.executions !== 1) return false;
  const estimateMayHold = total.least <= 1.1 * node.estimate.rows && total.least !== total.most;
  return estimateMayHold && matters(stream, node.estimate.rows);
}

export function skews(streams: Stream[]): Observation[] {
  const skewed = new Set(streams.filter((stream) => provenSkew(stream) || suspectedSkew(stream)));
  // Skew is handed up a slice, so only the node where it starts is named.
  const inherits = ({ node, inputs }: Stream): boolean =>
    !node.exchange && inputs.some((input) => skewed.has(input) || inherits(input));
  return [...skewed]
    .filter((stream) => !inherits(stream))
    .map((stream) => (provenSkew(stream) ? proven(stream) : suspected(stream)));
}

function proven({ node, workers, total }: Stream): Observation {
  const { least = 0, most = 0 } = total ?? {};
  const { busiestRows = 0, rowsByWorker } = node.actual ?? {};
  return {
    code: 'skew',
    nodes: [node.id],
    node: nameOf(node),
    afterMotion: node.exchange !== undefined,
    segments: workers,
    busiestRows,
    totalRows: most,
    exact: least === most,
    factor: skewOf({ busiestRows, totalRows: most, workers }),
    bySegment: rowsByWorker?.toSorted((a, b) => b.rows - a.rows).slice(0, SEGMENTS_LISTED),
    source: sourceOf(node),
  };
}

function suspected({ node, workers }: Stream): Observation {
  return {
    code: 'suspected-skew',
    nodes: [node.id],
    node: nameOf(node),
    segments: workers,
    busiestRows: node.actual?.busiestRows ?? 0,
    estimatedRowsPerSegment: node.estimate?.rowsPerWorker ?? 1,
    source: sourceOf(node),
  };
}

function sourceOf(node: PlanNode): SkewSource {
  if (node.exchange?.keys.length) return { code: 'keys', keys: node.exchange.keys };
  return node.relation && readsTable(node) ? { code: 'table', table: node.relation } : { code: 'matches' };
}
