// What the reader makes of a real server's plan.
import type { Finding } from './findings';
import type { MotionNote } from './motion-notes';
import type { Trace } from './trace';

/** The figures that a plan holds, from the fewest to the most. */
export type Basis = 'shape' | 'estimates' | 'busiest-segment' | 'every-segment' | 'one-server';

export interface PlanReport {
  format: 'text' | 'json';
  optimizer?: string;
  /** The most that any Motion connects. */
  segments?: number;
  executionMs?: number;
  basis: Basis;
  findings: Finding[];
  motions: MotionNote[];
  trace: Trace;
}
