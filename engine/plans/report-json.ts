// A plan's report as `segment-lab plan --json` prints it. Scripts rely on these fields, so the codes stay out of it.
import type { Finding } from '../trace/findings';
import type { MotionNote } from '../trace/motion-notes';
import type { PlanReport } from '../trace/plan-report';
import type { PlanNode } from '../trace/trace';
import { findingText } from '../trace/wording/findings';
import { motionText } from '../trace/wording/motion-notes';
import { basisText } from '../trace/wording/plan-report';
import { reasonText } from '../trace/wording/reasons';

const VERSION = 1;

export function reportJson(report: PlanReport): string {
  const { basis, findings, motions, trace } = report;
  const printed = {
    version: VERSION,
    ...report,
    basis: basisText(basis),
    findings: findings.map(findingJson),
    motions: motions.map(motionJson),
    trace: { ...trace, root: nodeJson(trace.root) },
  };
  return `${JSON.stringify(printed, null, 2)}\n`;
}

function findingJson(finding: Finding): object {
  const { kind, nodes, lesson } = finding;
  return { kind, nodes, ...findingText(finding), figures: figuresOf(finding), lesson };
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
  return { ...node, exchange: exchange && { ...exchange, reason }, children: children.map(nodeJson) };
}
