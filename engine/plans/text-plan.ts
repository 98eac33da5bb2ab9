// EXPLAIN's text format. A node's parent is the nearest node above it that is indented less.
import { joinWhere } from './framing';
import {
  checkSize,
  excerpt,
  PlanError,
  type Line,
  type PrintedNode,
  type PrintedPlan,
  type SliceMemory,
} from './printed';
import { detail } from './shape';
import { ARROW, FIGURES, LONGEST_LINE, parseAllstat, parseNodeLine, parseRowsOut } from './text-node';

const SUBPLAN = /^(?:(?:InitPlan|SubPlan) \d|CTE \S+$)/;
const DETAIL = /^([A-Za-z][\w /-]{0,50}):(?:\s+|$)/;
const FOOTER =
  /^(?:(?:Planning|Execution) time|Planning:|Optimizer(?: status)?:|Settings:|Memory (?:used|wanted):|Total runtime:|(?:Slice|Statement) statistics:|[*_X]? *\(slice\d+\)|JIT:|Trigger |Query Identifier:|\(\d+ \p{L}+\)$)/iu;
/** A plan of one node and no costs has nothing but its name to be known by. */
const LONE_NODE = /^\s*(?:Result|(?:[A-Z]\w+ ){1,3}Scan (?:on|using) .+|(?:Insert|Update|Delete) on \S+)$/;

const indentOf = (text: string): number => text.search(/\S/);

export function parseTextPlan(unframed: Line[]): PrintedPlan {
  const lines = joinWordWraps(unframed);
  const start = findRoot(lines);
  const { root, nodes, footer } = parseTree(lines.slice(start));
  for (const node of nodes) {
    node.actual ??= parseRowsOut(detail(node, 'Rows out') ?? '');
    const allstat = node.details.find(({ name }) => name === 'allstat');
    node.rowsBySegment = allstat && parseAllstat(allstat.value);
    if (node.rowsBySegment) node.details = node.details.filter((other) => other !== allstat);
  }
  const executionMs = /^(?:Execution time|Total runtime): +([\d.]+) ms/im.exec(footer)?.[1];
  return {
    format: 'text',
    root,
    generation: generationOf(nodes, footer),
    optimizer: /^Optimizer(?: status)?: +(.+)/m.exec(footer)?.[1],
    executionMs: executionMs === undefined ? undefined : Number(executionMs),
    sliceMemory: sliceMemoryOf(footer),
  };
}

const isOpen = (text: string): boolean => text.split('(').length > text.split(')').length;

/** Mail and chat programs break long lines at a space. */
function joinWordWraps(lines: Line[]): Line[] {
  const hasCosts = lines.some(({ text }) => text.includes('(cost='));
  return joinWhere(lines, (before, next) => {
    if (before.length > LONGEST_LINE || indentOf(next) > 1 || ARROW.test(next) || FOOTER.test(next.trim()))
      return undefined;
    const ofNode = ARROW.test(before) || FIGURES.test(before) || / Motion \d+:\d+|\(actual$/.test(before);
    const unfinished = ofNode
      ? isOpen(before) || (hasCosts && !FIGURES.test(before))
      : indentOf(before) > 1 && DETAIL.test(before.trim()) && (isOpen(before) || /allstat:(?!.*\/\/end)/.test(before));
    return unfinished || /^ ?\((?:cost=|actual|never)/.test(next) ? `${before} ${next.trim()}` : undefined;
  });
}

function findRoot(lines: Line[]): number {
  const withFigures = lines.findIndex(({ text }) => FIGURES.test(text));
  if (withFigures >= 0) return withFigures;
  // With COSTS OFF, the root is the last thing above the first arrow that is no detail.
  const arrow = lines.findIndex(({ text }) => /^\s+-> +[A-Z]/.test(text));
  const above = lines.slice(0, Math.max(arrow, 0));
  const root =
    arrow < 0
      ? lines.findIndex(({ text }) => LONE_NODE.test(text))
      : above.findLastIndex(({ text }) => !DETAIL.test(text.trim()) && !SUBPLAN.test(text.trim()));
  if (root >= 0 && /^\s*[A-Z]/.test(lines[root]?.text ?? '')) return root;
  throw noPlan(lines);
}

function noPlan(lines: Line[]): PlanError {
  const refusals: [RegExp, string][] = [
    [/^\s*(?:- Plan:|<explain )/, 'The lab reads text and JSON plans. Run EXPLAIN again without FORMAT YAML or XML.'],
    [/Plan hash value|\bId\s+\|\s+Operation/, "This is an Oracle plan. The reader knows Greenplum's and PostgreSQL's."],
    [/\0/, 'This is not UTF-8 text. Save the plan in that encoding.'],
    [/^\s*(?:ERROR|FATAL): /, 'The server answered with an error, not with a plan.'],
    [/^\s*(?:select|with|explain|insert|update|delete)\b/i, 'This is a statement. Paste what EXPLAIN prints for it.'],
  ];
  for (const [sign, cause] of refusals) {
    const line = lines.find(({ text }) => sign.test(text));
    if (line) return new PlanError(line.number, cause);
  }
  const [first] = lines;
  if (!first) return new PlanError(1, 'There is nothing here. Paste what EXPLAIN or EXPLAIN ANALYZE printed.');
  return new PlanError(
    first.number,
    `${excerpt(first.text)} is not a plan node, and none follows. A plan starts with a line such as ` +
      '"Gather Motion 3:1  (slice1; segments: 3)  (cost=…)".',
  );
}

function parseTree([first, ...rest]: Line[]): { root: PrintedNode; nodes: PrintedNode[]; footer: string } {
  if (!first) throw noPlan([]);
  const root = parseNodeLine(first);
  const margin = indentOf(first.text);
  const open = [{ indent: margin, node: root }];
  const footer: string[] = [];
  const nodes = [root];
  let last = root;
  let subplan: string | undefined;

  /** Leaves the nodes that cannot be above something at this indentation. */
  const parentAt = ({ number, text }: Line): PrintedNode => {
    while ((open.at(-1)?.indent ?? -1) >= indentOf(text)) open.pop();
    const parent = open.at(-1)?.node;
    if (parent && footer.length === 0) return parent;
    throw new PlanError(number, `${excerpt(text)} has no parent. The plan has lost its top or its indentation.`);
  };

  for (const line of rest) {
    const text = line.text.trim();
    if (ARROW.test(text) && (footer.length === 0 || FIGURES.test(text))) {
      last = { ...parseNodeLine(line), subplan };
      parentAt(line).children.push(last);
      checkSize(nodes.push(last), open.push({ indent: indentOf(line.text), node: last }), line.number);
      subplan = undefined;
    } else if (FIGURES.test(text) && !DETAIL.test(text)) {
      throw new PlanError(line.number, 'A second plan starts here. Give one plan at a time.');
    } else if (footer.length > 0 || (FOOTER.test(text) && indentOf(line.text) <= margin + 4)) {
      footer.push(text);
    } else if (SUBPLAN.test(text)) {
      parentAt(line);
      subplan = text.replace(/\s+/g, ' ');
    } else if (indentOf(line.text) > margin + 1 || text.startsWith('(seg')) {
      addDetail(last, text);
    }
  }
  return { root, nodes, footer: footer.join('\n') };
}

function addDetail({ details }: PrintedNode, text: string): void {
  const [heading, name] = DETAIL.exec(text) ?? [];
  const last = details.at(-1);
  if (heading && name) details.push({ name, value: text.slice(heading.length) });
  else if (last?.name === 'Extra Text') last.value += `\n${text}`;
  else details.push({ name: 'Note', value: text });
}

/** Greenplum 6 numbers slices from the bottom up, and 7 from the top down. A short plan is known by its words. */
function generationOf(nodes: PrintedNode[], footer: string): 6 | 7 {
  const motionsBelow = (node: PrintedNode): PrintedNode[] =>
    node.children.filter(({ subplan }) => !subplan).flatMap((child) => (child.motion ? [child] : motionsBelow(child)));
  for (const upper of nodes.filter(({ slice }) => slice !== undefined)) {
    const lower = motionsBelow(upper)[0]?.slice;
    if (lower !== undefined) return lower > (upper.slice ?? 0) ? 7 : 6;
  }
  const newer =
    /(?:Planning|Execution) Time|Optimizer: (?:GPORCA|Postgres-based)/.test(footer) ||
    nodes.some(({ label }) => /^(?:Finalize|Partial|Parallel) /.test(label));
  return newer ? 7 : 6;
}

function sliceMemoryOf(footer: string): SliceMemory[] {
  const wanting = /\(slice(\d+)\)[^\n]{0,200}?Work_mem: (\d+)K bytes max, (\d+)K bytes wanted/g;
  return [...footer.matchAll(wanting)].map(([, slice, used, wanted]) => ({
    slice: Number(slice),
    used: Number(used) * 1024,
    wanted: Number(wanted) * 1024,
  }));
}
