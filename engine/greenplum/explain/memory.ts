// The memory of hash tables and sorts, from the rows that they really held.
import type { Measurement } from '../executor/executor';
import type { WorkerId } from '../../trace/trace';
import { stepsIn, type Step } from '../planner/slices';

/** Greenplum sets this aside for each operator that holds no rows. */
const LIGHT_OPERATOR_BYTES = 100 * 1024;

export interface MemoryUse {
  /** What each worker would need to hold all its rows. */
  wanted: { worker: WorkerId; bytes: number }[];
  /** What each worker may use. Past it, rows spill to workfiles. */
  quota: number;
}

export interface Memory {
  uses: Map<Step, MemoryUse>;
  /** The statement_mem at which nothing would spill. */
  wantedBytes: number;
}

/** Bytes beside each row's data: its header, and its link in a hash chain or its place in a sort. 0 if it holds no rows. */
function rowOverhead({ path: { node } }: Step): number {
  if (node?.kind === 'hash') return 24;
  if (node?.kind === 'sort') return 40;
  return node?.aggregate?.method === 'hashed' ? 56 : 0;
}

/** The operators that hold rows share statement_mem equally, after the others in their slice have had their due. */
export function modelMemory(root: Step, measurements: Map<object, Measurement>, statementBytes: number): Memory {
  const steps = stepsIn(root).filter(({ path }) => path.node);
  const holders = steps.filter((step) => rowOverhead(step) > 0);
  const memory: Memory = { uses: new Map(), wantedBytes: 0 };
  for (const step of holders) {
    const light = steps.filter(
      (other) => other.slice === step.slice && !holders.includes(other) && other.operation.kind !== 'exchange',
    );
    const reserved = light.length * LIGHT_OPERATOR_BYTES;
    const quota = Math.max(LIGHT_OPERATOR_BYTES, Math.floor((statementBytes - reserved) / holders.length));
    const wanted = measurements.get(step)?.shares.map(({ worker, rows, bytes }) => {
      const aligned = rows === 0 ? 0 : Math.ceil(bytes / rows / 8) * 8;
      return {
        worker,
        bytes: Math.min(rows, step.path.bound ?? rows) * (aligned + rowOverhead(step)),
      };
    });
    if (!wanted) continue;
    memory.uses.set(step, { wanted, quota });
    memory.wantedBytes = Math.max(memory.wantedBytes, ...wanted.map(({ bytes }) => reserved + bytes * holders.length));
  }
  return memory;
}
