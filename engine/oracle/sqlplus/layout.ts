// Lays out a query's rows as SQL*Plus does: columns of their declared widths, folded at LINESIZE, in pages.
import stringWidth from 'string-width';
import type { Cell } from '../../trace/trace';
import type { DataType } from '../datatypes';
import type { Rows } from '../execute/context';
import { PLAN_COLUMN } from '../instruments/xplan';
import { datePattern, numberFormat } from '../translate/formats';
import type { ColumnStyle } from './columns';
import { fitNumber, formatNumber } from './numbers';
import type { Settings } from './settings';

interface Look {
  settings: Settings;
  styles: Map<string, ColumnStyle>;
  dateFormat: string;
}

interface Field {
  index: number;
  width: number;
  heading: string[];
  /** A value as lines of exactly `width`. */
  cell: (value: Cell) => string[];
}

const ASCII = /^[ -~]*$/;

function pad(text: string, width: number, side: ColumnStyle['justify']): string {
  const room = Math.max(0, width - (ASCII.test(text) ? text.length : stringWidth(text)));
  const before = side === 'R' ? room : side === 'C' ? room >> 1 : 0;
  return ' '.repeat(before) + text + ' '.repeat(room - before);
}

function fold(text: string, width: number, overflow: ColumnStyle['overflow']): string[] {
  if (text.length <= width && !text.includes('\n')) return [text];
  const piece = new RegExp(
    overflow === 'words' ? `\\S.{0,${width - 1}}(?=\\s|$)|\\S.{0,${width - 1}}` : `.{1,${width}}`,
    'gu',
  );
  // Trailing blanks take no lines.
  const lines = text
    .trimEnd()
    .split('\n')
    .flatMap((line) => line.match(piece) ?? ['']);
  return overflow === 'cut' ? lines.slice(0, 1) : lines;
}

function naturalWidth({ kind, length }: DataType, { settings, dateFormat }: Look): number {
  if (kind === 'date') return datePattern(dateFormat, 0).length;
  if (kind === 'clob' || kind === 'blob') return Math.min(settings.long, settings.longchunksize);
  return kind === 'rowid' ? 18 : length || 1;
}

function fieldOf({ name, type }: Rows['columns'][number], index: number, style: ColumnStyle, look: Look): Field {
  const { settings } = look;
  const titles = style.heading?.split('|') ?? [name];
  const absent = style.null ?? settings.null;
  const textWidth = style.format?.startsWith('A') ? Number(style.format.slice(1)) : undefined;
  if (type.kind === 'number') {
    const mask = (textWidth ? '' : style.format) || settings.numformat;
    const format = mask ? numberFormat(mask, 0) : undefined;
    const width = Math.max(format?.width ?? settings.numwidth, ...titles.map(({ length }) => length));
    // A text format on a number gives hashes, to many a DBA's surprise.
    const print = (value: string): string =>
      textWidth
        ? '#'.repeat(settings.numwidth)
        : format
          ? formatNumber(value, format)
          : fitNumber(value, settings.numwidth);
    const cell = (value: Cell): string[] => [
      value === null ? pad(absent.slice(0, width), width, 'L') : print(value).padStart(width),
    ];
    return { index, width, heading: titles.map((title) => pad(title, width, style.justify ?? 'R')), cell };
  }
  const width = Math.min(textWidth ?? naturalWidth(type, look), settings.linesize);
  const overflow = style.overflow ?? (settings.wrap ? 'wrap' : 'cut');
  const cell = (value: Cell): string[] =>
    fold(type.kind === 'clob' ? (value ?? absent).slice(0, settings.long) : (value ?? absent), width, overflow).map(
      (line) => pad(line, width, 'L'),
    );
  return {
    index,
    width,
    heading: titles.map((title) => pad(title.slice(0, width), width, style.justify ?? 'L')),
    cell,
  };
}

/** Fields that share a line. */
function bands(fields: Field[], { linesize, colsep }: Settings): Field[][] {
  const all: Field[][] = [];
  let used = Infinity;
  for (const field of fields) {
    used += colsep.length + field.width;
    if (used > linesize) [used] = [field.width, all.push([])];
    all.at(-1)?.push(field);
  }
  return all;
}

export function layOut({ columns, rows }: Rows, look: Look): string[] {
  const { settings } = look;
  // A plan is one picture, which folding and page headings would only break up.
  if (columns.length === 1 && columns[0]?.name === PLAN_COLUMN) {
    const heading = settings.pagesize
      ? ['', ...(settings.heading ? [PLAN_COLUMN, '-'.repeat(settings.linesize)] : [])]
      : [];
    return [...heading, ...rows.map(([line]) => line ?? '')];
  }
  const fields = columns.flatMap((column, index) => {
    const defined = look.styles.get(column.name.toUpperCase());
    const style = !defined || defined.off ? {} : defined;
    return style.hidden ? [] : fieldOf(column, index, style, look);
  });
  const lines = bands(fields, settings);
  const zip = (band: Field[], cells: string[][], fromBottom = false): string[] => {
    const height = Math.max(...cells.map(({ length }) => length));
    return Array.from({ length: height }, (_, row) =>
      band
        .map(({ width }, place) => cells[place]?.at(fromBottom ? row - height : row) ?? ' '.repeat(width))
        .join(settings.colsep)
        .trimEnd(),
    );
  };
  const headings = lines.flatMap((band) => [
    ...zip(
      band,
      band.map(({ heading }) => heading),
      true,
    ),
    ...(settings.underline ? [band.map(({ width }) => '-'.repeat(width)).join(settings.colsep)] : []),
  ]);
  const top = settings.pagesize
    ? [...Array<string>(settings.newpage).fill(''), ...(settings.heading ? headings : [])]
    : [];
  const printed = [...top];
  let onPage = top.length;
  for (const row of rows) {
    const record = lines.flatMap((band) =>
      zip(
        band,
        band.map(({ cell, index }) => cell(row[index] ?? null)),
      ),
    );
    if (settings.recsep === 'EACH' || (settings.recsep === 'WRAPPED' && record.length > 1)) record.push('');
    if (settings.pagesize && onPage > top.length && onPage + record.length > settings.pagesize) {
      printed.push(...top);
      onPage = top.length;
    }
    for (const line of record) printed.push(line);
    onPage += record.length;
  }
  return printed;
}
