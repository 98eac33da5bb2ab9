// A CSV file while the user decides how to load it. Each step of reading it is kept until a choice bears on it.
import { setImmediate as breathe } from 'node:timers/promises';
import type { Cell } from '../../../engine/trace/trace';
import { sentences } from '../../../engine/trace/wording/lists';
import { CsvProblem, type Choices, type ColumnType, type Question, type Separator } from './choices';
import { columnNames, readColumn, type Reading } from './columns';
import { t } from './messages';
import { likelySeparators, plainText, readRecords, type CsvRecord } from './records';
import { findSheet, type Sheet } from './sheet';
import { MISSING } from './values';

export interface CsvColumn {
  name: string;
  heading?: string;
  type: ColumnType;
  /** As PostgreSQL reads it. */
  valueIn: (row: CsvRecord) => Cell;
}

export interface CsvTable {
  separator: Separator;
  firstLine?: number;
  header?: boolean;
  columns: CsvColumn[];
  rows: CsvRecord[];
  notes: string[];
  /** Also those that have been answered. */
  questions: Question[];
  /** Why it cannot be loaded as it is. */
  problem?: string;
}

/** Remembers the last result. */
class Last<Result> {
  private last?: [key: string, result: Result];

  get(key: unknown[], compute: () => Result): Result {
    if (this.last?.[0] !== JSON.stringify(key)) this.last = [JSON.stringify(key), compute()];
    return this.last[1];
  }
}

export class CsvFile {
  private readonly text: string;
  private readonly separators: [Separator, ...Separator[]];
  private readonly records = new Last<Promise<CsvRecord[]>>();
  private readonly sheet = new Last<[Sheet, Map<string, Reading>]>();

  constructor(text: string) {
    this.text = plainText(text);
    this.separators = likelySeparators(this.text);
  }

  async read(choices: Choices): Promise<CsvTable> {
    const [likeliest, rival] = this.separators;
    const { separator = likeliest, firstLine, lastLine, header, shortLines } = choices;
    const unsure = rival && !choices.separator && likeliest !== 'none' && rival !== 'none';
    const notes = unsure
      ? [
          t('The separator is taken to be the {taken}, but the {rival} fits too.', {
            taken: t(likeliest),
            rival: t(rival),
          }),
        ]
      : [];
    try {
      const records = await this.records.get([separator], () => readRecords(this.text, separator));
      const layout = [separator, firstLine, lastLine, header, shortLines];
      const [sheet, readings] = this.sheet.get(layout, () => [findSheet(records, choices), new Map<string, Reading>()]);
      const table = await tableOf(sheet, readings, choices);
      return { ...table, separator, notes: [...notes, ...table.notes] };
    } catch (error) {
      if (!(error instanceof CsvProblem)) throw error;
      return { separator, firstLine, header, columns: [], rows: [], notes, questions: [], problem: error.message };
    }
  }

  /** Fails unless nothing is wrong and nothing left open. */
  async settled(choices: Choices): Promise<CsvTable> {
    const table = await this.read(choices);
    const obstacle = table.problem ?? table.questions.find(({ about }) => !choices[about])?.text;
    if (obstacle) throw new Error(obstacle);
    return table;
  }
}

async function tableOf(
  sheet: Sheet,
  known: Map<string, Reading>,
  choices: Choices,
): Promise<Omit<CsvTable, 'separator'>> {
  const { rows, headings, firstLine } = sheet;
  const names = columnNames(Array.from({ length: sheet.width }, (_, at) => headings?.[at] ?? ''));
  const readings: Reading[] = [];
  for (const place of names.keys()) {
    const type = choices.types?.[place];
    const reading = known.get(`${place} ${type}`) ?? (await breathe(readColumn(rows, place, type)));
    known.set(`${place} ${type}`, reading);
    readings.push(reading);
  }

  const notes = sheet.notes.map((note) => note());
  const questions: Question[] = sheet.aboutShortLines ? [{ about: 'shortLines', text: sheet.aboutShortLines() }] : [];
  const shown = new Set(readings.flatMap(({ settles, ways }) => (settles && ways[0]?.convention) || []));
  const columns = readings.map(({ ways, question, note }, place): CsvColumn => {
    const name = names[place] ?? '';
    // One program wrote the file, so what one column shows holds for the others.
    const [only, other] = ways.filter(({ convention }) => shown.has(convention));
    const implied = other ? undefined : only;
    const chosen =
      question && !implied ? ways.find(({ convention }) => convention === choices[question.about]) : implied;
    if (question && !implied && !questions.some(({ about }) => about === question.about))
      questions.push({ ...question, text: question.text(name) });
    if (question && implied)
      notes.push(sentences(question.text(name), t('It is read as the file’s other columns are written.')));
    if (note) notes.push(note(name));
    const way = chosen ?? ways[0];
    const read = way?.read;
    const valueIn = ({ cells }: CsvRecord): Cell => {
      const cell = (read ? cells[place]?.trim() : cells[place]) ?? '';
      return cell === '' || (read && MISSING.test(cell)) ? null : (read?.(cell)?.text ?? cell);
    };
    return { name, heading: headings?.[place], type: way?.type ?? choices.types?.[place] ?? 'text', valueIn };
  });
  const faulty = readings.findIndex(({ problem }) => problem);
  const problem = readings[faulty]?.problem?.(names[faulty] ?? '');
  return { firstLine, header: Boolean(headings), columns, rows, notes, questions, problem };
}
