// A stage ends when its busiest segment does. Skew is that segment's rows over the average.
import type { Stream } from '../streams';
import { readsTable } from '../shape';
import { count, nodeName, rows, times } from '../words';
import { FEW_ROWS, SKEW_OR_ESTIMATE, type Observation } from './finding';

/** Hashing a few dozen keys leaves one segment with half as much again by chance; twice is rarely chance. */
const FACTOR = 2;
const SEGMENTS_LISTED = 8;

/** With two segments, twice the average would take every single row. */
const threshold = (workers: number): number => Math.min(FACTOR, 0.75 * workers);

function isSkewed({ node, workers }: Stream, total: number): boolean {
  const [busiest, average] = [node.actual?.busiestRows ?? 0, total / workers];
  return workers > 1 && busiest >= threshold(workers) * average && busiest - average >= FEW_ROWS;
}

/** Skewed even if the other segments had as many rows as they can have had. */
export function provenSkew(stream: Stream): boolean {
  return stream.total !== undefined && !stream.mayStopEarly && isSkewed(stream, stream.total.most);
}

/** A whole table's estimate is its row count at the last ANALYZE: either the table has grown, or it lies unevenly. */
export function suspectedSkew(stream: Stream): boolean {
  const { node, total } = stream;
  const whole = readsTable(node) && !node.details.some(({ name }) => /^(?:Filter|\w+ Cond)$/.test(name));
  if (!whole || !total || !node.estimate || node.actual?.executions !== 1) return false;
  const estimateMayHold = total.least <= 1.1 * node.estimate.rows && total.least !== total.most;
  return estimateMayHold && isSkewed(stream, node.estimate.rows);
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

function proven(stream: Stream): Observation {
  const { node, workers, total: { least = 0, most = 0 } = {} } = stream;
  const { busiestRows = 0, rowsByWorker } = node.actual ?? {};
  const factor = (busiestRows * workers) / most;
  const listed = rowsByWorker
    ?.toSorted((a, b) => b.rows - a.rows)
    .slice(0, SEGMENTS_LISTED)
    .map(({ worker, rows }) => `seg${worker} ${count(rows)}`);
  const evidence =
    least === most
      ? `The busiest of ${workers} segments has ${count(busiestRows)} of ${rows(most)}: ${times(factor)} the average.`
      : `The busiest of ${workers} segments has ${rows(busiestRows)}. The other end of the Motion shows that there are ` +
        `at most ${count(most)} in all, so that is ${times(factor)} the average or more.`;
  return {
    nodes: [node.id],
    title: node.exchange ? `Skew after ${nodeName(node)}` : `Skew in ${nodeName(node)}`,
    evidence: listed
      ? `${evidence} By segment: ${listed.join(', ')}${workers > listed.length ? ', …' : '.'}`
      : evidence,
    advice: adviceFor(stream),
    figures: { busiestRows, [least === most ? 'totalRows' : 'totalRowsAtMost']: most, segments: workers, factor },
  };
}

function suspected(stream: Stream): Observation {
  const { node, workers } = stream;
  const [busiestRows, share] = [node.actual?.busiestRows ?? 0, node.estimate?.rowsPerWorker ?? 1];
  return {
    nodes: [node.id],
    title: `Skew or stale statistics in ${nodeName(node)}`,
    evidence: `The statistics give ${rows(share)} per segment, and the busiest of ${workers} has ${count(busiestRows)}: ${times(busiestRows / share)} as many.`,
    doubt: SKEW_OR_ESTIMATE,
    advice: `${adviceFor(stream)} If they are even, run ANALYZE.`,
    figures: { busiestRows, estimatedRowsPerSegment: share, segments: workers },
  };
}

function adviceFor({ node }: Stream): string {
  const key = node.exchange?.keys.join(', ');
  if (key)
    return `Equal keys, and all NULLs, go to one segment. Count the rows for each value of ${key}; filter out or handle apart the frequent ones.`;
  if (readsTable(node))
    return `Count the rows of ${node.relation} by gp_segment_id; a frequent value of the distribution key puts its rows on one segment.`;
  return 'Look for a key value with very many matches, or a condition that leaves few key values: their rows stay on one segment.';
}
