// A sliced plan and its measurements as a trace.
import type { Measurement } from '../executor/executor';
import { COORDINATOR, type Actual, type Exchange, type NodeKind, type PlanNode, type Trace } from '../../trace/trace';
import { segmentIds } from '../catalog/tables';
import { isEverywhere } from '../planner/locus';
import type { Detail } from '../planner/path';
import { stepsIn, type Step } from '../planner/slices';
import { showExpression } from './expressions';
import { modelMemory, type Memory, type MemoryUse } from './memory';

const KINDS: Record<Step['operation']['kind'], NodeKind> = {
  scan: 'scan',
  project: 'other',
  join: 'join',
  hash: 'hash',
  aggregate: 'aggregate',
  window: 'window',
  sort: 'sort',
  unique: 'aggregate',
  limit: 'limit',
  combine: 'append',
  exchange: 'exchange',
  pass: 'other',
};

/** A trace, with what EXPLAIN prints besides. */
export interface Report {
  trace: Trace;
  extras: Map<PlanNode, { step: Step; memory?: MemoryUse }>;
  memory: Memory;
  statementBytes: number;
}

export function buildReport(
  root: Step,
  segments: number,
  statementBytes: number,
  measurements?: Map<object, Measurement>,
): Report {
  const memory = modelMemory(root, measurements ?? new Map<object, Measurement>(), statementBytes);
  const extras: Report['extras'] = new Map();
  const named = stepsIn(root).filter(({ path }) => path.alias ?? path.relation);
  const qualified = named.length > 1;

  /** `hidden` are the steps above that EXPLAIN does not show. Their subqueries are listed under this one. */
  const toNode = (step: Step, hidden: Step[], heading?: string): PlanNode => {
    const { path, inputs } = step;
    if (!path.label) return toNode(inputs[0] as Step, [...hidden, step], heading);
    const measured = measurements?.get(step);
    const writes = step === root && ['Insert', 'Update', 'Delete'].includes(path.label);
    const node: PlanNode = {
      id: extras.size,
      kind: writes
        ? 'write'
        : path.label === 'Coordinator Fallback' || path.label === 'Result'
          ? 'other'
          : KINDS[step.operation.kind],
      label: path.label,
      relation: path.relation,
      alias: path.alias,
      details: detailsOf(step, qualified),
      slice: step.slice.id,
      estimate: estimateOf(step),
      actual: measured && actualOf(measured, memory.uses.get(step)),
      exchange: exchangeOf(step, qualified, measured),
      alternatives: path.alternatives,
      ...(holdsCopies(step) && { copied: true }),
      ...(heading && { subplan: heading }),
      children: [],
    };
    if (node.exchange) node.label += ` ${node.exchange.senders}:${node.exchange.receivers}`;
    extras.set(node, { step, memory: memory.uses.get(step) });

    const subplans = [...hidden, step].flatMap((each) => [...each.subplans]);
    const listed = (role: Step['role']): PlanNode[] =>
      subplans
        .filter(([, plan]) => plan.role === role)
        .map(([id, plan]) => toNode(plan, [], `${role} ${id}${role === 'InitPlan' ? ` (returns $${id - 1})` : ''}`));
    node.children = [...listed('InitPlan'), ...inputs.map((input) => toNode(input, [])), ...listed('SubPlan')];
    return node;
  };
  const workers = [
    { id: COORDINATOR, name: 'coordinator' },
    ...segmentIds(segments).map((id) => ({ id, name: `seg${id}` })),
  ];
  const trace: Trace = { engine: 'greenplum', executed: measurements !== undefined, workers, root: toNode(root, []) };
  return { trace, extras, memory, statementBytes };
}

function holdsCopies({ copied, path, workers }: Step): boolean {
  return workers.length > 1 && (copied || path.locus.kind === 'broadcast');
}

function detailsOf({ path, operation }: Step, qualified: boolean): PlanNode['details'] {
  const all: Detail[] = [...(path.details ?? []), { name: 'Filter', values: path.filter, conditions: true }];
  const details = all
    .filter(({ values }) => values.length > 0)
    .map(({ name, values, conditions }) => {
      const shown = values.map((value) => showExpression(value, qualified && operation.kind !== 'scan'));
      return { name, value: conditions && shown.length > 1 ? `(${shown.join(' AND ')})` : shown.join(', ') };
    });
  return path.empty && operation.kind === 'scan' ? [{ name: 'One-Time Filter', value: 'false' }] : details;
}

function estimateOf({ path, workers, operation }: Step): PlanNode['estimate'] {
  const { rows, width, locus } = path;
  const sharers = isEverywhere(locus) || locus.kind === 'single' || locus.kind === 'coordinator' ? 1 : locus.segments;
  const gathers = operation.kind === 'exchange' && operation.to.kind === 'gather';
  // A plain aggregate gives one row wherever it runs.
  const each = gathers ? rows : operation.kind === 'aggregate' && operation.keys.length === 0 ? 1 : rows / sharers;
  const round = (value: number): number => Math.max(1, Math.ceil(value - 0.001));
  return { rows: round(isEverywhere(locus) ? rows * workers.length : rows), rowsPerWorker: round(each), width };
}

function actualOf({ shares, sample }: Measurement, memory?: MemoryUse): Actual {
  const wanted = memory && Math.max(...memory.wanted.map(({ bytes }) => bytes));
  return {
    busiestRows: Math.max(...shares.map(({ rows }) => rows)),
    rowsByWorker: shares.map(({ worker, rows }) => ({ worker, rows })),
    executions: 1,
    ...(wanted !== undefined && { memoryBytes: wanted, spilled: wanted > (memory?.quota ?? 0) }),
    ...(sample && { sample }),
  };
}

function exchangeOf(
  { operation, path, slice, workers }: Step,
  qualified: boolean,
  measured?: Measurement,
): Exchange | undefined {
  if (operation.kind !== 'exchange') return undefined;
  const keys = path.details?.[0]?.values.map((key) => showExpression(key, qualified)) ?? [];
  return {
    kind: operation.to.kind,
    keys,
    senders: slice.workers.length,
    receivers: workers.length,
    reason: path.reason?.(),
    ...measured?.exchange,
  };
}
