// Fits the drawing to its pane: names on the left, headings on top, and a magnification when there is room.
import { language } from '../../../engine/trace/language/language';
import type { Trace } from '../../../engine/trace/trace';
import { layOut, type Layout, type Size } from './layout';
import type { Stream } from './streams';

/** Room for the coordinator's name. */
export const namesWidth = (): number => (language() === 'en' ? 6.2 : 7.5);
export const HEADING_HEIGHT = 3.05;
/** Keeps a scroll bar from making the lanes too tall for their pane. */
const SCROLL_BAR = 0.8;
/** A magnified drawing must still leave its rows room to travel. */
const TRAVEL = 2.5;
const ZOOMS = [1.45, 1.3, 1.2, 1.1];

interface Frame {
  layout: Layout;
  zoom: number;
}

const drawnAsRows = ({ columns }: Layout): number => columns.filter(({ chips }) => chips?.length).length;

export function frameOf(trace: Trace, streams: Stream[], pane: Size): Frame {
  const room = (zoom: number): Size => ({
    width: pane.width / zoom - namesWidth() - 0.1,
    height: (pane.height - SCROLL_BAR) / zoom - HEADING_HEIGHT,
  });
  const plain = layOut(trace, streams, room(1));
  const fits = (zoom: number): boolean => {
    const { width, height } = room(zoom);
    const tight = layOut(trace, streams, { width: 0, height });
    return (
      tight.width + TRAVEL <= width && height >= 2.6 * tight.lanes.length && drawnAsRows(tight) === drawnAsRows(plain)
    );
  };
  const zoom = ZOOMS.find(fits) ?? 1;
  return { layout: layOut(trace, streams, room(zoom)), zoom };
}
