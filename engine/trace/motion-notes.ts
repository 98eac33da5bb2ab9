// For each Motion, as data: which rows move, where to, how much, and why they could not stay.
import type { NodeName, Tables, Volume } from './mentions';
import type { Exchange, ExchangeKind, Join } from './trace';

export interface MotionNote {
  node: number;
  name: NodeName;
  kind: ExchangeKind;
  keys: string[];
  moves: MovedRows;
  destination: Destination;
  /** `idle`: no row passed, or it never ran. `unknown`: the plan has no figures. */
  amount: Volume | 'idle' | 'unknown';
  reason: NonNullable<Exchange['reason']>;
}

export interface MovedRows {
  /** The node that decides which rows they are, and what it has done to them. */
  producer: NodeName;
  state: 'aggregated' | 'joined' | 'first' | 'plain';
  tables?: Tables;
  /** The join that they are an input of. */
  join?: { label: string; method: Join['method']; side: 'outer' | 'inner' };
}

export type Destination =
  | { code: 'coordinator' | 'one-process'; mergeKeys: string[] }
  | { code: 'storing-segment' | 'one-segment' }
  | { code: 'all-segments' | 'any-segment'; segments: number }
  | { code: 'by-hash'; segments: number; keys: string[] };
