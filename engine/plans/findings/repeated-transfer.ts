// The same rows cross the interconnect again: either one branch is computed twice, or a stream is moved and moved on.
import type { Observation, RepeatedTransfer } from '../../trace/findings';
import { nameOf, tablesOf } from '../mentions';
import type { ReadNode } from '../operation';
import { readsTable, tablesBelow } from '../shape';
import { descendants, nearestAbove, volumeOf, type Stream } from '../streams';
import { FEW_ROWS, MANY_ROWS } from './limits';

/** The details that decide which rows a node gives, unlike those that tell how it fared. */
const DEFINING = /^(?:(?:Join |One-Time )?Filter|\w+ Cond|(?:Hash|Group|Sort) Key|Partitions selected)$/;
const SAME_VOLUME = 0.8;

const rowsOf = (stream: Stream): number => volumeOf(stream)?.rows ?? 0;

export function repeatedTransfers(streams: Stream[]): Observation[] {
  const motions = streams.filter(({ node }) => node.exchange);
  return [...twins(motions), ...relays(motions)];
}

/** A branch without the aliases and slice numbers that tell two copies of it apart. */
function signature(node: ReadNode): string {
  const defining = node.details.filter(({ name }) => DEFINING.test(name));
  const conditions = defining.map(({ value }) => value.replace(/('[^']*')|(?:"[^"]*"|\b[a-z_]\w*)\./gi, '$1'));
  // The label is only compared, so that operations which no fact tells apart, such as two set operations, differ.
  const operation = node.share ?? node.label;
  return [
    operation,
    readsTable(node) ? node.relation : '',
    ...conditions,
    `(${node.children.map(signature).join()})`,
  ].join('|');
}

function twins(motions: Stream[]): Observation[] {
  const groups = new Map<string, Stream[]>();
  for (const motion of motions) {
    const {
      node,
      inputs: [input],
    } = motion;
    const copies = node.exchange?.kind === 'broadcast' ? motion.workers : 1;
    const shared = input?.node.share !== undefined;
    if (!input || rowsOf(motion) / copies < FEW_ROWS || (tablesBelow(node).length === 0 && !shared)) continue;
    // Sending the same rows by two different keys is often the only way, so that counts only when they are many.
    const route = rowsOf(motion) / copies >= MANY_ROWS ? signature(input.node) : signature(node);
    const key = `${route} ${input.node.actual?.busiestRows ?? input.node.estimate?.rows}`;
    groups.set(key, [...(groups.get(key) ?? []), motion]);
  }
  const repeated = [...groups.values()].filter((group) => group.length > 1);
  const inside = new Set(repeated.flat().flatMap(descendants));
  return repeated
    .filter((group) => !group.every((motion) => inside.has(motion)))
    .map((group) => observe('twins', group));
}

/** Chains of Motions that each carry about as many rows as the one before. The Gather of the result is no repeat. */
function relays(motions: Stream[]): Observation[] {
  const next = new Map<Stream, Stream>();
  for (const motion of motions) {
    const above = nearestAbove(motion, ({ exchange, kind }) => !!exchange || kind === 'append');
    if (above?.node.exchange?.kind !== 'hash' || motion.node.exchange?.kind === 'broadcast') continue;
    const [first, second] = [rowsOf(motion), rowsOf(above)];
    const alike = Math.min(first, second) >= Math.max(MANY_ROWS, SAME_VOLUME * Math.max(first, second));
    if (alike && ![...next.values()].includes(above)) next.set(motion, above);
  }
  const chainFrom = (motion: Stream | undefined): Stream[] => (motion ? [motion, ...chainFrom(next.get(motion))] : []);
  const later = new Set(next.values());
  return [...next.keys()].filter((motion) => !later.has(motion)).map((motion) => observe('relay', chainFrom(motion)));
}

function observe(code: RepeatedTransfer['code'], motions: Stream[]): Observation {
  const [first] = motions;
  return {
    code,
    nodes: motions.map(({ node }) => node.id),
    motions: motions.map(({ node }) => nameOf(node)),
    volume: first && volumeOf(first),
    tables: first && tablesOf(first.node),
  };
}
