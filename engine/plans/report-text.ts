// A plan's report as `segment-lab plan` prints it.
import type { Finding } from '../trace/findings';
import type { MotionNote } from '../trace/motion-notes';
import type { PlanReport } from '../trace/plan-report';
import type { PlanNode } from '../trace/trace';
import { findingText } from '../trace/wording/findings';
import { motionText } from '../trace/wording/motion-notes';
import { count, counted } from '../trace/wording/numbers';
import { basisText } from '../trace/wording/plan-report';

const WIDTH = 100;

export function reportText(report: PlanReport): string {
  const { optimizer, segments, executionMs, basis, findings, motions } = report;
  const facts = [optimizer, segments && counted(segments, 'segment'), executionMs && `${executionMs} ms`];
  const sections = [
    [facts.filter(Boolean).join(', '), basisText(basis)].filter(Boolean).join('\n'),
    treeText(report),
    findings.length === 0 ? 'No findings.' : 'Findings',
    ...findings.map(findingSection),
    ...(motions.length > 0 ? ['Motions', ...motions.map(motionSection)] : []),
  ];
  // A pasted plan must not be able to send commands to the terminal.
  return `${sections.join('\n\n').replace(/[^\P{Cc}\n]/gu, '?')}\n`;
}

function treeText({ trace, findings }: PlanReport): string {
  const marked = new Set(findings.flatMap(({ nodes }) => nodes));
  const lines = (node: PlanNode, depth: number): string[][] => {
    const { label, relation, alias, subplan, exchange, estimate, actual } = node;
    const words = [
      subplan && `${subplan}:`,
      label,
      relation && `on ${relation}`,
      alias,
      exchange?.keys.length && `${exchange.kind === 'gather' ? 'merging ' : ''}by ${exchange.keys.join(', ')}`,
    ];
    const ran = actual && (actual.executions > 0 ? count(actual.busiestRows) : 'never');
    const loops = actual && actual.executions > 1 ? ` (${count(actual.executions)} loops)` : '';
    const operation = `${marked.has(node.id) ? '!' : ' '} ${'  '.repeat(depth)}${words.filter(Boolean).join(' ')}${loops}`;
    const own = [String(node.id), estimate ? count(estimate.rowsPerWorker) : '', ran ?? '', operation];
    return [own, ...node.children.flatMap((child) => lines(child, depth + 1))];
  };
  const headings = trace.workers.length === 1 ? ['Estimated', 'Actual'] : ['Est./segment', 'Busiest'];
  const table = [['Node', ...headings, '  Operation'], ...lines(trace.root, 0)];
  const widths = [0, 1, 2].map((column) => Math.max(...table.map((cells) => cells[column]?.length ?? 0)));
  return table.map((cells) => cells.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  ')).join('\n');
}

function findingSection(finding: Finding): string {
  const { kind, nodes, lesson } = finding;
  const { title, evidence, doubt, advice } = findingText(finding);
  const heading = `  ${kind}, node ${nodes.join(' and ')}: ${title}`;
  return [heading, ...fields({ Evidence: evidence, Caution: doubt, Try: advice, Lesson: lesson })].join('\n');
}

function motionSection(note: MotionNote): string {
  const { name, moves, destination, amount, reason } = motionText(note);
  const heading = `  node ${note.node}: ${name}`;
  return [heading, ...fields({ Moves: moves, To: destination, Amount: amount, Why: reason })].join('\n');
}

function fields(values: Record<string, string | undefined>): string[] {
  const margin = 14;
  const line = new RegExp(`\\S.{0,${WIDTH - margin - 1}}(?= |$)|\\S+`, 'g');
  return Object.entries(values).flatMap(([name, value = '']) =>
    (value.match(line) ?? []).map((part, index) => (index === 0 ? `    ${name}:` : '').padEnd(margin) + part),
  );
}
