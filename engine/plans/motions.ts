// For each Motion: which rows move, by which key, where to, how much, and why they could not stay.
import type { Destination, MotionNote, MovedRows } from '../trace/motion-notes';
import type { Exchange, NodeKind } from '../trace/trace';
import { inputs } from '../trace/tree';
import { inferReason } from './infer-reason';
import { nameOf, tablesOf } from './mentions';
import { producerOf } from './shape';
import { consumerOf, nearestAbove, volumeOf, type Stream } from './streams';

const STATES: Partial<Record<NodeKind, MovedRows['state']>> = {
  aggregate: 'aggregated',
  join: 'joined',
  limit: 'first',
};

export function explainMotions(streams: Stream[]): MotionNote[] {
  return streams.flatMap((stream): MotionNote | [] => {
    const { node } = stream;
    if (!node.exchange) return [];
    return {
      node: node.id,
      name: nameOf(node),
      kind: node.exchange.kind,
      keys: node.exchange.keys,
      moves: whatMoves(stream),
      destination: destinationOf(stream, node.exchange),
      amount: volumeOf(stream) ?? (node.actual ? 'idle' : 'unknown'),
      reason: node.exchange.reason ?? inferReason(stream, node.exchange),
    };
  });
}

function whatMoves(stream: Stream): MovedRows {
  const [sent = stream.node] = inputs(stream.node);
  const producer = producerOf(sent);
  const { consumer, input } = consumerOf(stream);
  return {
    producer: nameOf(producer),
    state: STATES[producer.kind] ?? 'plain',
    tables: tablesOf(sent),
    join: consumer?.join && {
      label: consumer.label,
      method: consumer.join.method,
      side: inputs(consumer)[0] === input ? 'outer' : 'inner',
    },
  };
}

function destinationOf(stream: Stream, { kind, keys, receivers: segments }: Exchange): Destination {
  if (kind === 'gather') {
    return {
      code: nearestAbove(stream, ({ exchange }) => !!exchange) ? 'one-process' : 'coordinator',
      mergeKeys: keys,
    };
  }
  if (kind === 'explicit') return { code: 'storing-segment' };
  if (segments === 1) return { code: 'one-segment' };
  if (kind === 'broadcast') return { code: 'all-segments', segments };
  return kind === 'hash' ? { code: 'by-hash', segments, keys } : { code: 'any-segment', segments };
}
