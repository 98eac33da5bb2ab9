// Why an Oracle plan has a table queue.

export type QueueReason = string;
