// A printed plan as a trace, so that the lessons' picture draws it. It gets no figure that the plan does not hold.
import { COORDINATOR, type PlanNode, type Trace } from '../trace/trace';
import { planNodes } from '../trace/tree';
import { addEstimates } from './estimates';
import { checkInputs, gapInTree } from './gaps';
import { operationOf, withUse } from './operation';
import { addTimes } from './own-time';
import { markPartitions } from './partitions';
import type { PrintedNode, PrintedPlan } from './printed';
import { sliceBelow, workerCounts } from './shape';
import { addSliceMemory, workfileEvidence } from './workfiles';

export function toTrace(plan: PrintedPlan): Trace {
  const printed = new Map<PlanNode, PrintedNode>();
  const convert = (source: PrintedNode, slice: number | undefined): PlanNode => {
    const node = toNode(source, printed.size, slice);
    printed.set(node, source);
    node.children = source.children.map((child) => convert(child, node.slice));
    checkInputs(node, source.line);
    return node;
  };
  const root = convert(plan.root, undefined);
  const nodes = planNodes(root);
  const distributed = nodes.some(({ exchange }) => exchange);
  if (distributed) for (const node of nodes) node.slice ??= 0;
  for (const memory of plan.sliceMemory) addSliceMemory(nodes, memory);
  for (const { actual, details } of nodes) if (actual && workfileEvidence(details).length > 0) actual.spilled = true;
  addEstimates(root, printed, plan);
  markPartitions(nodes);
  const { planningMs, executionMs } = plan;
  const [executed, cutOff] = [nodes.some(({ actual }) => actual), plan.gap ?? gapInTree(printed, plan)];
  const trace: Trace = { engine: 'greenplum', executed, workers: [], root, planningMs, executionMs, cutOff };
  if (nodes.some(({ actual }) => actual?.rowsByWorker)) completeAllstat(trace);
  // The Motions of a plan that is cut off may be in the part that is missing.
  else if (!distributed && !plan.optimizer && !cutOff) placeOnOneServer(trace);
  addTimes(trace, printed, plan);
  return trace;
}

function toNode(source: PrintedNode, id: number, slice: number | undefined): PlanNode {
  const { label, relation, alias, subplan, actual, bySegment } = source;
  const details = source.details.map(withUse);
  const ownSlice = /\(slice(\d+)/.exec(subplan ?? '')?.[1];
  const node: PlanNode = { id, ...operationOf(source), label, relation, alias, subplan, details, children: [] };
  node.slice = source.slice ?? (ownSlice ? Number(ownSlice) : slice);
  if (actual) {
    const { rows, loops } = actual;
    const rowsByWorker = bySegment?.map((segment) => ({ worker: segment.worker, rows: segment.rows }));
    node.actual = { busiestRows: Math.round(rows * loops), executions: loops, rowsByWorker };
    if (loops > 1)
      details.push({ name: 'Printed actual', value: `rows=${rows} loops=${loops}`, remark: { code: 'mean-per-loop' } });
  }
  return node;
}

/** PostgreSQL has no segments, so its figures are totals. */
function placeOnOneServer(trace: Trace): void {
  trace.workers = [{ id: COORDINATOR, name: 'the server' }];
  for (const { actual } of planNodes(trace.root)) {
    if (actual) actual.rowsByWorker = [{ worker: COORDINATOR, rows: actual.busiestRows }];
  }
}

/** allstat leaves out the coordinator's nodes, whose one figure is all there is to know. */
function completeAllstat(trace: Trace): void {
  const nodes = planNodes(trace.root);
  const counts = workerCounts(trace.root);
  const tops = nodes.filter((node) => node === trace.root || node.subplan?.startsWith('InitPlan'));
  for (const { actual } of tops.filter((top) => counts.get(top) === 1).flatMap(sliceBelow)) {
    if (actual) actual.rowsByWorker ??= [{ worker: COORDINATOR, rows: actual.busiestRows }];
  }
  const ids = new Set(nodes.flatMap(({ actual }) => actual?.rowsByWorker?.map(({ worker }) => worker) ?? []));
  trace.workers = [...ids].sort((a, b) => a - b).map((id) => ({ id, name: id < 0 ? 'coordinator' : `seg${id}` }));
}
