// DBMS_XPLAN. The lab has no optimizer, so its plans have no Rows, Cost or Time.
import { sum, totalRows } from '../../trace/figures';
import type { PlanNode, Trace } from '../../trace/trace';
import { planNodes } from '../../trace/tree';
import type { Instance } from '../instance';

export const PLAN_COLUMN = 'PLAN_TABLE_OUTPUT';

interface Line {
  node: PlanNode;
  depth: number;
}

function linesOf(node: PlanNode, depth = 0): Line[] {
  return [{ node, depth }, ...node.children.flatMap((child) => linesOf(child, depth + 1))];
}

function detailOf({ details }: PlanNode, name: string): string {
  return details.find((detail) => detail.name === name)?.value ?? '';
}

function predicatesOf({ details }: PlanNode): string[] {
  return details.filter(({ use }) => use).map(({ name, value }) => `${name}(${value})`);
}

/** As in Oracle, a line's Buffers include those of the lines under it. */
function buffers(node: PlanNode): number {
  return sum(planNodes(node).map(({ actual }) => actual?.blocksRead ?? 0));
}

export function planText({ root, executed, workers }: Trace, format = 'TYPICAL'): string[] {
  const lines = linesOf(root);
  const wants = (section: string): boolean =>
    !format.includes(`-${section}`) && (format.includes(section) || !format.includes('BASIC'));
  const predicated = wants('PREDICATE') ? lines.filter(({ node }) => predicatesOf(node).length) : [];
  const left = (heading: string, cell: (line: Line) => string): string[] => {
    const cells = [heading, ...lines.map(cell)];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((text) => text.padEnd(width));
  };
  const right = (heading: string, cell: (node: PlanNode) => number): string[] => {
    const cells = [heading, ...lines.map(({ node }) => String(cell(node)))];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((text) => ` ${text.padStart(width)} `);
  };
  const columns = [
    left(' Id  ', (line) => `${predicated.includes(line) ? '*' : ' '}${String(line.node.id).padStart(3)} `),
    left(' Operation', ({ node, depth }) => ` ${' '.repeat(depth)}${node.label}${depth ? '' : ' '}`),
    left(' Name ', ({ node }) => ` ${node.relation ?? ''} `),
  ];
  if (executed && /(ALL|IO)STATS|ROWSTATS/.test(format)) {
    const rows = (node: PlanNode): number => totalRows(node) ?? 0;
    const starts = ({ actual, slice }: PlanNode): number =>
      (actual?.executions ?? 0) * (slice ? (lineSenders.get(slice) ?? 1) : 1);
    const lineSenders = new Map(
      lines.flatMap(({ node }) => (node.slice && node.exchange ? [[node.slice, node.exchange.senders]] : [])),
    );
    columns.push(right('Starts', starts), right('A-Rows', rows), right('Buffers', buffers));
  }
  if (workers.length > 1 && wants('PARALLEL') && !format.includes('SERIAL')) {
    columns.push(
      left('    TQ  ', ({ node }) => `  ${detailOf(node, 'TQ')} `),
      left('IN-OUT', ({ node }) => ` ${detailOf(node, 'IN-OUT')} `),
      left(' PQ Distrib ', ({ node }) => ` ${detailOf(node, 'PQ Distrib')} `),
    );
  }
  const [heading = '', ...body] = [root, ...lines].map((_, row) => `|${columns.map((cells) => cells[row]).join('|')}|`);
  const rule = '-'.repeat(heading.length);
  const predicates = predicated.flatMap(({ node }) =>
    predicatesOf(node).map((text, index) => `${index ? ' '.repeat(7) : `${String(node.id).padStart(4)} - `}${text}`),
  );
  const title = 'Predicate Information (identified by operation id):';
  return [
    rule,
    heading,
    rule,
    ...body,
    rule,
    ...(predicates.length ? ['', title, '-'.repeat(title.length), '', ...predicates] : []),
  ];
}

export function display({ planTable }: Instance, statementId?: string, format?: string): string[] {
  const plan = planTable.findLast((each) => statementId === undefined || each.statementId === statementId);
  if (plan) return planText(plan.trace, format);
  return [
    statementId
      ? `Error: cannot fetch plan for statement_id '${statementId}'`
      : 'Error: cannot fetch last explain plan from PLAN_TABLE',
  ];
}

export function displayCursor({ lastCursor }: Instance, format?: string): string[] {
  if (!lastCursor) return ['NOTE: cannot fetch plan: no statement has run since the cursor cache was empty'];
  return [...lastCursor.text.split(/\r?\n/).map((line) => line.trim()), '', ...planText(lastCursor.trace, format)];
}
