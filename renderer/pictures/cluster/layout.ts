// Where everything stands, in rem: a lane for each worker, and a column for each stream.
import type { Trace, Worker, WorkerId } from '../../../engine/trace/trace';
import { largest, sum } from '../../../engine/trace/figures';
import { count } from '../../../engine/trace/wording/numbers';
import { rowText, textWidth, workerName } from '../words';
import { amountOf, titleOf } from './captions';
import type { HeldRow, Stream } from './streams';

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Lane extends Worker {
  y: number;
  height: number;
}

export interface Chip extends Point {
  row: HeldRow;
  width: number;
}

export interface Column {
  stream: Stream;
  x: number;
  width: number;
  /** The space on its left, which an exchange's rows cross. */
  gap: number;
  /** Absent when the rows are too many to draw one by one. */
  chips?: Chip[];
}

export interface Layout extends Size {
  lanes: Lane[];
  columns: Column[];
  /** Lanes too thin for text. */
  dense: boolean;
  /** The most rows that one lane holds in any stream. */
  most: number;
  /** The rows of a full bar. A gathered total does not count, or it would flatten every other bar. */
  fullBar: number;
  /** The same in every column, so that bars can be compared along a lane. */
  barWidth: number;
}

export const CHIP_HEIGHT = 1.35;
const CHIP_PITCH = 1.55;
const WIDEST_CHIP = 10;
const STACK_GAP = 0.2;
const NARROW_SEPARATOR = 0.75;
const MONO_CHARACTER = 0.5;
const TEXT_CHARACTER = 0.47;
const WIDEST_COLUMN = 14;
const LANE_GAP = 0.25;
const TEXT_LANE = 1.15;
const THIN_LANE = 0.3;
const TALLEST_LANE = 7;
const LANE_PADDING = 0.4;
const EXCHANGE_GAP = { least: 4, most: 9 };

/** Rows that are too many to draw are counted in a matrix. A Gather's would only repeat its senders' counts. */
export const hasMatrix = ({ chips, stream: { node } }: Column): boolean =>
  !chips && node.exchange?.flows !== undefined && node.exchange.kind !== 'gather';

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

const heldBy = ({ rows = [] }: Stream, worker: WorkerId): HeldRow[] => rows.filter((row) => row.worker === worker);

function chipWidth({ rows = [] }: Stream): number {
  const widths = rows.map(
    ({ cells }) => textWidth(rowText(cells)) * MONO_CHARACTER - (cells.length - 1) * NARROW_SEPARATOR,
  );
  return clamp(largest(widths), 1, WIDEST_CHIP) + 1;
}

/** The height that each lane needs to stack its rows, within the room there is. */
function laneHeights(workers: Worker[], streams: Stream[], room: number): number[] {
  let heights = workers.map(() => TEXT_LANE);
  if (sum(heights) > room) return workers.map(({ id }) => (id < 0 ? TEXT_LANE : THIN_LANE));
  const drawable = streams.filter(({ rows }) => rows).toSorted((a, b) => (a.rows?.length ?? 0) - (b.rows?.length ?? 0));
  // First let each stream be drawn at all, in stacks side by side; then in fewer and taller stacks.
  for (const stacks of [Infinity, 3, 2, 1]) {
    for (const stream of drawable) {
      const across = Math.min(stacks, Math.floor(WIDEST_COLUMN / (chipWidth(stream) + STACK_GAP)));
      const raised = workers.map(({ id }, index) =>
        Math.max(heights[index] ?? 0, Math.ceil(heldBy(stream, id).length / across) * CHIP_PITCH),
      );
      if (sum(raised) <= room) heights = raised;
    }
  }
  return heights;
}

/** The coordinator comes last. Spare height goes first to the lowest lanes, which evens them out. */
function lanesOf(workers: Worker[], streams: Stream[], height: number): Lane[] {
  const ordered = workers.toSorted((a, b) => Number(a.id < 0) - Number(b.id < 0) || a.id - b.id);
  const gap = Math.min(LANE_GAP, height / ordered.length ** 2);
  const room = height - gap * (ordered.length - 1);
  const needed = laneHeights(ordered, streams, room);
  const padding = clamp((room - sum(needed)) / ordered.length, 0, LANE_PADDING);
  const atLeast = (level: number): number[] => needed.map((own) => Math.max(own + padding, level));
  let level = TALLEST_LANE;
  while (level > 0 && sum(atLeast(level)) > room) level -= 0.05;
  let y = 0;
  return ordered.map((worker, index) => {
    const lane = { ...worker, y, height: atLeast(level)[index] ?? 0 };
    y += lane.height + gap;
    return lane;
  });
}

/** Stacks each lane's rows, in as many stacks as it takes. x counts from the column's left edge. */
function chipsOf(stream: Stream, lanes: Lane[]): Chip[] | undefined {
  if (!stream.rows || (stream.rows.length > 0 && stream.columns.length === 0)) return undefined;
  const width = chipWidth(stream);
  const chips: Chip[] = [];
  for (const lane of lanes) {
    const rows = heldBy(stream, lane.id);
    const fit = Math.floor((lane.height + 0.01) / CHIP_PITCH);
    if (rows.length > 0 && fit < 1) return undefined;
    const stack = Math.ceil(rows.length / Math.ceil(rows.length / fit));
    const top = lane.y + lane.height / 2 - ((stack - 1) * CHIP_PITCH) / 2;
    rows.forEach((row, index) => {
      chips.push({
        row,
        width,
        x: Math.floor(index / stack) * (width + STACK_GAP),
        y: top + (index % stack) * CHIP_PITCH,
      });
    });
  }
  return chips.every(({ x }) => x + width <= WIDEST_COLUMN) ? chips : undefined;
}

function widthOf(trace: Trace, stream: Stream, chips?: Chip[]): number {
  const heading = Math.max(Math.min(textWidth(titleOf(trace, stream)) * 1.15, 19), textWidth(amountOf(stream)) * 0.9);
  const names = chips?.length ? Math.min(textWidth(stream.columns.join(', ')) * 0.38, 7) : 0;
  // An exchange's heading also has the gap on its left.
  const headingWidth = heading * TEXT_CHARACTER + 0.5 - (stream.node.exchange ? EXCHANGE_GAP.least - 1 : 0);
  const digits = count(largest(stream.counts?.map(({ rows }) => rows) ?? [])).length;
  const content = chips ? largest(chips.map(({ x, width }) => x + width)) : digits * 0.55 + 1;
  return Math.max(headingWidth, names, content, stream.counts ? 3.8 : 5);
}

export function layOut(trace: Trace, streams: Stream[], room: Size): Layout {
  const workers = trace.workers.map(({ id }) => ({ id, name: workerName(trace, id) }));
  const lanes = lanesOf(workers, streams, room.height);
  const columns = streams.map((stream, index): Column => {
    const chips = chipsOf(stream, lanes);
    // A table's rows may be tied to their partners on the left.
    const between = chips && stream.stage === 0 ? 2.2 : 1.3;
    const gap = stream.node.exchange ? EXCHANGE_GAP.least : index > 0 ? between : 0.4;
    return { stream, chips, gap, x: 0, width: widthOf(trace, stream, chips) };
  });
  const exchanges = columns.filter(({ stream }) => stream.node.exchange);
  const spare = (): number => Math.max(0, room.width - 0.5 - sum(columns.map(({ gap, width }) => gap + width)));
  const stretch = Math.min(spare() / exchanges.length, EXCHANGE_GAP.most - EXCHANGE_GAP.least);
  for (const column of exchanges) column.gap += stretch;
  const airing = Math.min(spare() / columns.length, 2);
  let x = 0;
  for (const column of columns) {
    column.gap += airing;
    column.x = x + column.gap;
    x = column.x + column.width;
    const indent = (column.width - largest(column.chips?.map((chip) => chip.x + chip.width) ?? [])) / 2;
    for (const chip of column.chips ?? []) chip.x += column.x + indent;
  }
  const shares = streams.flatMap(({ counts = [] }) => counts);
  return {
    lanes,
    columns,
    width: Math.max(x + 0.45, room.width),
    height: largest(lanes.map((lane) => lane.y + lane.height)),
    barWidth: Math.min(...columns.filter(({ chips }) => !chips).map(({ width }) => width)),
    dense: lanes.some((lane) => lane.height < TEXT_LANE),
    most: largest([1, ...shares.map(({ rows }) => rows)]),
    fullBar: largest([1, ...shares.filter(({ worker }) => worker >= 0 || lanes.length === 1).map(({ rows }) => rows)]),
  };
}
