// A printed plan as a trace, so that the lessons' picture draws it. It gets no figure that the plan does not hold.
import { COORDINATOR, type PlanNode, type Trace } from '../trace/trace';
import { planNodes, inputs } from '../trace/tree';
import { addEstimates } from './estimates';
import { operationOf, withUse } from './operation';
import { excerpt, PlanError, type PrintedNode, type PrintedPlan } from './printed';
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
  const trace: Trace = { engine: 'greenplum', executed: nodes.some(({ actual }) => actual), workers: [], root };
  if (!distributed && !plan.optimizer) placeOnOneServer(trace);
  else if (nodes.some(({ actual }) => actual?.rowsByWorker)) completeAllstat(trace);
  return trace;
}

function toNode(source: PrintedNode, id: number, slice: number | undefined): PlanNode {
  const { label, relation, alias, subplan, actual, rowsBySegment } = source;
  const details = source.details.map(withUse);
  const ownSlice = /\(slice(\d+)/.exec(subplan ?? '')?.[1];
  const node: PlanNode = { id, ...operationOf(source), label, relation, alias, subplan, details, children: [] };
  node.slice = source.slice ?? (ownSlice ? Number(ownSlice) : slice);
  if (actual) {
    const { rows, loops } = actual;
    node.actual = { busiestRows: Math.round(rows * loops), executions: loops, rowsByWorker: rowsBySegment };
    if (loops > 1)
      details.push({ name: 'Printed actual', value: `rows=${rows} loops=${loops}: a rounded mean per loop` });
  }
  return node;
}

/** A tree that cannot be is refused, because every figure drawn from it would be wrong. */
function checkInputs(node: PlanNode, line: number | undefined): void {
  const needed =
    node.kind === 'join' ? 2 : ['exchange', 'hash', 'sort', 'aggregate'].includes(node.kind) ? 1 : undefined;
  const found = inputs(node).length;
  if (needed === undefined || found === needed) return;
  throw new PlanError(
    line,
    `${excerpt(node.label)} takes ${needed === 1 ? 'one input' : 'two inputs'}, but has ${found} here. ` +
      'The plan is cut off, or has lost its indentation.',
  );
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
