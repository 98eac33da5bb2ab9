// Where everything stands, in rem: a lane for each worker, and a column for each stream.
import type { Trace, Worker, WorkerId } from '../../../engine/core/trace';
import { largest, sum } from '../figures';
import { count, rowText } from '../words';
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
  /** The most rows that one worker holds in any stream: a full bar. */
  most: number;
  /** The same in every column, so that bars can be compared along a lane. */
  barWidth: number;
}

export const CHIP_HEIGHT = 1.35;
const CHIP_PITCH = 1.55;
const CHIP_CHARACTERS = 20;
const MONO_CHARACTER = 0.5;
const TEXT_CHARACTER = 0.47;
const WIDEST_COLUMN = 17;
const LANE_GAP = 0.25;
const TEXT_LANE = 1.15;
const THIN_LANE = 0.3;
/** How many rows a lane may stack, from the roomiest choice down. */
const STACK_LIMITS = [12, 10, 8, 6, 5, 4, 3, 2, 1, 0];
const EXCHANGE_GAP = { least: 4, most: 9 };

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

const heldBy = ({ rows = [] }: Stream, worker: WorkerId): HeldRow[] => rows.filter((row) => row.worker === worker);

/** Shares the height out, first to the lanes that have rows to stack. The coordinator comes last. */
function lanesOf(workers: Worker[], streams: Stream[], height: number): Lane[] {
  const ordered = workers.toSorted((a, b) => Number(a.id < 0) - Number(b.id < 0) || a.id - b.id);
  const gap = Math.min(LANE_GAP, height / ordered.length ** 2);
  const room = height - gap * (ordered.length - 1);
  const stacks = ordered.map(({ id }) => largest(streams.map((stream) => heldBy(stream, id).length)));
  const stacked = (limit: number): number[] =>
    stacks.map((stack) => Math.max(TEXT_LANE, Math.min(stack, limit) * CHIP_PITCH));
  const thin = ordered.map(({ id }) => (id < 0 ? TEXT_LANE : THIN_LANE));
  const needed = STACK_LIMITS.map(stacked).find((heights) => sum(heights) <= room) ?? thin;
  const spare = clamp((room - sum(needed)) / ordered.length, 0, 3.5);
  let y = 0;
  return ordered.map((worker, index) => {
    const lane = { ...worker, y, height: (needed[index] ?? 0) + spare };
    y += lane.height + gap;
    return lane;
  });
}

/** Stacks each lane's rows, in as many stacks as it takes. x counts from the column's left edge. */
function chipsOf(stream: Stream, lanes: Lane[]): Chip[] | undefined {
  if (!stream.rows || (stream.rows.length > 0 && stream.columns.length === 0)) return undefined;
  const characters = clamp(largest(stream.rows.map(({ cells }) => rowText(cells).length)), 2, CHIP_CHARACTERS);
  const width = characters * MONO_CHARACTER + 1;
  const chips: Chip[] = [];
  for (const lane of lanes) {
    const rows = heldBy(stream, lane.id);
    const fit = Math.floor((lane.height + 0.01) / CHIP_PITCH);
    if (rows.length > 0 && fit < 1) return undefined;
    const stack = Math.ceil(rows.length / Math.ceil(rows.length / fit));
    const top = lane.y + lane.height / 2 - ((stack - 1) * CHIP_PITCH) / 2;
    rows.forEach((row, index) => {
      chips.push({ row, width, x: Math.floor(index / stack) * (width + 0.2), y: top + (index % stack) * CHIP_PITCH });
    });
  }
  return chips.every(({ x }) => x + width <= WIDEST_COLUMN) ? chips : undefined;
}

function widthOf(trace: Trace, stream: Stream, chips?: Chip[]): number {
  const heading = Math.max(Math.min(titleOf(trace, stream).length * 1.15, 17), amountOf(stream).length * 0.9);
  // An exchange's heading also has the gap on its left.
  const headingWidth = heading * TEXT_CHARACTER + 0.5 - (stream.node.exchange ? EXCHANGE_GAP.least - 1 : 0);
  const digits = count(largest(stream.counts?.map(({ rows }) => rows) ?? [])).length;
  const content = chips ? largest(chips.map(({ x, width }) => x + width)) : digits * 0.55 + 1;
  return Math.max(headingWidth, content, stream.counts ? 3.6 : 6);
}

export function layOut(trace: Trace, streams: Stream[], room: Size): Layout {
  const lanes = lanesOf(trace.workers, streams, room.height);
  const columns = streams.map((stream, index): Column => {
    const chips = chipsOf(stream, lanes);
    const gap = stream.node.exchange ? EXCHANGE_GAP.least : index > 0 ? 1.2 : 0.4;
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
  return {
    lanes,
    columns,
    width: Math.max(x + 0.45, room.width),
    height: largest(lanes.map((lane) => lane.y + lane.height)),
    barWidth: Math.min(...columns.filter(({ chips }) => !chips).map(({ width }) => width)),
    dense: lanes.some((lane) => lane.height < TEXT_LANE),
    most: largest([1, ...streams.flatMap(({ counts = [] }) => counts.map(({ rows }) => rows))]),
  };
}
