/** The data area of an 8 KB block with two ITL slots, and with the three that a direct load formats. */
const DATA_AREA = { conventional: 8088, direct: 8064 };
const DATA_HEADER = 14;
const TABLE_DIRECTORY = 4;
/** A direct load stops a few bytes earlier than a conventional insert would. */
const DIRECT_SLACK = 4;
const DIRECTORY_ENTRY = 2;

export type LoadPath = keyof typeof DATA_AREA;

export type BlockRecord = [
  path: LoadPath,
  rows: number,
  full: boolean,
  bytes: number,
  slots: number,
  freeSlots: number[],
];

/** The space in one data block. The rows' values are in PostgreSQL. */
export class Block {
  /** Rows whose ROWID points here. */
  rows = 0;
  /** A directly loaded block takes no more rows until one leaves it. */
  full = false;
  private bytes = 0;
  /** A directory entry outlives its row, and is used again. */
  private slots = 0;
  private freeSlots: number[] = [];

  constructor(private readonly path: LoadPath) {}

  static fromRecord([path, ...state]: BlockRecord): Block {
    const block = new Block(path);
    [block.rows, block.full, block.bytes, block.slots, block.freeSlots] = state;
    return block;
  }

  toRecord(): BlockRecord {
    return [this.path, this.rows, this.full, this.bytes, this.slots, this.freeSlots];
  }

  get isEmpty(): boolean {
    return this.bytes === 0;
  }

  get freeBytes(): number {
    return (
      DATA_AREA[this.path] - DATA_HEADER - (this.slots && TABLE_DIRECTORY) - this.slots * DIRECTORY_ENTRY - this.bytes
    );
  }

  /** The longest row that an insert may still put here. */
  room(pctFree: number, path: LoadPath): number {
    const limit = DATA_AREA[this.path] * (1 - pctFree / 100) - DATA_HEADER - TABLE_DIRECTORY;
    const slots = this.slots + (this.freeSlots.length ? 0 : 1);
    return Math.floor(limit - (path === 'direct' ? DIRECT_SLACK : 0) - slots * DIRECTORY_ENTRY - this.bytes);
  }

  /** Stores a row piece and returns its slot. A rollback asks for the slot that it had. */
  add(bytes: number, slot = this.freeSlots.at(-1) ?? this.slots): number {
    if (slot === this.slots) this.slots++;
    else this.freeSlots.splice(this.freeSlots.lastIndexOf(slot), 1);
    this.bytes += bytes;
    return slot;
  }

  remove(bytes: number, slot: number): void {
    this.bytes -= bytes;
    this.freeSlots.push(slot);
    this.full = false;
  }
}
