// What a Greenplum optimizer has to say about its plan.

export type MotionReason = string;
export type Fallback = string;
export type Unsafe = string;

/** A way to bring a join's inputs together that the planner weighed. */
export interface Alternative {
  label: string;
  verdict: 'chosen' | 'lost' | 'illegal';
  why: string;
  estimatedBytes?: number;
  /** A comment that forces this alternative when it is put in front of the statement. */
  hint?: string;
}
