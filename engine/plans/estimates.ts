// What a printed `rows=` means. Greenplum 7 and Cloudberry print each process's share in both formats.
// Greenplum 6 plans with totals, prints them in JSON, and divides them for text, not always by the right number.
import { largest } from '../trace/figures';
import type { Estimate, PlanNode } from '../trace/trace';
import { inputs } from '../trace/tree';
import type { ReadNode } from './operation';
import type { PrintedNode, PrintedPlan } from './printed';
import { readsTable, sliceBelow, workerCounts } from './shape';

type Printed = Map<ReadNode, PrintedNode>;

/** Gives every node its estimate, as a total and as one process's share. */
export function addEstimates(root: PlanNode, printed: Printed, plan: PrintedPlan): void {
  const counts = workerCounts(root);
  const orca = /ORCA|PQO/.test(plan.optimizer ?? '');
  const totals = plan.format === 'json' && (plan.generation === 6 || gatherAddsNothing(printed));
  const oldText = plan.format === 'text' && plan.generation === 6;
  const divisors = oldText && orca ? loneProcessDivisors(root, printed, counts) : new Map<PlanNode, number>();

  const visit = (node: PlanNode, joined: boolean): void => {
    for (const child of node.children) visit(child, !node.exchange && (joined || node.kind === 'join'));
    const { rows, width } = printed.get(node)?.estimate ?? {};
    if (rows === undefined || width === undefined) return;
    const workers = counts.get(node) ?? 1;
    const spread = (total: number): Estimate => ({ rows: total, rowsPerWorker: Math.ceil(total / workers), width });
    const input = inputs(node)[0]?.estimate;
    if (node.kind === 'hash' && input && (totals || oldText)) {
      node.estimate = { ...input, width };
    } else if (totals) {
      node.estimate = spread(joined && !orca && looksReplicated(node, rows) ? rows * workers : rows);
    } else if (oldText && node.exchange && node.exchange.kind !== 'gather') {
      node.estimate = spread(rows * node.exchange.senders);
    } else {
      // One row stays one row: it may have been rounded up from next to nothing.
      node.estimate = spread(Math.round(rows * (rows > 1 ? (divisors.get(node) ?? workers) : workers)));
    }
    if (oldText && node.estimate.rowsPerWorker !== rows) {
      node.details.push({ name: 'Printed estimate', value: `rows=${rows}`, remark: { code: 'rescaled', workers } });
    }
  };
  visit(root, false);
}

/** In totals, a Gather has just the rows of its input. */
function gatherAddsNothing(printed: Printed): boolean {
  return [...printed].some(([{ exchange, variant }, { estimate, children }]) => {
    const gathersMany = exchange?.kind === 'gather' && variant !== 'one-copy' && exchange.senders > 1;
    return gathersMany && estimate && estimate.rows > exchange.senders && estimate.rows === children[0]?.estimate?.rows;
  });
}

/** The planner counts a replicated table once, though every segment reads all of it. JSON has no other sign of one. */
function looksReplicated(node: PlanNode, estimated: number): boolean {
  const rows = node.actual?.busiestRows;
  return readsTable(node) && rows !== undefined && rows >= 0.8 * estimated && rows <= 1.25 * estimated;
}

/** Under GPORCA, Greenplum 6 divides by the cluster's size even where one process does all the work. */
function loneProcessDivisors(root: PlanNode, printed: Printed, counts: Map<PlanNode, number>): Map<PlanNode, number> {
  const divisors = new Map<PlanNode, number>();
  const rowsOf = (node: PlanNode): number => printed.get(node)?.estimate?.rows ?? 1;
  const divide = (top: PlanNode, divisor: number): void => {
    if (counts.get(top) !== 1) return;
    for (const node of sliceBelow(top)) if (!node.exchange) divisors.set(node, Math.max(1, divisor));
  };
  divide(root, largest([...counts.values()]));
  for (const motion of counts.keys()) {
    const [top] = inputs(motion);
    if (!motion.exchange || !top) continue;
    // The Motion's own figure is whole, so it shows what its input was divided by.
    const sent = rowsOf(motion) / (motion.exchange.kind === 'broadcast' ? motion.exchange.receivers : 1);
    divide(top, sent / Math.max(1, rowsOf(top)));
  }
  return divisors;
}
