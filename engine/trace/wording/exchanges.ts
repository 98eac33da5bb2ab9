import type { EngineName, ExchangeKind } from '../trace';

const EXCHANGE_NAMES: Record<EngineName, Record<ExchangeKind, string>> = {
  greenplum: {
    hash: 'Redistribute',
    broadcast: 'Broadcast',
    gather: 'Gather',
    'round-robin': 'Redistribute',
    range: 'Redistribute',
    explicit: 'Explicit Redistribute',
  },
  oracle: {
    hash: 'Hash',
    broadcast: 'Broadcast',
    gather: 'Send to QC',
    'round-robin': 'Round-robin',
    range: 'Range',
    explicit: 'Partition',
  },
};

export const exchangeName = (engine: EngineName, kind: ExchangeKind): string => EXCHANGE_NAMES[engine][kind];
