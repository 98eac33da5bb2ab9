export const LESSONS = {
  'large-stream': 'greenplum/gather',
  misestimate: 'greenplum/broadcast',
  skew: 'greenplum/one-stage',
  'repeated-transfer': 'greenplum/reading-plans',
  spill: 'greenplum/explain-analyze',
} as const;

export type FindingKind = keyof typeof LESSONS;

/** A reason to look closer. It is no verdict: a plan with a finding may still be the best there is. */
export interface Finding {
  kind: FindingKind;
  /** The plan nodes that it is about; the first is where to look. */
  nodes: number[];
  title: string;
  /** What the plan shows, with its figures. */
  evidence: string;
  /** Set when the plan cannot tell skew from a wrong estimate. */
  doubt?: string;
  advice: string;
  /** The figures of `evidence`, for programs. */
  figures: Record<string, number>;
  lesson: string;
}

/** What a rule gives. */
export type Observation = Omit<Finding, 'kind' | 'lesson'>;

/** Below this, nothing that happens to rows is worth anyone's time. */
export const FEW_ROWS = 1000;
/** From here on, rows take a noticeable time to pass through one process. */
export const MANY_ROWS = 100_000;

export const SKEW_OR_ESTIMATE =
  'The plan gives only the busiest segment, so skew and a wrong estimate cannot be told apart here. ' +
  'Run it again after SET gp_enable_explain_allstat = on to see every segment.';
