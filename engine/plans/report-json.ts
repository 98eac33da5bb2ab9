// A plan's report as `segment-lab plan --json` prints it. Scripts rely on these fields, so the codes stay out of it.
import type { Finding } from '../trace/findings';
import type { MotionNote } from '../trace/motion-notes';
import type { PlanReport } from '../trace/plan-report';
import type { PlanNode } from '../trace/trace';
import { detailText } from '../trace/wording/details';
import { findingText } from '../trace/wording/findings';
import { motionText } from '../trace/wording/motion-notes';
import { basisText, gporcaFallbackText, verdictText } from '../trace/wording/plan-report';
import { reasonText } from '../trace/wording/reasons';
import { stepText } from '../trace/wording/times';

const VERSION = 1;

export function reportJson(report: PlanReport): string {
  const { basis, fallback, cutOff, time, findings, motions, trace } = report;
  const printed = {
    version: VERSION,
    ...report,
    fallback: fallback && gporcaFallbackText(fallback),
    basis: basisText(basis),
    cutOff: cutOff && verdictText(report),
    time: time && {
      ...time,
      steps: time.steps.map((step) => ({ node: step.node, name: stepText(step), ms: step.ms })),
    },
    findings: findings.map(findingJson),
    motions: motions.map(motionJson),
    trace: { ...trace, cutOff: undefined, root: nodeJson(trace.root) },
  };
  return `${JSON.stringify(printed, inMicroseconds, 2)}\n`;
}

/** A difference of printed times has no more digits than they have. */
const inMicroseconds = (key: string, value: unknown): unknown =>
  typeof value === 'number' && /^ms$|Ms$/.test(key) ? Number(value.toFixed(3)) : value;

function findingJson(finding: Finding): object {
  const { kind, nodes, teaching, time } = finding;
  const [course, lesson, step] = teaching.split('/');
  const figures = figuresOf(finding);
  return { kind, nodes, ...findingText(finding), figures, ms: time?.ms, lesson: `${course}/${lesson}`, step };
}

/** The figures of a finding's evidence. Those that the plan does not hold are left out. */
function figuresOf(finding: Finding): Record<string, number | undefined> {
  switch (finding.code) {
    case 'large-stream':
      return { rows: finding.volume.rows, bytes: finding.volume.bytes, receivers: finding.receivers };
    case 'misestimate': {
      const { total, estimatedRowsPerSegment, busiestRows } = finding;
      return total ?? { estimatedRowsPerSegment, busiestRows };
    }
    case 'skew': {
      const { busiestRows, exact, totalRows, segments, factor } = finding;
      return { busiestRows, [exact ? 'totalRows' : 'totalRowsAtMost']: totalRows, segments, factor };
    }
    case 'suspected-skew': {
      const { busiestRows, estimatedRowsPerSegment, segments } = finding;
      return { busiestRows, estimatedRowsPerSegment, segments };
    }
    case 'twins':
    case 'relay':
      return { transfers: finding.motions.length, rows: finding.volume?.rows ?? 0, bytes: finding.volume?.bytes ?? 0 };
    case 'spill':
      return { rows: finding.rows, usedBytes: finding.usedBytes, wantedBytes: finding.wantedBytes };
    case 'nested-loop': {
      const { outerRows, innerRows, kept } = finding;
      return { pairs: Math.round(outerRows * innerRows), outerRows, innerRows: Math.round(innerRows), kept };
    }
    case 'unpruned':
      return { partitions: finding.partitions };
    case 'slow-step':
      return { ms: finding.step.ms, runMs: finding.runMs, rows: finding.rows };
    case 'slow-planning':
    case 'slow-outside':
      return { ms: finding.ms, runMs: finding.runMs };
  }
}

function motionJson(note: MotionNote): object {
  const { node, kind, keys, amount: delivered } = note;
  const { name, moves, destination, amount, reason } = motionText(note);
  const volume = typeof delivered === 'string' ? undefined : { ...delivered, copies: undefined };
  return { node, name, kind, keys, moves, destination, volume, amount, reason };
}

function nodeJson(node: PlanNode): object {
  const { exchange, children } = node;
  const reason = exchange?.reason && reasonText('greenplum', exchange.reason);
  const details = node.details.map((detail) => ({ ...detailText(detail), use: detail.use }));
  return { ...node, details, exchange: exchange && { ...exchange, reason }, children: children.map(nodeJson) };
}
