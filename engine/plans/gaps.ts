// What a plan's tree shows of a cut. text-gaps.ts looks at the text.
import { sum } from '../trace/figures';
import type { Gap } from '../trace/gaps';
import type { PlanNode } from '../trace/trace';
import { inputs } from '../trace/tree';
import { nameOf } from './mentions';
import { t } from './messages';
import { leastInputs } from './operation';
import { scanOf } from './partitions';
import { excerpt, PlanError, type PrintedNode, type PrintedPlan } from './printed';
import { detail, readsTable } from './shape';

type Printed = Map<PlanNode, PrintedNode>;

/** A Result that only computes values costs next to nothing. One that costs this much has read them somewhere. */
const COST_OF_INPUT = 6;
/** The most that an Append adds to its inputs' cost for a row, and that rounding adds for a branch. */
const PARTITION_COST = 0.006;
const UNION_COST = 0.03;

/** A tree that cannot be is refused, because every figure drawn from it would be wrong. */
export function checkInputs(node: PlanNode, line: number | undefined): void {
  const needed =
    node.kind === 'join' ? 2 : ['exchange', 'hash', 'sort', 'aggregate'].includes(node.kind) ? 1 : undefined;
  const found = inputs(node).length;
  if (needed === undefined || found === needed) return;
  throw new PlanError(line, t('wrong inputs', { node: excerpt(node.label), needed, found }));
}

export function gapInTree(printed: Printed, plan: PrintedPlan): Gap | undefined {
  const nodes = [...printed.keys()];
  const starved = starvedNode(printed, plan.closed);
  if (starved) return { code: 'input', node: nameOf(starved) };
  const append = nodes.find((node) => node.kind === 'append' && exceedsBranches(node, printed, plan));
  if (append) return { code: 'branches', node: nameOf(append) };
  const slices = new Set([0, ...nodes.map(({ slice }) => slice)]);
  const slice = plan.slicesRun.find((number) => !slices.has(number));
  if (slice !== undefined) return { code: 'slice', slice };
  const name = missingSubplan(nodes);
  return name ? { code: 'subplan', name } : undefined;
}

function starvedNode(printed: Printed, closed: boolean): PlanNode | undefined {
  const nodes = [...printed.keys()];
  const produced = new Set(nodes.flatMap((node) => (inputs(node).length > 0 ? node.share : [])));
  const starved = nodes.find(
    (node) => inputs(node).length < leastInputs(node) || (node.share !== undefined && !produced.has(node.share)),
  );
  const last = nodes.at(-1);
  if (starved || closed || !last) return starved;
  // Some of these take no input. A Partition Selector that takes none is followed by its scan.
  const works = detail(last, 'Filter') !== undefined || (printed.get(last)?.estimate?.cost ?? 0) > COST_OF_INPUT;
  return last.role === 'partition-selector' || (last.role === 'result' && works) ? last : undefined;
}

/** An Append has just the rows of its inputs. Where the planner has made it of scans, it has their cost too. */
function exceedsBranches(node: PlanNode, printed: Printed, plan: PrintedPlan): boolean {
  const branches = inputs(node);
  const excess = (figure: (each: PlanNode) => number | undefined): number =>
    (figure(node) ?? 0) - sum(branches.map((branch) => figure(branch) ?? Infinity));
  const once = [node, ...branches].every(({ actual }) => actual && actual.executions <= 1);
  if (once && excess(({ actual }) => actual?.busiestRows) > 0) return true;
  const named = branches.every((branch) => scanOf(branch)?.relation?.includes('_prt_'));
  const ofScans = named || (!plan.closed && node.slice === undefined && branches.every(readsTable));
  const plain = node.label === 'Append' && branches.length === node.children.length;
  if (!ofScans || !plain || /ORCA|PQO/.test(plan.optimizer ?? '') || detail(node, 'Subplans Removed')) return false;
  const rows = node.estimate?.rows ?? 0;
  return (
    excess((each) => printed.get(each)?.estimate?.cost) >
    (named ? PARTITION_COST : UNION_COST) * (branches.length + rows)
  );
}

function missingSubplan(nodes: PlanNode[]): string | undefined {
  const present = new Set(nodes.map(({ subplan }) => /^SubPlan \d+/.exec(subplan ?? '')?.[0]));
  const conditions = nodes.flatMap(({ details }) => details.flatMap(({ use, value }) => (use ? value : [])));
  // Of two alternative subplans, only one need be printed.
  const named = conditions.flatMap(
    (value) => value.replace(/'[^']*'/g, '').match(/(?<=\((?:hashed )?)SubPlan \d+/g) ?? [],
  );
  return named.find((name) => !present.has(name));
}
