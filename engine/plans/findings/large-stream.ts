// A stream is large by what one receiver must take in: that sets the pace, whatever the size of the cluster.
import { volumeOf, type Stream } from '../streams';
import { nodeName, rows, tableNames, volumeText } from '../words';
import { MANY_ROWS, type Observation } from './finding';

const LARGE_BYTES = 10 * 1024 ** 2;
/** A Redistribute is how a cluster normally works, and more segments make it lighter; so it may carry more. */
const REDISTRIBUTED_ROWS = 10 * MANY_ROWS;

const ADVICE = {
  gather:
    'Filter, aggregate or limit on the segments, and select fewer columns. A window function needs a PARTITION BY to stay there.',
  broadcast:
    'Check the estimate for this side, and filter it or drop columns before the join. Tables that are distributed by the join key need no copy.',
  other:
    'Filter and drop columns before the Motion. If the query is frequent, consider distributing the table by this key.',
};

export function largeStreams(streams: Stream[]): Observation[] {
  return streams.flatMap((stream) => {
    const { node } = stream;
    const volume = node.exchange && volumeOf(stream);
    // Under a LIMIT, the estimate is for rows that may never be asked for.
    if (!node.exchange || !volume || (volume.basis === 'estimated' && underLimit(stream))) return [];
    const { kind, receivers } = node.exchange;
    const funnel = kind === 'gather' || kind === 'broadcast' ? kind : undefined;
    const share = volume.rows / receivers;
    if (share < (funnel ? MANY_ROWS : REDISTRIBUTED_ROWS) && volume.bytes / receivers < LARGE_BYTES) return [];
    const tables = tableNames(node);
    const burden = {
      gather: 'One process takes all of it.',
      broadcast: 'Every segment takes a full copy.',
      other: `That is ${rows(share)} for an average receiver.`,
    };
    return {
      nodes: [node.id],
      title: `A large stream through ${nodeName(node)}`,
      evidence: `It delivers ${volumeText(volume, node)}${tables ? `, from ${tables}` : ''}. ${burden[funnel ?? 'other']}`,
      advice: ADVICE[funnel ?? 'other'],
      figures: { rows: volume.rows, bytes: volume.bytes, receivers },
    };
  });
}

function underLimit({ mayStopEarly, parent }: Stream): boolean {
  return mayStopEarly && parent !== undefined && (parent.node.kind === 'limit' || underLimit(parent));
}
