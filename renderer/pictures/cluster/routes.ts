// The ways that rows take through an exchange: one for each row, or a ribbon for each sender and receiver.
import type { Flow, WorkerId } from '../../../engine/trace/trace';
import { sumRows } from '../../../engine/trace/figures';
import { rowText } from '../words';
import type { Chip, Column, Lane, Layout, Point } from './layout';

interface Line {
  from: Point;
  to: Point;
}

export interface Route extends Line {
  sender: WorkerId;
  stays: boolean;
  /** In rem; absent for the trail of a single row. */
  thickness?: number;
}

const THINNEST = 0.1;
/** This many ribbons would merge into one blot, unless they may be finer. */
const CROWD = 100;
const HAIRLINE = 0.02;
const THICKEST = 2.6;

const middle = ({ y, height }: Lane): number => y + height / 2;

export const inputColumns = (layout: Layout, { stream }: Column): Column[] =>
  layout.columns.filter((column) => stream.inputs.includes(column.stream));

/** A row's place before it was sent. Equal rows take turns, so that each of them is seen to leave. */
function origin(chip: Chip, column: Column, source: Column): Chip | undefined {
  const same = (other: Chip): boolean => rowText(other.row.cells) === rowText(chip.row.cells);
  const { sender, worker } = chip.row;
  const candidates = source.chips?.filter((other) => other.row.worker === sender && same(other)) ?? [];
  const twins = column.chips?.filter((other) => other.row.sender === sender && same(other)) ?? [];
  const copies = column.stream.node.exchange?.kind === 'broadcast';
  return candidates[twins.filter((twin) => !copies || twin.row.worker === worker).indexOf(chip)];
}

/** One route for each chip of an exchange's column, in the same order. */
export function rowRoutes(layout: Layout, column: Column): Route[] {
  const [source] = inputColumns(layout, column);
  if (!column.stream.node.exchange || !source) return [];
  return (column.chips ?? []).map((chip) => {
    const { worker, sender = worker } = chip.row;
    const start = origin(chip, column, source);
    const lane = layout.lanes.find(({ id }) => id === sender);
    const from = start
      ? { x: start.x + start.width, y: start.y }
      : { x: source.x + source.width, y: lane ? middle(lane) : chip.y };
    return { from, to: { x: chip.x, y: chip.y }, sender, stays: sender === worker };
  });
}

/** Ribbons share one scale over the whole plan, so that a thin Gather looks thin beside a wide Redistribute. */
export function ribbons(layout: Layout, column: Column): Route[] {
  const { kind, flows = [] } = column.stream.node.exchange ?? {};
  const [source] = inputColumns(layout, column);
  if (!source) return [];
  const perRow = Math.min(THICKEST, ...layout.lanes.map(({ height }) => height * 0.85)) / layout.most;
  const stacked = (flow: Flow, side: 'sender' | 'receiver'): number => {
    const lane = layout.lanes.find(({ id }) => id === flow[side]);
    const centre = lane ? middle(lane) : 0;
    // Every copy of a broadcast starts from the same rows.
    if (side === 'sender' && kind === 'broadcast') return centre;
    const bundle = flows.filter((other) => other[side] === flow[side]);
    const above = sumRows(bundle.slice(0, bundle.indexOf(flow)));
    return centre + (above + flow.rows / 2 - sumRows(bundle) / 2) * perRow;
  };
  const inset = ({ width, chips }: Column): number => (chips ? 0 : (width - layout.barWidth) / 2) - 0.15;
  return flows.map((flow) => ({
    from: { x: source.x + source.width - inset(source), y: stacked(flow, 'sender') },
    to: { x: column.x + inset(column), y: stacked(flow, 'receiver') },
    sender: flow.sender,
    stays: flow.sender === flow.receiver,
    thickness: Math.max(flows.length > CROWD ? HAIRLINE : THINNEST, flow.rows * perRow),
  }));
}

/** An S-curve as an SVG path, as far as t. The control points are those of de Casteljau's split. */
export function curve(route: Line, t = 1): string {
  const { from, to } = route;
  const [width, height] = [to.x - from.x, to.y - from.y];
  const end = along(route, t);
  const first = `${from.x + (width * t) / 2} ${from.y}`;
  const second = `${from.x + width * (t - (t * t) / 2)} ${from.y + height * t * t}`;
  return `M${from.x} ${from.y}C${first} ${second} ${end.x} ${end.y}`;
}

/** The point of `curve` at t, from 0 to 1. */
export function along({ from, to }: Line, t: number): Point {
  const across = 1.5 * t * (1 - t) + t ** 3;
  const down = t * t * (3 - 2 * t);
  return { x: from.x + (to.x - from.x) * across, y: from.y + (to.y - from.y) * down };
}

/** The progress of one of several things that set off one after another and are all done at 1. */
export function staggered(progress: number, index: number, total: number): number {
  const spread = total > 1 ? Math.min(0.45, total * 0.12) : 0;
  const own = (progress - (spread * index) / Math.max(1, total - 1)) / (1 - spread);
  const t = progress >= 1 ? 1 : Math.min(1, Math.max(0, own));
  return t * t * (3 - 2 * t);
}
