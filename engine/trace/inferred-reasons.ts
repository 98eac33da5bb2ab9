// Why a real plan has a Motion, as far as the plan shows. A `consumer` is the label of the node that takes the rows.
import type { Tables } from './mentions';

/** One code for them all, so that they stand beside the reasons that the lab's own optimizers give. */
export interface InferredReason {
  code: 'inferred';
  cause: Cause;
}

export type Cause =
  | { code: 'gather-for-client' | 'gather-for-aggregate' | 'gather-for-limit' | 'gather-for-window' }
  | { code: 'gather-for-join' | 'gather-for-other' | 'broadcast-for-other'; consumer: string }
  | { code: 'gather-for-subplan' | 'broadcast-for-subplan'; subplan: string }
  | { code: 'broadcast-for-table' | 'broadcast-for-not-in' | 'broadcast-for-nested-loop' }
  | { code: 'broadcast-is-cheaper'; expectedRows?: number }
  | { code: 'back-to-storage' | 'deal-for-table' | 'deal-for-work' }
  | { code: 'redistribute'; keys: string[]; need: Need; before: Placement };

/** What equal keys must meet for. */
export type Need = { code: 'table' | 'group' | 'window' } | { code: 'join' | 'other'; consumer: string };

/** What the plan shows of where the rows were. */
export type Placement =
  | { code: 'one-process' }
  | { code: 'computed-key'; key: string }
  | { code: 'earlier-motion'; keys: string[] }
  | { code: 'not-shown'; tables?: Tables };
