// A plan as the streams of rows that it produces, from the tables to the result.
import type { Cell, PlanNode, Trace, WorkerId, WorkerRows } from '../../../engine/trace/trace';
import { sumRows } from '../../../engine/trace/figures';
import { readsShare, storesShare } from '../../../engine/trace/shares';
import { inputs as inputsOf } from '../../../engine/trace/tree';
import { columnIndex } from './keys';
import { t } from './messages';

export interface HeldRow {
  worker: WorkerId;
  cells: Cell[];
  /** Set on rows that an exchange delivered. */
  sender?: WorkerId;
}

export interface Stream {
  node: PlanNode;
  inputs: Stream[];
  /** The stage at which the stream appears. All sources are there from stage 0. */
  stage: number;
  counts?: WorkerRows[];
  /** Every row of the stream; absent when the trace keeps only some of them. */
  rows?: HeldRow[];
  columns: string[];
  /** The columns by which the rows are about to be sent or joined. */
  keys: number[];
}

const rowsOn = (counts: WorkerRows[], worker: WorkerId): number =>
  counts.find((item) => item.worker === worker)?.rows ?? 0;

export const readsTable = ({ kind, relation }: PlanNode): boolean => kind === 'scan' && relation !== undefined;

/** An inner join's rows are all pairs; an outer, semi or anti join's need not be. */
export const makesPairs = ({ node }: Stream): boolean => node.join?.type === 'inner';

/** True for a Hash, a Sort or a PX RECEIVE: the rows that leave are those that came, on the same workers. */
function passesOn(node: PlanNode, input: Stream): boolean {
  if (['exchange', 'join', 'aggregate', 'write'].includes(node.kind) || readsTable(node)) return false;
  if (node.role === 'statement') return true;
  const [own, given] = [node.actual?.rowsByWorker, input.counts];
  if (!own || !given) return node.kind === 'sort' || (node.kind !== 'limit' && node.details.length === 0);
  return sumRows(own) === sumRows(given) && own.every(({ worker, rows }) => rows === rowsOn(given, worker));
}

function streamOf(node: PlanNode, inputs: Stream[]): Stream {
  const counts = node.actual?.rowsByWorker;
  const delivered = node.exchange?.sample?.rows.map(({ receiver, ...row }) => ({ ...row, worker: receiver }));
  const sampled = delivered ?? node.actual?.sample?.rows ?? [];
  const complete = counts !== undefined && sampled.length === sumRows(counts);
  const columns = (node.exchange?.sample ?? node.actual?.sample)?.columns ?? [];
  return { node, inputs, stage: 0, counts, rows: complete ? sampled : undefined, columns, keys: [] };
}

/** An aggregate has no sample of its own, but the exchange above it saw each of its rows leave. */
function lendRows({ node, rows, columns, inputs: [input] }: Stream): void {
  if (!node.exchange || !rows || !input?.counts || input.rows) return;
  const originals = node.exchange.kind === 'broadcast' ? rows.filter(({ worker }) => worker === rows[0]?.worker) : rows;
  if (originals.length !== sumRows(input.counts)) return;
  input.rows = originals.map(({ sender, worker, cells }) => ({ worker: sender ?? worker, cells }));
  input.columns = columns;
}

/** The streams that lead to a node's output, which comes last. */
function streamsBelow(node: PlanNode): Stream[] {
  const subqueries = node.children.filter(({ subplan }) => subplan).flatMap(streamsBelow);
  const branches = inputsOf(node).map(streamsBelow);
  // A Sequence stores a result, and then passes on the rows of the branch that reads it.
  if (node.kind === 'other' && branches.length > 1 && inputsOf(node).some(storesShare))
    return [...subqueries, ...branches.flat()];
  const inputs = branches.flatMap((branch) => branch.slice(-1));
  // Slices run at the same time, so either order is true. Longest first leaves a join's inputs side by side.
  const earlier = [...subqueries, ...branches.toSorted((a, b) => b.length - a.length).flat()];
  if (inputs.length === 1 && inputs.every((input) => passesOn(node, input))) return earlier;
  const stream = streamOf(node, inputs);
  lendRows(stream);
  return [...earlier, stream];
}

/** Marks the keys from the result down: a join's keys hold for its inputs and for the rows sent to it. */
function markKeys(stream: Stream, wanted: string[]): void {
  const { node, columns, inputs } = stream;
  const names = node.exchange?.kind === 'hash' ? node.exchange.keys : wanted;
  stream.keys = names.map((name) => columnIndex(columns, name)).filter((index) => index >= 0);
  inputs.forEach((input, side) =>
    markKeys(input, node.exchange ? names : (node.join?.keys ?? []).flatMap((pair) => pair[side] ?? [])),
  );
}

const NATURAL = new Intl.Collator('en', { numeric: true });

/** A worker's rows have no order of their own. In key order, partners face each other and fewer lines cross. */
function tidy(stream: Stream): void {
  const { node, columns, keys, inputs } = stream;
  const joinedBy = (node.join?.keys ?? []).flat().map((name) => columnIndex(columns, name));
  const key = ({ cells }: HeldRow): string => [...keys, ...joinedBy].map((index) => cells[index]).join();
  const sent = inputs[0]?.rows?.map(({ cells }) => cells.join()) ?? [];
  const keepsOrder = node.exchange !== undefined && node.exchange.keys.length === 0;
  const turn = ({ cells }: HeldRow): number => (keepsOrder ? sent.indexOf(cells.join()) : 0);
  stream.rows &&= stream.rows.toSorted((a, b) => NATURAL.compare(key(a), key(b)) || turn(a) - turn(b));
}

export function streamsOf(trace: Trace): Stream[] {
  const streams = streamsBelow(trace.root);
  streams.filter(({ inputs }) => inputs.length > 0).forEach((stream, index) => (stream.stage = index + 1));
  const consumed = new Set(streams.flatMap(({ inputs }) => inputs));
  for (const stream of streams) if (!consumed.has(stream)) markKeys(stream, []);
  streams.forEach(tidy);
  return streams;
}

/** What a learner calls the rows: the tables that they come from. */
export function streamName({ node, inputs }: Stream): string {
  if (readsShare(node)) return t('the shared result');
  return inputs.length === 0 || readsTable(node) ? (node.relation ?? node.label) : inputs.map(streamName).join(' + ');
}
