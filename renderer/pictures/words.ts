// Numbers and names as the pictures print them.
import type { Cell, EngineName, PlanNode, Trace, WorkerId } from '../../engine/trace/trace';
import { count, counted } from '../../engine/trace/wording/numbers';

interface Vocabulary {
  worker: string;
  coordinator: string;
  exchange: string;
  slice: string;
}

export const VOCABULARY: Record<EngineName, Vocabulary> = {
  greenplum: { worker: 'segment', coordinator: 'coordinator', exchange: 'Motion', slice: 'slice' },
  oracle: { worker: 'PX server', coordinator: 'QC', exchange: 'table queue', slice: 'server set' },
};

const TENTHS = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });

export const holdsCopies = (node: PlanNode): boolean => node.copied === true || node.exchange?.kind === 'broadcast';

export const rowsOrCopies = (node: PlanNode, rows: number): string =>
  holdsCopies(node) && rows !== 1 ? `${count(rows)} copies` : counted(rows, 'row');

export const times = (ratio: number): string => `${ratio < 10 ? TENTHS.format(ratio) : count(ratio)}×`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const rowText = (cells: Cell[]): string => cells.map((cell) => cell ?? 'NULL').join(' · ');

export const segmentName = (id: WorkerId): string => (id < 0 ? 'coordinator' : `seg${id}`);

export const workerName = (trace: Trace, id: WorkerId): string =>
  trace.workers.find((worker) => worker.id === id)?.name ?? segmentName(id);

/** The table or queue that a node works on, with its alias. */
export const objectName = ({ relation, alias }: PlanNode): string =>
  [...new Set([relation, alias])].filter(Boolean).join(' ');
