// Pasted EXPLAIN output in; a trace, findings and a note on each Motion out.
import { planNodes } from '../trace/tree';
import type { Trace } from '../trace/trace';
import { findingsOf } from './findings';
import type { Finding } from './findings/finding';
import { unframe } from './framing';
import { isJsonPlan, parseJsonPlan } from './json-plan';
import { explainMotions, type MotionNote } from './motions';
import { PLAN_LIMITS, PlanError } from './printed';
import { streamsOf } from './streams';
import { parseTextPlan } from './text-plan';
import { toTrace } from './to-trace';

export interface PlanReport {
  format: 'text' | 'json';
  optimizer?: string;
  /** The most that any Motion connects. */
  segments?: number;
  executionMs?: number;
  /** What this plan can and cannot show. */
  basis: string;
  findings: Finding[];
  motions: MotionNote[];
  trace: Trace;
}

/** Throws a PlanError, which names the line, for anything that is not one whole plan. */
export function readPlan(pasted: string): PlanReport {
  if (pasted.length > PLAN_LIMITS.characters) {
    throw new PlanError(undefined, `The lab reads plans of up to ${PLAN_LIMITS.characters / 1e6} MB.`);
  }
  const lines = unframe(pasted);
  const plan = isJsonPlan(lines) ? parseJsonPlan(lines) : parseTextPlan(lines);
  const trace = toTrace(plan);
  const nodes = planNodes(trace.root);
  const motions = explainMotions(streamsOf(trace));
  for (const { node, reason } of motions) Object.assign(nodes[node]?.exchange ?? {}, { reason });
  const gangs = nodes.flatMap(({ exchange }) => (exchange ? [exchange.senders, exchange.receivers] : []));
  const { format, optimizer, executionMs } = plan;
  const segments = gangs.length > 0 ? Math.max(...gangs) : undefined;
  return {
    format,
    optimizer,
    segments,
    executionMs,
    basis: basisOf(trace),
    findings: findingsOf(trace),
    motions,
    trace,
  };
}

function basisOf({ root, executed, workers }: Trace): string {
  if (!executed && !root.estimate)
    return 'This plan has no figures, only a shape. Use EXPLAIN ANALYZE to get findings.';
  if (!executed) return 'Estimates only. Wrong estimates, skew and spills show only in EXPLAIN ANALYZE.';
  if (workers.length > 1) return 'Its allstat lines give the rows of each segment.';
  if (workers.length === 1) return 'It ran on one server, so its rows are totals.';
  return 'Actual rows are those of the busiest segment. The plan has no figure for the others.';
}
