// For each Motion: which rows move, by which key, where to, how much, and why they could not stay.
import type { Exchange, ExchangeKind, PlanNode } from '../trace/trace';
import type { ReadNode } from './operation';
import { nearestAbove, volumeOf, type Stream, type Volume } from './streams';
import { detail, prepares, producerOf, sliceBelow } from './shape';
import { inputs } from '../trace/tree';
import { nodeName, rows, tableNames, volumeText } from './words';

export interface MotionNote {
  node: number;
  name: string;
  kind: ExchangeKind;
  keys: string[];
  /** Which rows move, and which side of a join they are. */
  moves: string;
  destination: string;
  /** Absent if the Motion never ran, or the plan has no figures. */
  volume?: Volume;
  amount: string;
  reason: string;
}

export function explainMotions(streams: Stream[]): MotionNote[] {
  return streams.flatMap((stream) => {
    const { node } = stream;
    if (!node.exchange) return [];
    const volume = volumeOf(stream);
    const noFigure = node.actual ? 'nothing: no row passed, or it never ran' : 'not shown: the plan has no row counts';
    return {
      node: node.id,
      name: nodeName(node),
      kind: node.exchange.kind,
      keys: node.exchange.keys,
      moves: whatMoves(stream),
      destination: destinationOf(stream, node.exchange),
      volume,
      amount: volume ? volumeText(volume, node) : noFigure,
      reason: node.exchange.reason ?? reasonFor(stream, node.exchange),
    };
  });
}

/** The operation that the rows are moved for, and the top of its input that they arrive in. */
function consumerOf(stream: Stream): { consumer?: ReadNode; input: PlanNode } {
  const { parent, node } = stream;
  if (!parent || node.subplan) return { input: node };
  const onTheWay = prepares(parent.node) || parent.node.role === 'partition-selector';
  return onTheWay ? consumerOf(parent) : { consumer: parent.node, input: node };
}

function whatMoves(stream: Stream): string {
  const [sent = stream.node] = inputs(stream.node);
  const producer = producerOf(sent);
  const noun =
    { aggregate: 'aggregated rows', join: 'joined rows', limit: 'first rows' }[producer.kind as string] ?? 'rows';
  const tables = tableNames(sent);
  const what = tables ? `${noun} of ${tables}` : `rows from ${nodeName(producer)}`;
  const { consumer, input } = consumerOf(stream);
  if (consumer?.kind !== 'join') return what;
  const outer = inputs(consumer)[0] === input;
  const role = consumer.join?.method === 'hash' ? (outer ? ' (probe)' : ' (hashed)') : '';
  return `${what}: the ${outer ? 'outer' : 'inner'}${role} side of the ${consumer.label}`;
}

function destinationOf(stream: Stream, { kind, keys, receivers }: Exchange): string {
  if (kind === 'gather') {
    const order = keys.length > 0 ? `, merged in order of ${keys.join(', ')}` : '';
    return `${nearestAbove(stream, ({ exchange }) => !!exchange) ? 'one process' : 'the coordinator'}${order}`;
  }
  if (kind === 'explicit') return 'the segment that stores each row';
  if (receivers === 1) return 'one segment';
  if (kind === 'broadcast') return `all ${receivers} segments, a full copy each`;
  return `one of ${receivers} segments each, ${kind === 'hash' ? `by the hash of ${keys.join(', ')}` : 'with no key'}`;
}

function reasonFor(stream: Stream, exchange: Exchange): string {
  const { consumer, input } = consumerOf(stream);
  const { subplan } = input;
  switch (exchange.kind) {
    case 'gather':
      return whyGathered(consumer, subplan);
    case 'broadcast':
      return whyBroadcast(stream, consumer, subplan);
    case 'explicit':
      return 'A row can be changed only on the segment that stores it, and an earlier Motion may have taken it away.';
    case 'hash':
      return `${needOf(consumer, exchange.keys.join(', '))} ${placementBefore(stream.node, exchange)}`;
    default:
      return consumer?.kind === 'write'
        ? 'The target table is distributed randomly, so its new rows are dealt out among the segments.'
        : 'The rows are dealt out among the segments, so that the next step runs on all of them.';
  }
}

function whyGathered(consumer: ReadNode | undefined, subplan: string | undefined): string {
  if (!consumer)
    return subplan
      ? `${subplan} must give its result in one place.`
      : 'The client gets its rows from the coordinator alone.';
  if (consumer.kind === 'aggregate') return 'The last step of the aggregate must see what every segment found.';
  if (consumer.kind === 'limit') return 'Only a process that sees all segments can tell which rows come first.';
  if (consumer.kind === 'window' && !detail(consumer, 'Partition By')) {
    return 'The window function has no PARTITION BY, so one process must see every row.';
  }
  if (consumer.kind === 'join') {
    return `The ${consumer.label} runs in one process: its other input is there, or may be neither copied nor split. Which of these holds depends on the tables' DDL.`;
  }
  return `The ${consumer.label} above runs in one process.`;
}

function whyBroadcast({ node }: Stream, consumer: ReadNode | undefined, subplan: string | undefined): string {
  if (subplan) return `${subplan} runs on every segment, and any of its rows may be needed there.`;
  if (!consumer || consumer.kind === 'write') return 'A replicated table keeps every row on every segment.';
  if (consumer.kind !== 'join') return `Every segment that runs the ${consumer.label} needs all of these rows.`;
  if (consumer.variant === 'not-in')
    return 'For NOT IN, each segment must see the whole list: one NULL in it changes every answer.';
  if (consumer.join?.method === 'nested-loop') {
    return 'A Nested Loop may pair a row with any row of the other side, so each segment needs one side whole.';
  }
  const expected = node.estimate ? ` (it expected ${rows(node.estimate.rowsPerWorker)})` : '';
  return (
    `The optimizer found a copy of this side for every segment${expected} cheaper than bringing equal keys together. ` +
    "That leaves the other side where it is. How the two are distributed is in the tables' DDL, not in the plan."
  );
}

function needOf(consumer: ReadNode | undefined, key: string): string {
  if (!consumer || consumer.kind === 'write' || consumer.variant === 'split')
    return `The target table stores each row by ${key}.`;
  if (consumer.kind === 'join')
    return `The ${consumer.label} can pair only rows on one segment, so equal values of ${key} must meet.`;
  if (consumer.kind === 'aggregate')
    return `All of a group must be on one segment, so equal values of ${key} must meet.`;
  if (consumer.kind === 'window')
    return `A window partition must be on one segment, so equal values of ${key} must meet.`;
  return `The ${consumer.label} above needs equal values of ${key} on one segment.`;
}

/** What the plan itself shows of where the rows were. */
function placementBefore(motion: PlanNode, { keys, senders }: Exchange): string {
  if (senders === 1) return 'Until here, one process had them all.';
  // varchar prints with a cast to text, which hashes alike.
  const computed = keys.find((key) => /[-+*/|]|\w\(|::(?!text)|^CASE /.test(key.replace(/"[^"]*"/g, 'name')));
  if (computed) return `${computed} is computed, and a computed key does not keep the placement of its columns.`;
  const [sent = motion] = inputs(motion);
  const earlier = sliceBelow(sent)
    .find(({ exchange }) => exchange?.kind === 'hash')
    ?.exchange?.keys.join(', ');
  if (earlier && earlier !== keys.join(', ')) return `An earlier Motion had placed them by ${earlier}.`;
  return `Why they were not there already is not in the plan: that needs the DDL (DISTRIBUTED BY, key types) of ${tableNames(sent) ?? 'the tables'}.`;
}
