import type { QueueReason, SerialStep } from '../oracle-reasons';
import { t } from './oracle-messages';

const SERIAL_IN_THE_LAB = 'The lab runs this step serially, so it needs every row in one place.';

const SERIAL_STEPS = {
  'set-operation': 'The lab combines the branches of a set operation serially.',
  rownum: 'ROWNUM numbers the rows in one place.',
  'connect-by': SERIAL_IN_THE_LAB,
  window: SERIAL_IN_THE_LAB,
  write: 'The write is serial, so the coordinator does all of it.',
  aggregate: 'This aggregate needs every row in one place.',
  'full-join': 'A full outer join without an equality needs every row in one place.',
} as const satisfies Record<SerialStep, string>;

const REASONS = {
  'to-client': 'Only the query coordinator talks to the client.',
  'write-counts': 'Each PX server reports how many rows it wrote, in one row of its own.',
  'partial-results': "The coordinator combines the servers' partial results.",
  'group-keys': 'All rows of a group must meet on one server.',
  'sort-ranges': 'Each server sorts one range of the keys, so that the ranges can be read in turn.',
  'join-keys': 'Rows with equal join keys must meet on one server.',
  'join-broadcast': 'Every server gets a copy of this side, so that the other side can stay where it is.',
  'serial-join-input': 'This side is serial, so its rows are dealt out to the servers.',
  'serial-source': 'The source is serial, so the coordinator deals its rows out to the servers in turn.',
  'hinted-load': 'PQ_DISTRIBUTE asks for the rows to be dealt out again before the load.',
} as const satisfies Record<Exclude<QueueReason['code'], 'serial-step'>, string>;

export const queueReasonText = (reason: QueueReason): string =>
  t(reason.code === 'serial-step' ? SERIAL_STEPS[reason.step] : REASONS[reason.code]);
