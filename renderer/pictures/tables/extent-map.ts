// An Oracle segment as one strip: extents side by side, each as wide as its blocks.
import type { BlockRun, SegmentMap } from '../../../engine/core/session';
import { sum } from '../../../engine/trace/figures';
import { listed } from '../../../engine/trace/wording/lists';
import { t } from './oracle-messages';

type BlockState = BlockRun['state'];

const BLOCK_STATES: BlockState[] = ['metadata', 'data', 'empty', 'unused'];

export const stateText = (state: BlockState): string => t('block state', { state });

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
  const totals = BLOCK_STATES.map((state) => ({
    state,
    blocks: sum(runs.filter((run) => run.state === state).map((run) => run.blocks)),
  }));
  const sizes = [...new Set(extents.map((extent) => extent.blocks))].map((size) => {
    const alike = extents.filter((extent) => extent.blocks === size);
    return t('extents', { extents: alike.length, size });
  });
  return {
    blocks,
    detailed: blocks <= DETAILED_BLOCKS,
    totals: totals.filter((total) => total.blocks > 0),
    sizes: listed(sizes),
    mark: blocks > 0 ? highWaterMark / blocks : 0,
  };
}
