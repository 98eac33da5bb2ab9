// A plan as the lines of a table, each with an estimate and an actual count of the same thing.
import type { PlanNode, Trace } from '../../../engine/trace/trace';
import { conditionOf } from '../../../engine/trace/details';
import { isSkewed, skew } from '../../../engine/trace/skew';
import { totalRows } from '../../../engine/trace/figures';
import { foldOf, type Fold } from '../../../engine/trace/partition-folds';
import { bytes } from '../../../engine/trace/wording/numbers';
import { partitionsText } from '../../../engine/trace/wording/partitions';
import { times } from '../words';
import { t } from './messages';

/** A pasted plan names no workers and gives its figures per segment, so it is shown as it came. */
type Basis = 'total' | 'per-worker';

interface Note {
  text: string;
  warning: boolean;
}

export interface PlanLine {
  node: PlanNode;
  depth: number;
  /** For the nearest levels above the node: whether that level's branch goes on below this line. */
  guides: boolean[];
  estimated?: number;
  actual?: number;
  notes: Note[];
  /** On an Append of many partitions: those that are shown only on request. */
  fold?: Fold;
  /** The Append whose fold hides this line. */
  foldedUnder?: number;
}

const MISESTIMATE = 10;
const DEEPEST_GUIDE = 40;

export const basisOf = (trace: Trace): Basis => (trace.workers.length > 0 ? 'total' : 'per-worker');

function misestimate(estimated?: number, actual?: number): string | undefined {
  if (estimated === undefined || actual === undefined || Math.abs(actual - estimated) < 100) return undefined;
  // Planners never estimate less than one row.
  const ratio = Math.max(actual, 1) / Math.max(estimated, 1);
  if (ratio >= MISESTIMATE) return t('{ratio} the estimate', { ratio: times(ratio) });
  return 1 / ratio >= MISESTIMATE && estimated >= 1000 ? t('far below the estimate') : undefined;
}

function notesOn(node: PlanNode): Note[] {
  const notes: Note[] = [];
  const add = (text: string | false | undefined, warning = false): void => {
    if (text) notes.push({ text, warning });
  };
  add(node.subplan);
  const { actual, scan } = node;
  add(partitionsText(node));
  for (const index of new Set(scan?.indexes)) add(t('index {index}', { index }));
  add(scan?.columns && t('{columns, plural, one {# column} other {# columns}}', { columns: scan.columns.length }));
  if (!actual) return notes;
  add(actual.bytesRead !== undefined && t('read {size}', { size: bytes(actual.bytesRead) }));
  add(actual.executions === 0 && t('never executed'));
  add(
    actual.executions > 1 &&
      t('{executions, plural, one {# execution} other {# executions}}', { executions: actual.executions }),
  );
  add(
    actual.blocksRead !== undefined && t('gets', { gets: actual.blocksRead, several: String(actual.executions > 1) }),
  );
  add(actual.memoryBytes !== undefined && t('memory {size}', { size: bytes(actual.memoryBytes) }));
  add(actual.spilled && t('spilled to disk'), true);
  // An estimate is for one execution, and the busiest segment alone cannot tell a wrong estimate from skew.
  // A Hash or Sort only repeats its input's figures, plus any rows that a Merge Join read again.
  const repeatsInput = node.kind === 'hash' || node.kind === 'sort';
  add(actual.executions === 1 && !repeatsInput && misestimate(node.estimate?.rows, totalRows(node)), true);
  add(
    actual.rowsByWorker &&
      isSkewed(actual.rowsByWorker) &&
      t('skew {ratio}', { ratio: times(skew(actual.rowsByWorker)) }),
    true,
  );
  return notes;
}

export function planLines(trace: Trace, marked: ReadonlySet<number> = new Set()): PlanLine[] {
  const total = basisOf(trace) === 'total';
  const visit = (node: PlanNode, depth: number, guides: boolean[], foldedUnder?: number): PlanLine[] => {
    const estimated = total ? node.estimate?.rows : node.estimate?.rowsPerWorker;
    const actual = total ? totalRows(node) : node.actual?.busiestRows;
    const fold = foldOf(node, marked);
    return [
      { node, depth, guides, estimated, actual, notes: notesOn(node), fold, foldedUnder },
      ...node.children.flatMap((child, index) => {
        const below = [...guides.slice(-DEEPEST_GUIDE), index < node.children.length - 1];
        return visit(child, depth + 1, below, fold?.hidden.has(child) ? node.id : foldedUnder);
      }),
    ];
  };
  return visit(trace.root, 0, []);
}

/** The one detail worth reading without opening the node: its key or its condition. */
export function gist(node: PlanNode): string {
  if (!node.exchange?.keys.length) return conditionOf(node) ?? '';
  const keys = node.exchange.keys.join(', ');
  return node.exchange.kind === 'gather' ? t('merged by {keys}', { keys }) : t('by {keys}', { keys });
}

/** The join whose input an exchange delivers, looking past the Hash or Materialize between them. */
export function joinServedBy(nodes: PlanNode[], exchange: PlanNode): PlanNode | undefined {
  const leadsThere = (node: PlanNode): boolean =>
    node === exchange || ((node.kind === 'hash' || node.kind === 'other') && node.children.some(leadsThere));
  return exchange.exchange && nodes.find((node) => node.kind === 'join' && node.children.some(leadsThere));
}
