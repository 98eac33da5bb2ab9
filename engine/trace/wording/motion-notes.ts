import type { Destination, MotionNote, MovedRows } from '../motion-notes';
import { nodeText, tablesText, volumeText } from './mentions';
import { reasonText } from './reasons';

type MotionText = Record<'name' | 'moves' | 'destination' | 'amount' | 'reason', string>;

const NO_VOLUME = { idle: 'nothing: no row passed, or it never ran', unknown: 'not shown: the plan has no row counts' };
const ROWS = { aggregated: 'aggregated rows', joined: 'joined rows', first: 'first rows', plain: 'rows' };
const HASH_SIDES = { outer: 'outer (probe)', inner: 'inner (hashed)' };

export function motionText({ name, moves, destination, amount, reason }: MotionNote): MotionText {
  return {
    name: nodeText(name),
    moves: movesText(moves),
    destination: destinationText(destination),
    amount: typeof amount === 'string' ? NO_VOLUME[amount] : volumeText(amount),
    reason: reasonText('greenplum', reason),
  };
}

function movesText({ producer, state, tables, join }: MovedRows): string {
  const what = tables ? `${ROWS[state]} of ${tablesText(tables)}` : `rows from ${nodeText(producer)}`;
  if (!join) return what;
  return `${what}: the ${join.method === 'hash' ? HASH_SIDES[join.side] : join.side} side of the ${join.label}`;
}

function destinationText(to: Destination): string {
  switch (to.code) {
    case 'coordinator':
    case 'one-process': {
      const order = to.mergeKeys.length > 0 ? `, merged in order of ${to.mergeKeys.join(', ')}` : '';
      return `${to.code === 'coordinator' ? 'the coordinator' : 'one process'}${order}`;
    }
    case 'storing-segment':
      return 'the segment that stores each row';
    case 'one-segment':
      return 'one segment';
    case 'all-segments':
      return `all ${to.segments} segments, a full copy each`;
    case 'any-segment':
      return `one of ${to.segments} segments each, with no key`;
    case 'by-hash':
      return `one of ${to.segments} segments each, by the hash of ${to.keys.join(', ')}`;
  }
}
