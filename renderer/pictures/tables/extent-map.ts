// An Oracle segment as one strip: extents side by side, each as wide as its blocks.
import type { BlockRun, SegmentMap } from '../../../engine/core/session';
import { sum } from '../../../engine/trace/figures';
import { listed } from '../../../engine/trace/wording/lists';
import { counted } from '../../../engine/trace/wording/numbers';

type BlockState = BlockRun['state'];

export const BLOCK_STATES: Record<BlockState, string> = {
  metadata: 'metadata',
  data: 'with rows',
  empty: 'formatted, empty',
  unused: 'never used',
};

interface ExtentMap {
  blocks: number;
  /** Few enough blocks to draw each one. */
  detailed: boolean;
  totals: { state: BlockState; blocks: number }[];
  /** "16 extents of 8 blocks and 63 extents of 128 blocks". */
  sizes: string;
  /** How far along the strip the high-water mark stands, from 0 to 1. */
  mark: number;
}

const DETAILED_BLOCKS = 128;

export function extentMap({ extents, highWaterMark }: SegmentMap): ExtentMap {
  const runs = extents.flatMap((extent) => extent.runs);
  const blocks = sum(extents.map((extent) => extent.blocks));
  const totals = (Object.keys(BLOCK_STATES) as BlockState[]).map((state) => ({
    state,
    blocks: sum(runs.filter((run) => run.state === state).map((run) => run.blocks)),
  }));
  const sizes = [...new Set(extents.map((extent) => extent.blocks))].map((size) => {
    const alike = extents.filter((extent) => extent.blocks === size);
    return `${counted(alike.length, 'extent')} of ${counted(size, 'block')}`;
  });
  return {
    blocks,
    detailed: blocks <= DETAILED_BLOCKS,
    totals: totals.filter((total) => total.blocks > 0),
    sizes: listed(sizes),
    mark: blocks > 0 ? highWaterMark / blocks : 0,
  };
}
