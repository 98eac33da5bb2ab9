// Finds the table in a file: below any title, with or without a header, and without what only looks like a row.
import { CsvProblem, quoted, type Choices } from './choices';
import { t } from './messages';
import { commonest, type CsvRecord } from './records';
import { looksTyped, MISSING } from './values';

export interface Sheet {
  firstLine: number;
  /** One for each column, and empty where it has none. Absent without a header. */
  headings?: string[];
  width: number;
  rows: CsvRecord[];
  /** A sheet outlasts a change of language, so these are worded when they are shown. */
  notes: (() => string)[];
  aboutShortLines?: () => string;
}

const [TITLE_RECORDS, TRIED_RECORDS] = [20, 200];
const TOTAL = /^(grand |sub)?(totals?|sum|summe|gesamt|итого?|общий итог|всего|総?合計|総計|小計)(?![\p{L}\d])/iu;

const reach = (cells: string[]): number => cells.findLastIndex(Boolean) + 1;
const shown = ({ cells }: CsvRecord): string => quoted(cells.filter(Boolean).join(', '));

export function findSheet(all: CsvRecord[], choices: Choices): Sheet {
  const { firstLine = 1, lastLine = Infinity } = choices;
  const records = all.filter(({ line }) => line >= firstLine && line <= lastLine);
  const typed = typedColumns(records);
  const start = choices.firstLine ? 0 : startOfTable(records.slice(0, TRIED_RECORDS), typed);
  const [top, ...below] = records.slice(start);
  if (!top) throw new CsvProblem(() => t('There is nothing from the first line to the last.'));

  const notes: Sheet['notes'] = [];
  const [title] = records;
  if (title && start > 0) notes.push(() => t('title left out', { lines: start, text: shown(title) }));
  const header = choices.header ?? !holdsData(top, typed, below);
  if (choices.header === undefined && !header)
    notes.push(() =>
      t('Line {line} looks like data, so the columns are numbered. If it has their names, say so above.', {
        line: top.line,
      }),
    );
  if (choices.header === undefined && typed.length === 0 && below.length > 0)
    notes.push(() =>
      t('Every column is text, so line {line} may be data. It is taken for the header.', { line: top.line }),
    );

  const repeats = ({ cells }: CsvRecord): boolean =>
    header && typed.length > 0 && top.cells.every((cell, at) => cell === (cells[at] ?? '').replace(/^\uFEFF/, ''));
  const repeated = below.filter(repeats);
  const [again] = repeated;
  if (again) notes.push(() => t('header again', { line: again.line, more: repeated.length - 1 }));
  let rows = header ? below.filter((record) => !repeats(record)) : [top, ...below];

  // A separator at the end of every line makes no column.
  const width = rows.reduce((most, { cells }) => Math.max(most, reach(cells)), reach(top.cells));
  const long = rows.find(({ cells }) => reach(cells) > top.cells.length);
  if (long) {
    const sizes = { line: long.line, values: reach(long.cells), top: top.line, width: top.cells.length };
    throw new CsvProblem(() => t('long line', { ...sizes, text: shown(long) }));
  }
  const short = rows.filter(({ cells }) => cells.length < width);
  const [cut] = short;
  const aboutShortLines =
    cut &&
    ((): string =>
      t('short line', { line: cut.line, values: cut.cells.length, width, more: short.length - 1, text: shown(cut) }));
  if (choices.shortLines !== 'fill') rows = rows.filter(({ cells }) => cells.length >= width);
  const last = rows.at(-1);
  if (last && TOTAL.test(last.cells.find(Boolean) ?? ''))
    notes.push(() =>
      t('Line {line} looks like a total, and is loaded as a row. To leave it out, end at line {before}.', {
        line: last.line,
        before: last.line - 1,
      }),
    );
  return {
    firstLine: top.line,
    ...(header && { headings: top.cells.slice(0, width) }),
    width,
    rows,
    notes,
    aboutShortLines,
  };
}

/** The places of the columns that are mostly numbers, dates or truth values. */
function typedColumns(records: CsvRecord[]): number[] {
  const tried = records.slice(0, TRIED_RECORDS);
  const width = commonest(tried.map(({ cells }) => cells.length));
  const rows = tried.filter(({ cells }) => cells.length >= width && reach(cells) > Math.min(1, width - 1));
  return Array.from({ length: width }, (_, at) => at).filter((at) => {
    const cells = rows.slice(1).flatMap(({ cells }) => (cells[at] && !MISSING.test(cells[at]) ? cells[at] : []));
    return cells.length > 0 && 2 * cells.filter(looksTyped).length >= cells.length;
  });
}

/** Names such as 2023 and 2024 are numbers too. An empty cell above a full column gives such a header away. */
function holdsData({ cells }: CsvRecord, typed: number[], below: CsvRecord[]): boolean {
  const named = typed.some((at) => cells[at] && !MISSING.test(cells[at]) && !looksTyped(cells[at]));
  const corner = cells[0] === '' && below.every((row) => row.cells[0]);
  return typed.length > 0 && !named && !corner;
}

/** A title is narrower than the table. One that is not still stands above a line of names. */
function startOfTable(records: CsvRecord[], typed: number[]): number {
  const usual = commonest(records.map(({ cells }) => reach(cells)));
  const width = commonest(records.map(({ cells }) => cells.length));
  const wide = ({ cells }: CsvRecord): boolean =>
    reach(cells) >= Math.max(usual, Math.min(2, width)) ||
    (cells.length >= usual && 2 * cells.filter(Boolean).length > Math.max(2, usual));
  const top = records.slice(0, TITLE_RECORDS);
  const first = Math.max(0, top.findIndex(wide));
  const names = ({ cells }: CsvRecord): boolean =>
    typed.every((at) => cells[at] && !MISSING.test(cells[at]) && !looksTyped(cells[at]));
  const data = top.findIndex(
    (record, at) => at >= first && typed.some((place) => looksTyped(record.cells[place] ?? '')),
  );
  const header = top[data - 1];
  // Only an empty line tells such a title from a header with a bad row below it.
  const apart = header && header.line > (top[data - 2]?.line ?? 0) + 1;
  return header && data - 1 > first && apart && names(header) ? data - 1 : first;
}
