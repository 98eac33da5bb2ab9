// EXPLAIN's text format. A node's parent is the nearest node above it that is indented less.
import { isOpen, joinWhere, OMISSION } from './framing';
import { fallbackOf } from './gporca-fallback';
import { t } from './messages';
import { checkSize, excerpt, PlanError, type Line, type PrintedNode, type PrintedPlan } from './printed';
import { detail } from './shape';
import { CLOSING, FOOTER, parseFooter } from './text-footer';
import { gapInText } from './text-gaps';
import { ARROW, FIGURES, indentOf, LONGEST_LINE, parseAllstat, parseNodeLine, parseRowsOut } from './text-node';
import { DETAIL, findRoot, SUBPLAN } from './text-root';

export function parseTextPlan(unframed: Line[]): PrintedPlan {
  const all = joinWordWraps(unframed);
  const lines = all.slice(findRoot(all));
  const { root, nodes, footer } = parseTree(lines);
  for (const node of nodes) {
    // Greenplum 5 counts what a Hash takes in, since it gives no rows.
    node.actual ??= parseRowsOut(detail(node, 'Rows out') ?? detail(node, 'Rows in') ?? '');
    const allstat = node.details.find(({ name }) => name === 'allstat');
    node.bySegment = allstat && parseAllstat(allstat.value);
    if (node.bySegment) node.details = node.details.filter((other) => other !== allstat);
  }
  const closing = footer.map(({ text }) => text.trim()).join('\n');
  const facts = parseFooter(closing);
  const generation = generationOf(nodes, closing);
  const verbose = nodes.some((node) => detail(node, 'Output') !== undefined);
  const fallback = fallbackOf({
    optimizer: facts.optimizer,
    settings: /^Settings:.*/m.exec(closing)?.[0],
    // The settings follow the optimizer's name, so only a later line proves that there are none.
    listsChanges: verbose && generation === 6 && /^Optimizer:.*\n./m.test(closing),
    lines: all,
  });
  const gap = gapInText(lines.slice(0, lines.length - footer.length), footer, nodes);
  return { format: 'text', root, generation, ...facts, fallback, gap };
}

/** Details whose end is known. */
const GOES_ON = /allstat:(?!.*\/\/end)|^\s*Rows (?:out|in):(?!.* to end.*\.$)/;

/** Mail and chat programs break long lines at a space. */
function joinWordWraps(lines: Line[]): Line[] {
  const hasCosts = lines.some(({ text }) => text.includes('(cost='));
  return joinWhere(lines, (before, next) => {
    if (before.length > LONGEST_LINE || indentOf(next) > 1 || ARROW.test(next) || FOOTER.test(next.trim()))
      return undefined;
    if (OMISSION.test(next)) return undefined;
    const ofNode = ARROW.test(before) || FIGURES.test(before) || / Motion \d+:\d+|\(actual$/.test(before);
    const unfinished = ofNode
      ? isOpen(before) || (hasCosts && !FIGURES.test(before))
      : indentOf(before) > 1 && DETAIL.test(before.trim()) && (isOpen(before) || GOES_ON.test(before));
    return unfinished || /^ ?\((?:cost=|actual|never)/.test(next) ? `${before} ${next.trim()}` : undefined;
  });
}

function parseTree([first, ...rest]: Line[]): { root: PrintedNode; nodes: PrintedNode[]; footer: Line[] } {
  if (!first) throw new PlanError(1, t('There is nothing here.'));
  const root = parseNodeLine(first);
  const margin = indentOf(first.text);
  const open = [{ indent: margin, node: root }];
  const footer: Line[] = [];
  const nodes = [root];
  let last = root;
  let subplan: string | undefined;

  /** Leaves the nodes that cannot be above something at this indentation. */
  const parentAt = ({ number, text }: Line): PrintedNode => {
    while ((open.at(-1)?.indent ?? -1) >= indentOf(text)) open.pop();
    const parent = open.at(-1)?.node;
    if (parent && footer.length === 0) return parent;
    throw new PlanError(number, t('no parent', { text: excerpt(text) }));
  };

  for (const line of rest) {
    const text = line.text.trim();
    if (ARROW.test(text) && (footer.length === 0 || FIGURES.test(text))) {
      last = { ...parseNodeLine(line), subplan };
      parentAt(line).children.push(last);
      checkSize(nodes.push(last), open.push({ indent: indentOf(line.text), node: last }), line.number);
      subplan = undefined;
    } else if (FIGURES.test(text) && !DETAIL.test(text)) {
      throw new PlanError(line.number, t('A second plan starts here. Give one plan at a time.'));
    } else if (footer.length > 0 || CLOSING.test(text) || (FOOTER.test(text) && indentOf(line.text) <= margin + 4)) {
      footer.push(line);
    } else if (SUBPLAN.test(text)) {
      parentAt(line);
      subplan = text.replace(/\s+/g, ' ');
    } else if (indentOf(line.text) > margin + 1 || text.startsWith('(seg')) {
      addDetail(last, text);
    }
  }
  return { root, nodes, footer };
}

function addDetail({ details }: PrintedNode, text: string): void {
  const [heading, name] = DETAIL.exec(text) ?? [];
  const last = details.at(-1);
  if (heading && name) details.push({ name, value: text.slice(heading.length) });
  else if (last?.name.startsWith('Rows ') && /^(?:with |[\d.]+ ms )/.test(text)) last.value += ` ${text}`;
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
