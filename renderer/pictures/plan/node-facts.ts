import type { PlanNode, Trace } from '../../../engine/trace/trace';
import { busiest, totalRows, traffic } from '../../../engine/trace/figures';
import { bytes, count, counted } from '../../../engine/trace/wording/numbers';
import { rowsOrCopies, VOCABULARY, workerName } from '../words';
import { basisOf } from './plan-lines';

interface Fact {
  name: string;
  value: string;
}

function estimateOf(trace: Trace, node: PlanNode): string | undefined {
  const { estimate } = node;
  if (!estimate) return undefined;
  const total = `${rowsOrCopies(node, estimate.rows)} in total`;
  const each = `${counted(estimate.rowsPerWorker, 'row')} per ${VOCABULARY[trace.engine].worker}`;
  const parts =
    basisOf(trace) === 'per-worker' ? [each] : estimate.rowsPerWorker === estimate.rows ? [total] : [total, each];
  if (estimate.width > 0) parts.push(`${counted(estimate.width, 'byte')} per row`);
  return parts.join('; ');
}

function actualOf(trace: Trace, node: PlanNode): string | undefined {
  if (!node.actual) return undefined;
  if (node.actual.executions === 0) return 'never executed';
  const { busiestRows, rowsByWorker = [] } = node.actual;
  const [total, top] = [totalRows(node), busiest(rowsByWorker)];
  if (total === undefined || !top) {
    return `${counted(busiestRows, 'row')} on the busiest ${VOCABULARY[trace.engine].worker}`;
  }
  if (rowsByWorker.length === 1) return `${counted(total, 'row')} on ${workerName(trace, top.worker)}`;
  const each = rowsByWorker.map(({ worker, rows }) => `${workerName(trace, worker)} ${count(rows)}`);
  return `${rowsOrCopies(node, total)} in total: ${each.join(' · ')}`;
}

function movedBy({ exchange }: PlanNode): string | undefined {
  if (!exchange?.flows) return undefined;
  const { crossed, stayed, bytesCrossed } = traffic(exchange.flows);
  return `${counted(crossed, 'row')} crossed (${bytes(bytesCrossed)} of row data); ${count(stayed)} stayed in place`;
}

/** What the trace knows of one node, in words. */
export function nodeFacts(trace: Trace, node: PlanNode): Fact[] {
  const { memoryBytes, spilled, blocksRead, executions } = node.actual ?? {};
  const facts = {
    Estimated: estimateOf(trace, node),
    Actual: actualOf(trace, node),
    Moved: movedBy(node),
    Memory:
      memoryBytes !== undefined &&
      `${bytes(memoryBytes)} on the ${VOCABULARY[trace.engine].worker} that needed most${spilled ? '; spilled to disk' : ''}`,
    'Blocks read': blocksRead !== undefined && `${count(blocksRead)} over all executions`,
    Executions: executions !== undefined && (trace.engine === 'oracle' || executions !== 1) && count(executions),
  };
  return Object.entries(facts).flatMap(([name, value]) => (value ? [{ name, value }] : []));
}
