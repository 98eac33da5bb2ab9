import type { Destination, MotionNote, MovedRows } from '../motion-notes';
import { nodeText, tablesText, volumeText } from './mentions';
import { t } from './motion-messages';
import { reasonText } from './reasons';

type MotionText = Record<'name' | 'moves' | 'destination' | 'amount' | 'reason', string>;

const NO_VOLUME = {
  idle: 'nothing: no row passed, or it never ran',
  unknown: 'not shown: the plan has no row counts',
} as const;

export function motionText({ name, moves, destination, amount, reason }: MotionNote): MotionText {
  return {
    name: nodeText(name),
    moves: movesText(moves),
    destination: destinationText(destination),
    amount: typeof amount === 'string' ? t(NO_VOLUME[amount]) : volumeText(amount),
    reason: reasonText('greenplum', reason),
  };
}

function movesText({ producer, state, tables, join }: MovedRows): string {
  const rows = tables
    ? t('rows by state', { state, tables: tablesText(tables) })
    : t('rows from {node}', { node: nodeText(producer) });
  if (!join) return rows;
  const values = { rows, side: join.side, join: join.label };
  return join.method === 'hash'
    ? t('{rows}: the {side, select, outer {outer (probe)} other {inner (hashed)}} side of the {join}', values)
    : t('{rows}: the {side, select, outer {outer} other {inner}} side of the {join}', values);
}

function destinationText(to: Destination): string {
  switch (to.code) {
    case 'coordinator':
    case 'one-process': {
      const place = to.code === 'coordinator' ? t('the coordinator') : t('one process');
      return to.mergeKeys.length > 0
        ? t('{place}, merged in order of {keys}', { place, keys: to.mergeKeys.join(', ') })
        : place;
    }
    case 'storing-segment':
      return t('the segment that stores each row');
    case 'one-segment':
      return t('one segment');
    case 'all-segments':
      return t('all {segments} segments, a full copy each', { segments: to.segments });
    case 'any-segment':
      return t('one of {segments} segments each, with no key', { segments: to.segments });
    case 'by-hash':
      return t('one of {segments} segments each, by the hash of {keys}', {
        segments: to.segments,
        keys: to.keys.join(', '),
      });
  }
}
