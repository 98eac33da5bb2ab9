import { sum } from '../../trace/figures';
import type { Cell } from '../../trace/trace';
import { Branch, BRANCH_BYTES, countBelow, Leaf, leafLimit, link, nodesUnder, type TreeNode } from './btree-nodes';
import {
  BEYOND,
  entryBytes,
  keyFrom,
  rowOf,
  separatorBetween,
  separatorBytes,
  type Entry,
  type KeyColumns,
} from './index-key';
import type { Segment } from './segment';

export interface Bound {
  /** Of the leading columns, as PostgreSQL prints them. NULL sorts last. */
  values: Cell[];
  inclusive: boolean;
}

/** `block` counts the data blocks of the tree's segment; `row` is the heap's number of a row. */
export type Visit =
  { kind: 'branch'; block: number } | { kind: 'leaf'; block: number } | { kind: 'entry'; row: number };

interface KeyDefinition {
  columns: KeyColumns;
  unique: boolean;
}

/** An index's entries in their blocks. The root is always the segment's first data block. */
export class BTree {
  root: TreeNode = new Leaf(0);
  /** The data blocks in use, branches included. */
  blocks = 1;
  /** The leaves that have lost their last live entry. A split may take such a block. */
  readonly emptied = new Set<Leaf>();
  /** The nodes that have changed since the tree was last stored, by block. */
  readonly touched = new Map<number, TreeNode>([[0, this.root]]);

  constructor(
    readonly segment: Segment,
    readonly key: KeyDefinition,
  ) {}

  /** Fills leaves to PCTFREE and branches to the brim, as CREATE INDEX does. */
  static build(segment: Segment, key: KeyDefinition, sorted: Entry[], pctFree: number): BTree {
    const tree = new BTree(segment, key);
    const limit = leafLimit(pctFree);
    let leaf = new Leaf(0);
    let level: { node: TreeNode; separator: string }[] = [{ node: leaf, separator: '' }];
    for (const entry of sorted) {
      const [bytes, last] = [tree.entryBytes(entry), leaf.entries.at(-1)];
      if (last && leaf.bytes + bytes > limit) {
        leaf = new Leaf(0);
        level.push({ node: leaf, separator: separatorBetween(last, entry) });
      }
      leaf.entries.push(entry);
      leaf.bytes += bytes;
    }
    while (level.length > 1) {
      const parents: { node: Branch; separator: string }[] = [];
      for (const { node, separator } of level) {
        const [parent, bytes] = [parents.at(-1)?.node, tree.separatorBytes(separator)];
        if (parent && (parent.bytes === 0 || parent.bytes + bytes <= BRANCH_BYTES)) {
          parent.separators.push(separator);
          parent.bytes += bytes;
        } else parents.push({ node: new Branch(0), separator });
        node.parent = parents.at(-1)?.node;
        node.parent?.children.push(node);
      }
      level = parents;
    }
    tree.plant(level[0]?.node ?? leaf);
    [...nodesUnder(tree.root)].forEach((node, block) => tree.touched.set((node.block = block), node));
    segment.growTo(tree.blocks);
    return tree;
  }

  /** Takes over finished nodes, and links their leaves. */
  plant(root: TreeNode): void {
    this.root = root;
    const nodes = [...nodesUnder(root)];
    this.blocks = nodes.length;
    this.forgetChanges();
    nodes
      .filter((node) => node instanceof Leaf)
      .forEach((leaf, at, leaves) => {
        link(leaves[at - 1], leaf);
        if (leaf.deleted.size === leaf.entries.length) this.emptied.add(leaf);
      });
  }

  forgetChanges(): void {
    this.touched.clear();
  }

  /** The levels above the leaves. */
  get blevel(): number {
    let levels = 0;
    for (let node = this.root; node instanceof Branch; node = node.childFor('')) levels++;
    return levels;
  }

  *leaves(): Generator<Leaf> {
    for (let leaf: Leaf | undefined = this.leafFor(''); leaf; leaf = leaf.next) yield leaf;
  }

  liveEntries(): Entry[] {
    return [...this.leaves()].flatMap((leaf) => leaf.liveEntries);
  }

  leafFor(probe: string): Leaf {
    let node = this.root;
    while (node instanceof Branch) node = node.childFor(probe);
    return node;
  }

  entryBytes(entry: Entry): number {
    return entryBytes(entry, this.key.columns.length, this.key.unique);
  }

  separatorBytes(separator: string): number {
    return separatorBytes(separator, this.key.columns.length, this.key.unique);
  }

  /** Sets a node's `bytes` from what it holds. */
  weigh(node: TreeNode): void {
    node.bytes = sum(
      node instanceof Leaf
        ? node.entries.map((entry) => this.entryBytes(entry))
        : node.separators.map((separator) => this.separatorBytes(separator)),
    );
  }

  /** The branches of the descent, then each leaf as it is entered, and its live entries in range. */
  *scan(low: Bound | undefined, high: Bound | undefined, descending = false): Generator<Visit> {
    const { columns, unique } = this.key;
    const from = low ? keyFrom(columns, low.values) + (low.inclusive ? '' : BEYOND) : '';
    const to = high ? keyFrom(columns, high.values) + (high.inclusive ? BEYOND : '') : BEYOND;
    const oneLeaf = unique && low?.values.length === columns.length && to === from + BEYOND;
    let node = this.root;
    for (; node instanceof Branch; node = node.childFor(descending ? to : from))
      yield { kind: 'branch', block: node.block };
    for (let leaf: Leaf | undefined = node; leaf; leaf = descending ? leaf.previous : leaf.next) {
      yield { kind: 'leaf', block: leaf.block };
      const { entries, deleted } = leaf;
      const [first, end] = [countBelow(entries, from), countBelow(entries, to)];
      for (let step = 0; step < end - first; step++) {
        const entry = entries[descending ? end - 1 - step : first + step] as Entry;
        if (deleted.size === 0 || !deleted.has(entry)) yield { kind: 'entry', row: rowOf(entry) };
      }
      // Only an entry beyond the range shows that it has ended.
      if (oneLeaf || (descending ? first > 0 : end < entries.length)) return;
    }
  }
}
