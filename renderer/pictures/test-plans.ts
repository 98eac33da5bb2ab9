// Small traces for the unit tests. Each row is one key, and the figures are counted from the rows.
import type { ExchangeKind, Flow, PlanNode, Trace, WorkerId } from '../../engine/trace/trace';
import { largest } from '../../engine/trace/figures';
import { planNodes } from '../../engine/trace/tree';
import { segmentName } from './words';

const SAMPLE_ROWS = 48;

interface TestPlan {
  node: PlanNode;
  held: Map<WorkerId, string[]>;
}

export function step(kind: PlanNode['kind'], label: string, held: TestPlan['held'], ...inputs: TestPlan[]): TestPlan {
  const rowsByWorker = [...held].map(([worker, keys]) => ({ worker, rows: keys.length }));
  const rows = [...held].flatMap(([worker, keys]) => keys.map((key) => ({ worker, cells: [key] })));
  const sample = ['scan', 'join'].includes(kind) ? { columns: ['k'], rows: rows.slice(0, SAMPLE_ROWS) } : undefined;
  const actual = { rowsByWorker, busiestRows: largest(rowsByWorker.map((item) => item.rows)), executions: 1, sample };
  return { held, node: { id: 0, kind, label, details: [], actual, children: inputs.map(({ node }) => node) } };
}

export function scan(relation: string, keysBySegment: string[][]): TestPlan {
  const plan = step('scan', 'Seq Scan', new Map(keysBySegment.entries()));
  plan.node.relation = relation;
  return plan;
}

export function motion(kind: ExchangeKind, input: TestPlan, receiversOf: (key: string) => WorkerId[]): TestPlan {
  const rows = [...input.held].flatMap(([sender, keys]) =>
    keys.flatMap((key) => receiversOf(key).map((receiver) => ({ sender, receiver, cells: [key] }))),
  );
  const held = new Map((kind === 'gather' ? [-1] : [...input.held.keys()]).map((id) => [id, [] as string[]]));
  const flows = new Map<string, Flow>();
  for (const { sender, receiver, cells } of rows) {
    held.get(receiver)?.push(...cells);
    const before = flows.get(`${sender} ${receiver}`)?.rows ?? 0;
    flows.set(`${sender} ${receiver}`, { sender, receiver, rows: before + 1, bytes: 4 * (before + 1) });
  }
  const plan = step('exchange', 'Motion', held, input);
  plan.node.exchange = {
    kind,
    keys: kind === 'hash' ? ['k'] : [],
    senders: input.held.size,
    receivers: held.size,
    flows: [...flows.values()],
    sample: { columns: ['k'], rows: rows.slice(0, SAMPLE_ROWS) },
  };
  return plan;
}

export const gather = (input: TestPlan): TestPlan => motion('gather', input, () => [-1]);

export function join(left: TestPlan, right: TestPlan): TestPlan {
  const pairs = [...left.held].map(([worker, keys]): [WorkerId, string[]] => [
    worker,
    keys.flatMap((key) => right.held.get(worker)?.filter((other) => other === key) ?? []),
  ]);
  const plan = step('join', 'Hash Join', new Map(pairs), left, step('hash', 'Hash', right.held, right));
  plan.node.join = { method: 'hash', type: 'inner', keys: [['l.k', 'r.k']] };
  return plan;
}

export function traceOf({ node: root }: TestPlan): Trace {
  const nodes = planNodes(root);
  nodes.forEach((node, id) => (node.id = id));
  const ids = new Set(nodes.flatMap(({ actual }) => actual?.rowsByWorker?.map(({ worker }) => worker) ?? []));
  const workers = [...ids].sort((a, b) => a - b).map((id) => ({ id, name: segmentName(id) }));
  return { engine: 'greenplum', executed: true, workers, root };
}

/** The first lesson: each of l's rows is on the other segment from its partner in r. */
export function partnersApart(how: 'hash' | 'broadcast' | 'no motion'): Trace {
  const [l, r] = [scan('l', [['B'], ['A']]), scan('r', [['A'], ['B']])];
  const joins = {
    hash: (): TestPlan =>
      join(
        motion('hash', l, (key) => [key === 'A' ? 0 : 1]),
        r,
      ),
    broadcast: (): TestPlan =>
      join(
        l,
        motion('broadcast', r, () => [0, 1]),
      ),
    'no motion': (): TestPlan => join(l, r),
  };
  return traceOf(gather(joins[how]()));
}
