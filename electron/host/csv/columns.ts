// The name and type of each column, and how its cells are read.
import { freeName, nameFrom } from '../../../engine/trace/sql-names';
import { quoted, type Choices, type ColumnType, type Question } from './choices';
import { t } from './messages';
import type { CsvRecord } from './records';
import { CODE, dateReader, MISSING, numberReader, readBoolean, SHORT_YEAR, TRUTH_VALUE, type Reader } from './values';

export type Convention = NonNullable<Choices['decimal'] | Choices['dateOrder']>;

/** Worded when it is shown, as a reading outlasts a change of language. */
type Remark = (column: string) => string;

export interface Reading {
  /** The ways to read the column that fit all its cells. None for text. */
  ways: { convention: Convention; read: Reader; type: ColumnType }[];
  /** Set where two of them give different values. */
  question?: { about: Question['about']; text: Remark };
  /** Whether the cells themselves rule out the other convention. */
  settles?: boolean;
  note?: Remark;
  problem?: Remark;
}

interface Family {
  /** Each holds the values of those before it. */
  types: ColumnType[];
  readers: [Convention, Reader][];
  about?: Question['about'];
  /** Cells that the readers take, but that are no reason to choose the type. */
  doubtful: RegExp;
}

const FAMILIES: Family[] = [
  {
    types: ['integer', 'bigint', 'numeric', 'double precision'],
    readers: (['point', 'comma'] as const).map((mark) => [mark, numberReader(mark)]),
    about: 'decimal',
    doubtful: CODE,
  },
  {
    types: ['date', 'timestamp', 'timestamptz'],
    readers: (['dmy', 'mdy'] as const).map((order) => [order, dateReader(order)]),
    about: 'dateOrder',
    doubtful: /(?!)/,
  },
  { types: ['boolean'], readers: [['point', readBoolean]], doubtful: new RegExp(`^(?!${TRUTH_VALUE.source})`, 'i') },
];
const SYSTEM_COLUMNS = ['ctid', 'oid', 'xmin', 'xmax', 'cmin', 'cmax', 'tableoid', 'gp_segment_id'];
const TRIED_ROWS = 200;

/** Names that need no quotes in SQL, unless they are key words, and of which no two are alike. */
export function columnNames(headings: string[]): string[] {
  const taken = new Set(SYSTEM_COLUMNS);
  return headings.map((heading, at) => {
    const name = freeName(nameFrom(heading, 'column') ?? `column_${at + 1}`, taken);
    taken.add(name);
    return name;
  });
}

const cellAt = (cell: string, row?: CsvRecord): { cell: string; line: number } => ({
  cell: quoted(cell),
  line: row?.line ?? 0,
});

/** Without a `type`, it takes the narrowest that holds every cell. */
export function readColumn(rows: CsvRecord[], place: number, type?: ColumnType): Reading {
  const text: Reading = { ways: [] };
  for (const family of FAMILIES.filter(({ types }) => !type || types.includes(type))) {
    const reading = readAs(family, rows, place, type);
    if ('ways' in reading) return reading;
    const { row, cell } = reading;
    if (type) {
      const problem: Remark = (column) =>
        t('In {column}, line {line} has {cell}, which is no {type}. Choose another type, or correct the file.', {
          column,
          type,
          ...cellAt(cell, row),
        });
      return { ways: [], problem };
    }
    if (family.doubtful.test(cell) && family.readers.some(([, read]) => read(cell)) && family.about)
      text.note ??= (column) =>
        t('The column {column} stays text, so that {cell} on line {line} is kept as it is.', {
          column,
          ...cellAt(cell, row),
        });
    else if (row && mostlyFits(family, rows, place))
      text.note ??= (column) =>
        t('The column {column} is text because of {cell} on line {line}.', { column, ...cellAt(cell, row) });
  }
  const spelled = rows.find(({ cells }) => /^(NULL|\\N)$/.test(cells[place] ?? ''));
  if (spelled)
    text.note ??= (column) =>
      t('The column {column} is text, so {cell} on line {line} stays a word, and is not NULL.', {
        column,
        ...cellAt(spelled.cells[place] ?? '', spelled),
      });
  return text;
}

function mostlyFits({ readers, doubtful }: Family, rows: CsvRecord[], place: number): boolean {
  const cells = rows.slice(0, TRIED_ROWS).flatMap(({ cells }) => cells[place] || []);
  return (
    2 * cells.filter((cell) => !doubtful.test(cell) && readers.some(([, read]) => read(cell))).length >= cells.length
  );
}

/** The cell at which a family fails. */
interface Misfit {
  row?: CsvRecord;
  cell: string;
}

function readAs(family: Family, rows: CsvRecord[], place: number, wanted?: ColumnType): Reading | Misfit {
  const { types, about, doubtful } = family;
  const widest = wanted ? types.indexOf(wanted) : types.length;
  let alive = family.readers.map((reader) => ({ reader, seen: new Set<ColumnType>() }));
  let [fitting, question, note]: [number, Reading['question']?, Remark?] = [0];
  for (const row of rows) {
    const cell = row.cells[place]?.trim() ?? '';
    if (cell === '') continue;
    if (MISSING.test(cell)) {
      note ??= (column) =>
        t('The column {column} has {cell} on line {line}, which becomes NULL.', { column, ...cellAt(cell, row) });
      continue;
    }
    const texts: string[] = [];
    alive = alive.filter(({ reader: [, read], seen }) => {
      const value = read(cell);
      if (!value || types.indexOf(value.type) > widest) return false;
      seen.add(value.type);
      // A moment with no zone beside one with a zone would take the session's.
      return texts.push(value.text) && (wanted || seen.size === 1 || !seen.has('timestamptz'));
    });
    if (alive.length === 0 || (!wanted && doubtful.test(cell))) return { row, cell };
    const [one = '', other = one] = texts;
    if (about && one !== other)
      question ??= {
        about,
        text: (column) =>
          t('In {column}, {cell} on line {line} can be {one} or {other}.', {
            column,
            one,
            other,
            ...cellAt(cell, row),
          }),
      };
    if (about === 'dateOrder' && SHORT_YEAR.test(cell))
      note ??= (column) =>
        t('The column {column} has years of two digits, which are read as 1970 to 2069.', { column });
    fitting++;
  }
  if (fitting === 0 && !wanted) return { cell: '' };
  const ways = alive.map(({ reader: [convention, read], seen }) => ({
    convention,
    read,
    type: wanted ?? types.findLast((type) => seen.has(type)) ?? 'text',
  }));
  // A chosen type can rule a convention out too, and that says nothing of the other columns.
  const settles = !wanted && alive.length < family.readers.length;
  if (alive.length === 1) question = undefined;
  return { ways, note, settles, question };
}
