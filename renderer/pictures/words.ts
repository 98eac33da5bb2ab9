// Numbers and names as the pictures print them.
import type { Cell, PlanNode, Trace, WorkerId } from '../../engine/trace/trace';
import { workerText } from '../../engine/trace/wording/details';
import { decimal } from '../../engine/trace/wording/numbers';
import { t } from './messages';

export const holdsCopies = (node: PlanNode): boolean => node.copied === true || node.exchange?.kind === 'broadcast';

/** An estimate need not be whole. */
export const rowCount = (rows: number): string =>
  t('{rows, plural, one {# row} other {# rows}}', { rows: Math.round(rows) });

export const blockCount = (blocks: number): string => t('{blocks, plural, one {# block} other {# blocks}}', { blocks });

export const segmentCount = (segments: number): string =>
  t('{segments, plural, one {# segment} other {# segments}}', { segments });

export const rowsOrCopies = (node: PlanNode, rows: number): string =>
  holdsCopies(node) && rows !== 1 ? t('{copies, number} copies', { copies: Math.round(rows) }) : rowCount(rows);

export const times = (ratio: number): string =>
  t('{ratio}×', { ratio: decimal(ratio, { maximumFractionDigits: ratio < 10 ? 1 : 0 }) });

/** In Latin letters, of which a Japanese character takes the room of two. */
export const textWidth = (text: string): number =>
  text.length + (text.match(/[\u3000-\u9fff\uff01-\uff60]/g)?.length ?? 0);

export const rowText = (cells: Cell[]): string => cells.map((cell) => cell ?? 'NULL').join(' · ');

export const segmentName = (id: WorkerId): string => (id < 0 ? workerText({ name: 'coordinator' }) : `seg${id}`);

export function workerName(trace: Trace, id: WorkerId): string {
  const worker = trace.workers.find((each) => each.id === id);
  return worker ? workerText(worker) : segmentName(id);
}

/** The table or queue that a node works on, with its alias. */
export const objectName = ({ relation, alias }: PlanNode): string =>
  [...new Set([relation, alias])].filter(Boolean).join(' ');
