// A file's text as records of cells, each with the line on which it starts.
import { Readable } from 'node:stream';
import { setImmediate as breathe } from 'node:timers/promises';
import { parse, type CsvError, type Options } from 'csv-parse';
import { parse as parseNow } from 'csv-parse/sync';
import { CSV_LIMITS, CsvProblem, SEPARATORS, type Separator } from './choices';
import { t } from './messages';

export interface CsvRecord {
  line: number;
  cells: string[];
}

const SLICE_BYTES = 2 ** 18;
const [TRIED_RECORDS, TRIED_CHARACTERS] = [200, 200_000];
/** Excel's own way to name the separator. */
const HINT = /^"?sep=(.)"?[,;\t]*\n/i;

function optionsFor(separator: Separator): Options {
  // A quote inside a bare value is an inch mark.
  return {
    delimiter: SEPARATORS[separator],
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
  };
}

function linesIn(text: string, end = text.length): number {
  let lines = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

/** Makes all line ends alike, and refuses what no choice could make readable. */
export function plainText(file: string): string {
  // DOS ended a file with Ctrl+Z.
  const text = (file.endsWith('\x1A') ? file.slice(0, -1) : file).replace(/^\uFEFF+/, '').replace(/\r+\n|\r/g, '\n');
  if (!/[^\s,;|"]/.test(text)) throw new CsvProblem(() => t('The file is empty.'));
  if (text.includes('\0')) {
    const line = linesIn(text, text.indexOf('\0'));
    throw new CsvProblem(() =>
      t('Line {line} has a NUL character, which no table can hold. If the file is UTF-16, choose that encoding.', {
        line,
      }),
    );
  }
  if (linesIn(text, text.length - 1) > CSV_LIMITS.lines)
    throw new CsvProblem(() =>
      t('The file has more than the limit of {limit, number} lines.', { limit: CSV_LIMITS.lines }),
    );
  return text;
}

/** The commonest of some numbers, and the larger of two that are as common. */
export function commonest(numbers: number[]): number {
  const tally = new Map<number, number>();
  for (const number of numbers) tally.set(number, (tally.get(number) ?? 0) + 1);
  return [...tally].sort(([a, m], [b, n]) => n - m || b - a)[0]?.[0] ?? 0;
}

/** The separators that cut the first lines into equally many cells most often, the likeliest first. */
export function likelySeparators(text: string): [Separator, ...Separator[]] {
  const all = Object.keys(SEPARATORS) as Separator[];
  const hinted = all.find((separator) => SEPARATORS[separator] === HINT.exec(text)?.[1]);
  if (hinted) return [hinted];
  const scores = all.map((separator): [Separator, number] => {
    const options = { ...optionsFor(separator), to: TRIED_RECORDS, skip_records_with_error: true };
    const records = parseNow(text.slice(0, TRIED_CHARACTERS), options).filter((cells) => cells.some(Boolean));
    const width = commonest(records.map(({ length }) => length));
    const [first = []] = records;
    // Lines that leave out their last empty values still have a full header.
    const usual = records.filter(({ length }) => (width > 1 ? length === width : length > 1 && length <= first.length));
    return [separator, usual.length];
  });
  const best = Math.max(...scores.map(([, score]) => score));
  const [first = 'none', ...others] = scores.flatMap(([separator, score]) =>
    score === best && best > 0 ? separator : [],
  );
  return [first, ...others];
}

/** Leaves out empty lines. It lets the host answer other calls meanwhile. */
export async function readRecords(text: string, separator: Separator): Promise<CsvRecord[]> {
  const records: CsvRecord[] = [];
  const hint = HINT.exec(text)?.[0];
  let line = hint ? 2 : 1;
  const unclosed = (): CsvProblem => new CsvProblem(() => t('unclosed quote', { line }));
  const note = (cells: string[]): null => {
    if (cells.length > CSV_LIMITS.columns)
      throw new CsvProblem(() =>
        t('Line {line} has more than the limit of {limit, number} columns.', { line, limit: CSV_LIMITS.columns }),
      );
    const broken = cells.filter((cell) => cell.includes('\n'));
    // The parser forgives such a quote, and has by then swallowed the lines up to the next one.
    if (broken.some((cell) => cell.startsWith('"') && !text.includes(`"${cell.replaceAll('"', '""')}"`)))
      throw unclosed();
    if (cells.some(Boolean)) records.push({ line, cells });
    line += broken.reduce((lines, cell) => lines + linesIn(cell) - 1, 1);
    return null;
  };
  async function* slices(bytes: Buffer): AsyncGenerator<Buffer> {
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield await breathe(bytes.subarray(at, at + SLICE_BYTES));
  }
  try {
    const parser = parse({ ...optionsFor(separator), on_record: note });
    await Readable.from(slices(Buffer.from(text.slice(hint?.length))))
      .pipe(parser)
      .toArray();
  } catch (error) {
    throw (error as Partial<CsvError>).code?.includes('QUOTE') ? unclosed() : error;
  }
  return records;
}
