import type { Flow, PlanNode, WorkerId } from '../../../engine/trace/trace';
import { largest, sumRows } from '../../../engine/trace/figures';

interface FlowMatrix {
  receivers: WorkerId[];
  lines: { sender: WorkerId; cells: Flow[] }[];
  received: number[];
  most: number;
  anyStayed: boolean;
}

/** Fills in the empty cells that a trace leaves out, so that a worker which got nothing is seen to. */
export function flowMatrix(node: PlanNode): FlowMatrix {
  const flows = node.exchange?.flows ?? [];
  const distinct = (side: 'sender' | 'receiver'): WorkerId[] => {
    const runners = (side === 'sender' ? node.children[0] : node)?.actual?.rowsByWorker ?? [];
    const ids = [...flows.map((flow) => flow[side]), ...runners.map(({ worker }) => worker)];
    return [...new Set(ids)].sort((a, b) => a - b);
  };
  const cells = new Map(flows.map((flow) => [`${flow.sender} ${flow.receiver}`, flow]));
  const receivers = distinct('receiver');
  return {
    receivers,
    lines: distinct('sender').map((sender) => ({
      sender,
      cells: receivers.map((receiver) => cells.get(`${sender} ${receiver}`) ?? { sender, receiver, rows: 0, bytes: 0 }),
    })),
    received: receivers.map((receiver) => sumRows(flows.filter((flow) => flow.receiver === receiver))),
    most: largest(flows.map(({ rows }) => rows)),
    anyStayed: flows.some(({ sender, receiver }) => sender === receiver),
  };
}
