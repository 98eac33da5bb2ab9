// A plan as a server printed it, before any figure is interpreted. Text and JSON both become this.
import type { Gap } from '../trace/gaps';
import type { GporcaFallback } from '../trace/plan-report';
import type { PlanNode, WorkerRows } from '../trace/trace';
import { t } from './messages';

export const PLAN_LIMITS = { characters: 10_000_000, lines: 200_000, nodes: 10_000, depth: 300 } as const;

export interface Line {
  /** In the pasted text, from 1. */
  number: number;
  text: string;
}

export type Detail = PlanNode['details'][number];

export interface PrintedNode {
  /** Text plans only. */
  line?: number;
  label: string;
  relation?: string;
  alias?: string;
  motion?: { senders: number; receivers: number };
  slice?: number;
  /** `InitPlan 1 (returns $0)`, `SubPlan 2` or `CTE sales`, on the top node of one. */
  subplan?: string;
  estimate?: { rows: number; width: number; cost?: number };
  /** Rows and times are per loop. No loops means "never executed". */
  actual?: { rows: number; loops: number; firstRowMs?: number; ms?: number };
  /** From `gp_enable_explain_allstat`, over all loops. */
  bySegment?: (WorkerRows & { ms?: number })[];
  details: Detail[];
  children: PrintedNode[];
}

/** Bytes of work_mem on a slice's busiest segment. */
export interface SliceMemory {
  slice: number;
  used: number;
  wanted: number;
}

export interface PrintedPlan {
  format: 'text' | 'json';
  root: PrintedNode;
  /** Cloudberry prints as Greenplum 7 does. */
  generation: 6 | 7;
  optimizer?: string;
  fallback?: GporcaFallback;
  planningMs?: number;
  executionMs?: number;
  sliceMemory: SliceMemory[];
  /** The slices that the closing lines give figures for. */
  slicesRun: number[];
  /** Whether anything shows where the tree ends. */
  closed: boolean;
  /** What the text itself shows of a cut. */
  gap?: Gap;
}

export class PlanError extends Error {
  constructor(
    readonly line: number | undefined,
    cause: string,
  ) {
    super(line === undefined ? cause : t('Line {line}: {cause}', { line, cause }));
  }
}

export function checkSize(nodes: number, depth: number, line?: number): void {
  if (nodes > PLAN_LIMITS.nodes) {
    throw new PlanError(line, t('The lab reads plans of up to {nodes, number} nodes.', { nodes: PLAN_LIMITS.nodes }));
  }
  if (depth > PLAN_LIMITS.depth)
    throw new PlanError(line, t('The lab reads plans up to {depth} levels deep.', { depth: PLAN_LIMITS.depth }));
}

export function excerpt(text: string): string {
  const start = text.trim().replace(/\p{C}/gu, '?');
  return t('"{text}"', { text: start.length > 60 ? `${start.slice(0, 60)}…` : start });
}
