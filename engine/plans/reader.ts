// Pasted EXPLAIN output in; a trace, findings and a note on each Motion out.
import { largest } from '../trace/figures';
import type { Finding } from '../trace/findings';
import type { Basis, PlanReport, Verdict } from '../trace/plan-report';
import { runTime } from '../trace/times';
import type { Trace } from '../trace/trace';
import { planNodes } from '../trace/tree';
import { findingsOf } from './findings';
import { hasHeading, unframe } from './framing';
import { isJsonPlan, parseJsonPlan } from './json-plan';
import { explainMotions } from './motions';
import { t } from './messages';
import { PLAN_LIMITS, PlanError } from './printed';
import { streamsOf } from './streams';
import { parseTextPlan } from './text-plan';
import { SLOW_MS, timeReport } from './time-report';
import { toTrace } from './to-trace';

/** Throws a PlanError, which names the line, for anything that cannot be drawn as one plan. */
export function readPlan(pasted: string): PlanReport {
  if (pasted.length > PLAN_LIMITS.characters) {
    throw new PlanError(
      undefined,
      t('The lab reads plans of up to {megabytes} MB.', { megabytes: PLAN_LIMITS.characters / 1e6 }),
    );
  }
  const lines = unframe(pasted);
  if (lines.length === 0 && hasHeading(pasted)) throw new PlanError(1, t('The plan is cut off after its heading.'));
  const plan = isJsonPlan(lines) ? parseJsonPlan(lines) : parseTextPlan(lines);
  const trace = toTrace(plan);
  const nodes = planNodes(trace.root);
  const motions = explainMotions(streamsOf(trace));
  for (const { node, reason } of motions) {
    const exchange = nodes[node]?.exchange;
    if (exchange) exchange.reason = reason;
  }
  const gangs = nodes.flatMap(({ exchange }) => (exchange ? [exchange.senders, exchange.receivers] : []));
  const { format, optimizer, fallback, executionMs, closed } = plan;
  const findings = findingsOf(trace);
  const segments = gangs.length > 0 ? largest(gangs) : undefined;
  return {
    format,
    optimizer,
    fallback,
    segments,
    executionMs,
    basis: basisOf(trace),
    verdict: verdictOf(trace, findings, closed),
    cutOff: trace.cutOff,
    time: timeReport(trace),
    findings,
    motions,
    trace,
  };
}

function verdictOf(trace: Trace, findings: Finding[], closed: boolean): Verdict {
  const { cutOff, executed, planningMs = 0, root } = trace;
  if (cutOff) return 'cut-off';
  // Only PostgreSQL's plain EXPLAIN ends with its last node.
  if (!closed && (executed || root.slice !== undefined)) return 'unconfirmed';
  if (findings.length > 0) return 'findings';
  if (executed && planningMs + (runTime(trace) ?? 0) >= SLOW_MS) return 'slow';
  return executed ? 'clear' : 'not-run';
}

function basisOf({ root, executed, workers }: Trace): Basis {
  if (!executed) return root.estimate ? 'estimates' : 'shape';
  if (workers.length === 0) return 'busiest-segment';
  return workers.length === 1 ? 'one-server' : 'every-segment';
}
