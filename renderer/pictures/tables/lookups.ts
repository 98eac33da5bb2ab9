// The blocks that an Oracle statement's lookups got, and where they lie in the drawings of a table and an index.
import type { IndexMap, SegmentMap } from '../../../engine/core/session';
import { sum } from '../../../engine/trace/figures';
import type { Trace } from '../../../engine/trace/trace';
import { planNodes } from '../../../engine/trace/tree';
import { t } from './oracle-messages';

export interface Touched {
  /** By their numbers in the data file. */
  blocks: Set<number>;
  gets: number;
}

/** A stretch of a drawing, in shares of its width. */
export interface Span {
  left: number;
  width: number;
}

/** What the lookups of this kind got of the table or index of this name. */
export function touchedOf(trace: Trace | undefined, method: 'index' | 'rowid', name: string): Touched | undefined {
  const actuals = (trace ? planNodes(trace.root) : []).flatMap(({ scan, relation, actual }) =>
    scan?.method === method && relation === name && actual?.visited?.length ? actual : [],
  );
  const blocks = actuals
    .flatMap(({ visited = [] }) => visited)
    .flatMap(([first, length]) => Array.from({ length }, (_, place) => first + place));
  if (blocks.length === 0) return undefined;
  return { blocks: new Set(blocks), gets: sum(actuals.map(({ blocksRead = 0 }) => blocksRead)) };
}

export function touchedText({ blocks, gets }: Touched): string {
  return t('touched', { blocks: blocks.size, gets });
}

/** Joins the neighbours among equal cells that pass the test. */
function spansOf<Item>(cells: Item[], test: (cell: Item) => boolean): Span[] {
  const runs: [first: number, end: number][] = [];
  cells.forEach((cell, place) => {
    const last = runs.at(-1);
    if (!test(cell)) return;
    if (last?.[1] === place) last[1]++;
    else runs.push([place, place + 1]);
  });
  return runs.map(([first, end]) => ({ left: first / cells.length, width: (end - first) / cells.length }));
}

export function touchedSpans({ extents }: SegmentMap, touched?: Touched): Span[] {
  if (!touched) return [];
  const blocks = extents.flatMap(({ start, blocks: length }) => Array.from({ length }, (_, place) => start + place));
  return spansOf(blocks, (block) => touched.blocks.has(block));
}

export interface Level {
  name: string;
  blocks: number;
  /** Of the drawing's width. The leaves take it all, and a level above them is centred. */
  share: number;
  touched: Span[];
  /** Leaves that hold only deleted entries, or none. */
  empty: Span[];
}

/** A branch is drawn at least this wide, so that it can be seen above thousands of leaves. */
const BRANCH_SHARE = 0.05;

export function levelsOf({ levels, entries }: NonNullable<IndexMap['tree']>, touched?: Touched): Level[] {
  return levels.map((blocks, depth) => {
    const isLeaves = depth === levels.length - 1;
    const name = isLeaves
      ? t('{blocks, plural, one {# leaf} other {# leaves}}', { blocks: blocks.length })
      : t('{blocks, number} branches', { blocks: blocks.length });
    return {
      name: depth > 0 ? name : isLeaves ? t('root and leaf') : t('root'),
      blocks: blocks.length,
      share: isLeaves ? 1 : Math.min(0.7, blocks.length * Math.max(BRANCH_SHARE, 1 / entries.length)),
      touched: spansOf(blocks, (block) => touched?.blocks.has(block) ?? false),
      empty: isLeaves ? spansOf(entries, (live) => live === 0) : [],
    };
  });
}
