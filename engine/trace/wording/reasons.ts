import type { MotionReason } from '../greenplum-reasons';
import type { QueueReason } from '../oracle-reasons';
import type { EngineName } from '../trace';
import { motionReasonText } from './greenplum-reasons';
import { queueReasonText } from './oracle-reasons';

/** One or two sentences on why an exchange is there. */
export function reasonText(engine: EngineName, reason: MotionReason | QueueReason): string {
  return engine === 'oracle' ? queueReasonText(reason as QueueReason) : motionReasonText(reason as MotionReason);
}
