// A real plan does not say why it has a Motion. The operation that takes the rows tells most of it.
import type { Cause, InferredReason, Need, Placement } from '../trace/inferred-reasons';
import type { Exchange, PlanNode } from '../trace/trace';
import { inputs } from '../trace/tree';
import { tablesOf } from './mentions';
import type { ReadNode } from './operation';
import { detail, sliceBelow } from './shape';
import { consumerOf, type Stream } from './streams';

export function inferReason(stream: Stream, exchange: Exchange): InferredReason {
  return { code: 'inferred', cause: causeOf(stream, exchange) };
}

function causeOf(stream: Stream, exchange: Exchange): Cause {
  const { consumer, input } = consumerOf(stream);
  const { subplan } = input;
  switch (exchange.kind) {
    case 'gather':
      return subplan ? { code: 'gather-for-subplan', subplan } : whyGathered(consumer);
    case 'broadcast':
      return subplan ? { code: 'broadcast-for-subplan', subplan } : whyBroadcast(stream.node, consumer);
    case 'explicit':
      return { code: 'back-to-storage' };
    case 'hash':
      return {
        code: 'redistribute',
        keys: exchange.keys,
        need: needOf(consumer),
        before: placementBefore(stream.node, exchange),
      };
    default:
      return { code: consumer?.write ? 'deal-for-table' : 'deal-for-work' };
  }
}

function whyGathered(consumer: PlanNode | undefined): Cause {
  if (!consumer) return { code: 'gather-for-client' };
  if (consumer.kind === 'aggregate') return { code: 'gather-for-aggregate' };
  if (consumer.kind === 'limit') return { code: 'gather-for-limit' };
  if (consumer.kind === 'window' && !detail(consumer, 'Partition By')) return { code: 'gather-for-window' };
  return { code: consumer.join ? 'gather-for-join' : 'gather-for-other', consumer: consumer.label };
}

function whyBroadcast(motion: PlanNode, consumer: ReadNode | undefined): Cause {
  if (!consumer || consumer.write) return { code: 'broadcast-for-table' };
  if (!consumer.join) return { code: 'broadcast-for-other', consumer: consumer.label };
  if (consumer.variant === 'not-in') return { code: 'broadcast-for-not-in' };
  if (consumer.join.method === 'nested-loop') return { code: 'broadcast-for-nested-loop' };
  return { code: 'broadcast-is-cheaper', expectedRows: motion.estimate?.rowsPerWorker };
}

function needOf(consumer: ReadNode | undefined): Need {
  if (!consumer || consumer.write || consumer.role === 'split') return { code: 'table' };
  if (consumer.kind === 'aggregate') return { code: 'group' };
  if (consumer.kind === 'window') return { code: 'window' };
  return { code: consumer.join ? 'join' : 'other', consumer: consumer.label };
}

function placementBefore(motion: PlanNode, { keys, senders }: Exchange): Placement {
  if (senders === 1) return { code: 'one-process' };
  // varchar prints with a cast to text, which hashes alike.
  const key = keys.find((printed) => /[-+*/|]|\w\(|::(?!text)|^CASE /.test(printed.replace(/"[^"]*"/g, 'name')));
  if (key) return { code: 'computed-key', key };
  const [sent = motion] = inputs(motion);
  const earlier = sliceBelow(sent).find(({ exchange }) => exchange?.kind === 'hash')?.exchange?.keys;
  if (earlier && earlier.join() !== keys.join()) return { code: 'earlier-motion', keys: earlier };
  return { code: 'not-shown', tables: tablesOf(sent) };
}
