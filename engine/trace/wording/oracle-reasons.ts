import type { QueueReason } from '../oracle-reasons';

export const queueReasonText = (reason: QueueReason): string => reason;
