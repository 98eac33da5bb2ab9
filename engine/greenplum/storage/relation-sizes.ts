// All that Greenplum counts as a table's: its own files, and the small relations that serve it.
import type { Table } from '../catalog/tables';
import { CHAR, LONGEST_ROW, NUMERIC, PAGE_BYTES, VARCHAR } from './heap';
import type { Survey } from './sizer';

/** In bytes: on the coordinator, and then on each segment of the cluster. */
type Spread = number[];

interface TableSizes {
  main: Spread;
  /** The free space map. */
  fsm: Spread;
  /** The TOAST table with its index. */
  toast: Spread;
  /** An append-optimized table's lists of its files, its deleted rows and its blocks. */
  additional: Spread;
}

const FREE_SPACE_MAP_PAGES = 3;
/** Four pieces of a long value fill a page. */
const TOAST_PAGE_BYTES = 4 * 8138;

export function spreadOf(segments: number, pages: (segment: number) => number): Spread {
  return Array.from({ length: segments + 1 }, (_, at) => pages(at - 1) * PAGE_BYTES);
}

/** A partitioned table has no survey: its own files are empty. An empty index has one page everywhere. */
export function tableSizes(table: Table, segments: number, indexed: boolean, survey?: Survey): TableSizes {
  const sizeOn = (segment: number): Survey['sizes'][number] | undefined => survey?.sizes[segment];
  const holdsRows = (segment: number): boolean => Boolean(sizeOn(segment)?.bytes);
  const isHeap = table.storage.kind === 'heap';
  return {
    main: spreadOf(segments, (segment) => (sizeOn(segment)?.bytes ?? 0) / PAGE_BYTES),
    fsm: spreadOf(segments, (segment) => (isHeap && (sizeOn(segment)?.blocks ?? 0) > 1 ? FREE_SPACE_MAP_PAGES : 0)),
    toast: spreadOf(segments, (segment) => {
      const pages = Math.ceil((sizeOn(segment)?.toasted ?? 0) / TOAST_PAGE_BYTES);
      return Number(hasToastTable(table)) + pages + Math.sign(pages);
    }),
    additional: spreadOf(segments, (segment) => {
      if (isHeap) return 0;
      const listsFiles = segment < 0 ? Boolean(survey?.count.shares.length) : holdsRows(segment);
      const blockDirectory = indexed ? 1 + 2 * Number(holdsRows(segment)) : 0;
      return 1 + Number(listsFiles) + blockDirectory;
    }),
  };
}

/** Only where a row could be too long. A character may take four bytes. */
function hasToastTable({ columns }: Table): boolean {
  const longest = columns.map(({ length, type, typmod }) => {
    if (length > 0) return length;
    return typmod < 0
      ? Infinity
      : [CHAR, VARCHAR].includes(type)
        ? 4 * typmod
        : type === NUMERIC
          ? typmod >> 17
          : typmod;
  });
  return columns.some(({ length }) => length < 0) && longest.reduce((sum, length) => sum + length, 0) > LONGEST_ROW;
}
