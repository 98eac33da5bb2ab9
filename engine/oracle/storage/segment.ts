import { BLOCK_BYTES, type Extent, type Tablespace } from './tablespace';

/** The size of a segment's extent number `n` under AUTOALLOCATE, and how much of it ASSM keeps for itself. */
function extentShape(n: number): [blocks: number, metadata: number] {
  // Two bitmap blocks and the segment header.
  if (n === 0) return [8, 3];
  if (n < 16) return [8, n % 2 === 0 ? 1 : 0];
  if (n < 79) return [128, n === 78 ? 1 : 2];
  return n < 199 ? [1024, 4] : [8192, 32];
}

/** Conventional inserts move the high-water mark a whole extent at a time, or this many blocks in a large one. */
const HIGH_WATER_STEP = 256;

/** The extents of one table, index or LOB. Its data blocks are counted from 0, without the metadata between them. */
export class Segment {
  readonly extents: Extent[] = [];
  /** The block number in the data file of each data block. */
  readonly dataBlocks: number[] = [];

  /** A new segment takes its first extent. A stored one names those that it has. */
  constructor(
    private readonly tablespace: Tablespace,
    stored?: Extent[],
  ) {
    if (!stored) this.extend();
    for (const extent of stored ?? []) this.add(tablespace.occupy(extent));
  }

  get blocks(): number {
    return this.extents.reduce((sum, { blocks }) => sum + blocks, 0);
  }

  get headerBlock(): number {
    return (this.dataBlocks[0] ?? 0) - 1;
  }

  extend(): void {
    this.add(this.tablespace.allocate(...extentShape(this.extents.length)));
  }

  private add(extent: Extent): void {
    this.extents.push(extent);
    for (let block = extent.metadata; block < extent.blocks; block++) this.dataBlocks.push(extent.start + block);
  }

  extendBy(bytes: number): void {
    const wanted = this.blocks + bytes / BLOCK_BYTES;
    while (this.blocks < wanted) this.extend();
  }

  growTo(dataBlocks: number): void {
    while (this.dataBlocks.length < dataBlocks) this.extend();
  }

  /** Gives back the extents that this many data blocks do not need. Returns the blocks that went. */
  trimTo(dataBlocks: number): number[] {
    const released: number[] = [];
    for (let last = this.extents.at(-1); last; last = this.extents.at(-1)) {
      const kept = this.dataBlocks.length - (last.blocks - last.metadata);
      if (kept < dataBlocks) break;
      this.tablespace.release(last);
      this.extents.pop();
      this.dataBlocks.length = kept;
      for (let block = 0; block < last.blocks; block++) released.push(last.start + block);
    }
    return released;
  }

  /** How many blocks the first `dataBlocks` data blocks span, metadata included. */
  span(dataBlocks: number): number {
    let [blocks, left] = [0, dataBlocks];
    for (const extent of this.extents) {
      const inside = Math.min(left, extent.blocks - extent.metadata);
      blocks += extent.metadata + inside;
      left -= inside;
      if (left === 0) break;
    }
    return blocks;
  }

  /** Where the high-water mark goes, in data blocks, when a conventional insert needs one block more. */
  nextMark(dataBlocks: number): number {
    this.growTo(dataBlocks + 1);
    let first = 0;
    for (const { blocks, metadata } of this.extents) {
      const offset = dataBlocks - first + metadata;
      if (offset < blocks) {
        return first - metadata + Math.min(blocks, (Math.floor(offset / HIGH_WATER_STEP) + 1) * HIGH_WATER_STEP);
      }
      first += blocks - metadata;
    }
    return first;
  }
}
