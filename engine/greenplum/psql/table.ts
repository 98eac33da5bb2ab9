// psql's ways of printing a result, as pure functions.
import stringWidth from 'string-width';
import type { QueryResult } from '../../core/database';
import type { ResultTable } from '../../core/session';
import { plural } from '../../trace/wording/numbers';

export interface PrintOptions {
  format: 'aligned' | 'unaligned' | 'csv';
  expanded: boolean;
  tuplesOnly: boolean;
  footer: boolean;
  nullText: string;
  fieldSeparator: string;
  recordSeparator: string;
  title?: string;
}

export const DEFAULT_PRINT_OPTIONS: PrintOptions = {
  format: 'aligned',
  expanded: false,
  tuplesOnly: false,
  footer: true,
  nullText: '',
  fieldSeparator: '|',
  recordSeparator: '\n',
};

/** The integer and float types, numeric, money, oid, xid, xid8 and cid. */
const RIGHT_ALIGNED_TYPES = new Set([20, 21, 23, 700, 701, 1700, 790, 26, 28, 5069, 29]);

export function toResultTable({ columns = [], rows, rowCount }: Omit<QueryResult, 'tag'>): ResultTable {
  return {
    columns: columns.map(({ name, typeOid }) => ({ name, numeric: RIGHT_ALIGNED_TYPES.has(typeOid) })),
    rows,
    rowCount,
  };
}

/** `footers` replace the row count, as under `\d`. */
export function formatTable(table: ResultTable, options: PrintOptions, footers?: string[]): string {
  const names = table.columns.map(({ name }) => name);
  const rows = table.rows.map((row) => row.map((cell) => cell ?? options.nullText));
  const { expanded, tuplesOnly, format } = options;
  if (format === 'csv') return csv(names, rows, options);

  const counted = options.footer && (!expanded || (rows.length === 0 && format === 'aligned'));
  // psql does not group the digits.
  const count = `(${table.rowCount} ${plural(table.rowCount, 'row')})`;
  const below = tuplesOnly ? [] : (footers ?? (counted ? [count] : []));
  const title = tuplesOnly ? undefined : options.title;
  if (format === 'unaligned') {
    const lines = [...(title ? [title] : []), ...unaligned(names, rows, options), ...below];
    return lines.length > 0 ? `${lines.join(options.recordSeparator)}\n` : '';
  }
  const body = expanded ? records(names, rows, tuplesOnly, title) : grid(table, rows, tuplesOnly, title);
  return `${[...body, ...below, ''].join('\n')}\n`;
}

/** One line, in which each character takes one column. */
function isPlain(text: string): boolean {
  return !/[^ -~]/.test(text);
}

export function displayWidth(text: string): number {
  return isPlain(text) ? text.length : stringWidth(text);
}

function csv(names: string[], rows: string[][], { expanded, tuplesOnly }: PrintOptions): string {
  const field = (text: string): string => (/[",\r\n]|^\\\.$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const pairs = (row: string[]): string[][] => row.map((cell, i) => [names[i] ?? '', cell]);
  const lines = expanded ? rows.flatMap(pairs) : [...(tuplesOnly ? [] : [names]), ...rows];
  return lines.map((line) => `${line.map(field).join(',')}\n`).join('');
}

function unaligned(names: string[], rows: string[][], options: PrintOptions): string[] {
  const { fieldSeparator, expanded, tuplesOnly } = options;
  if (expanded) {
    return rows.flatMap((row, at) => [...(at > 0 ? [''] : []), ...row.map((v, i) => names[i] + fieldSeparator + v)]);
  }
  return [...(tuplesOnly ? [] : [names]), ...(names.length > 0 ? rows : [])].map((row) => row.join(fieldSeparator));
}

/** A value's lines as they appear, with tabs expanded and control characters spelled out. */
function displayLines(text: string): string[] {
  if (!/\p{Cc}/u.test(text)) return [text];
  const spell = (control: string): string => {
    const code = control.charCodeAt(0);
    const hex = code.toString(16).toUpperCase().padStart(2, '0');
    return control === '\r' ? '\\r' : code < 0x80 ? `\\x${hex}` : `\\u00${hex}`;
  };
  return text.split('\n').map((line) =>
    line
      .split('\t')
      .map((part) => part.replace(/\p{Cc}/gu, spell))
      .reduce((left, right) => left + ' '.repeat(8 - (displayWidth(left) % 8)) + right),
  );
}

function widest(cells: string[][]): number {
  return cells.reduce((most, lines) => lines.reduce((w, line) => Math.max(w, displayWidth(line)), most), 0);
}

function gap(width: number, text: string, share = 1): string {
  return ' '.repeat(Math.max(0, Math.floor((width - displayWidth(text)) * share)));
}

function height(cells: string[][]): number {
  return Math.max(0, ...cells.map((lines) => lines.length));
}

function grid(table: ResultTable, rows: string[][], tuplesOnly: boolean, title?: string): string[] {
  const header = table.columns.map(({ name }) => displayLines(name));
  // Most rows need no more than padding, which is several times quicker.
  const awkward = rows.map((row) => (row.length > 0 && row.every(isPlain) ? undefined : row.map(displayLines)));
  const widths = header.map((name, i) =>
    rows.reduce(
      (most, row, at) => {
        const lines = awkward[at]?.[i];
        return Math.max(most, lines ? widest([lines]) : (row[i]?.length ?? 0));
      },
      widest([name]),
    ),
  );
  const pad = (text: string, i: number): string => {
    if (table.columns[i]?.numeric) return text.padStart(widths[i] ?? 0);
    return i === widths.length - 1 ? text : text.padEnd(widths[i] ?? 0);
  };
  const print = (cells: string[][], isHeader: boolean): string[] =>
    Array.from({ length: height(cells) }, (_, at) =>
      cells
        .map((lines, i) => {
          const [text, width] = [lines[at] ?? '', widths[i] ?? 0];
          const continues = at < lines.length - 1;
          const before = isHeader ? gap(width, text, 0.5) : table.columns[i]?.numeric ? gap(width, text) : '';
          if (!isHeader && !continues && i === cells.length - 1) return ` ${at < lines.length ? before : ''}${text}`;
          return ` ${before}${text}${gap(width, before + text)}${continues ? '+' : ' '}`;
        })
        .join('|'),
    );
  const rule = widths.map((width) => '-'.repeat(width + 2)).join('+') || '--';
  const top = tuplesOnly
    ? []
    : [...(title ? [gap(rule.length, title, 0.5) + title] : []), ...print(header, true), rule];
  const body = rows.flatMap((row, at) => (awkward[at] ? print(awkward[at], false) : ` ${row.map(pad).join(' | ')}`));
  return [...top, ...body];
}

function records(names: string[], rows: string[][], tuplesOnly: boolean, title?: string): string[] {
  if (rows.length === 0) return [];
  const labels = names.map(displayLines);
  const body = rows.map((row) => row.map(displayLines));
  const [labelWidth, valueWidth] = [widest(labels), widest(body.flat())];
  const rule = `${'-'.repeat(labelWidth + 1)}+${'-'.repeat(valueWidth + 1)}`;
  const field = (label: string[], value: string[]): string[] =>
    Array.from({ length: height([label, value]) }, (_, at) => {
      const [name, text] = [label[at] ?? '', value[at]];
      const left = `${name}${gap(labelWidth, name)}${at < label.length - 1 ? '+' : ' '}|`;
      if (text === undefined) return left;
      return `${left} ${text}${at < value.length - 1 ? `${gap(valueWidth, text)}+` : ''}`;
    });
  const lines = body.flatMap((row, at) => {
    const heading = tuplesOnly ? '' : `-[ RECORD ${at + 1} ]`;
    const divider = tuplesOnly && at === 0 ? [] : [heading + rule.slice(heading.length)];
    return [...divider, ...row.flatMap((value, i) => field(labels[i] ?? [], value))];
  });
  return title ? [title, ...lines] : lines;
}
