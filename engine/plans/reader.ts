// Pasted EXPLAIN output in; a trace, findings and a note on each Motion out.
import { largest } from '../trace/figures';
import type { Basis, PlanReport } from '../trace/plan-report';
import type { Trace } from '../trace/trace';
import { planNodes } from '../trace/tree';
import { findingsOf } from './findings';
import { unframe } from './framing';
import { isJsonPlan, parseJsonPlan } from './json-plan';
import { explainMotions } from './motions';
import { PLAN_LIMITS, PlanError } from './printed';
import { streamsOf } from './streams';
import { parseTextPlan } from './text-plan';
import { toTrace } from './to-trace';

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
  for (const { node, reason } of motions) {
    const exchange = nodes[node]?.exchange;
    if (exchange) exchange.reason = reason;
  }
  const gangs = nodes.flatMap(({ exchange }) => (exchange ? [exchange.senders, exchange.receivers] : []));
  const { format, optimizer, executionMs } = plan;
  const segments = gangs.length > 0 ? largest(gangs) : undefined;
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

function basisOf({ root, executed, workers }: Trace): Basis {
  if (!executed) return root.estimate ? 'estimates' : 'shape';
  if (workers.length === 0) return 'busiest-segment';
  return workers.length === 1 ? 'one-server' : 'every-segment';
}
