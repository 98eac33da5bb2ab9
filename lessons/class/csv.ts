import { stringify } from 'csv-stringify/sync';
import type { Board, Totals } from './board';
import type { CellStatus } from './sheet';

export const SEPARATORS = [',', ';'] as const;

const TOTALS: [keyof Totals, string][] = [
  ['tasksSolved', 'Tasks solved'],
  ['predictionsRight', 'Predictions right'],
  ['hinted', 'Hinted'],
  ['revealed', 'Revealed'],
  ['attempts', 'Attempts'],
];

const WORDS: Record<CellStatus, string> = {
  new: '',
  waiting: 'not graded yet',
  solved: 'right',
  hinted: 'right with a hint',
  missed: 'predicted otherwise',
  tried: 'not solved',
  revealed: 'revealed',
  endless: 'never ends',
  ungraded: 'could not be graded',
};

/** Programs read it, so its words are English, and so should the board's be. The byte order mark tells a spreadsheet that the text is UTF-8. */
export function boardCsv({ questions, rows }: Board, separator: (typeof SEPARATORS)[number] = ','): string {
  const header = [
    ...['Name', 'Marks', 'Out of', ...TOTALS.map(([, title]) => title), 'Notes', 'Former names', 'File', 'Saved'],
    ...questions.map(
      ({ number, lesson, title, withdrawn }) => `${number} ${lesson.title}: ${title}${withdrawn ? ' (withdrawn)' : ''}`,
    ),
  ];
  const records = rows.map(({ name, totals: soFar, notes, formerNames, file, savedAt, cells }) => {
    // A spreadsheet would take a part of the marks for the whole.
    const totals = soFar?.undecided ? undefined : soFar;
    const unfinished = soFar?.undecided ? [`Not fully graded: at least ${soFar.marks} of ${soFar.outOf}.`] : [];
    return [
      ...[name, totals?.marks, totals?.outOf, ...TOTALS.map(([key]) => totals?.[key])],
      ...[[...unfinished, ...notes].join(' '), formerNames?.join(' / '), file, savedAt],
      ...questions.map((_, at) => WORDS[cells[at]?.status ?? 'new']),
    ];
  });
  return stringify([header, ...records], {
    bom: true,
    delimiter: separator,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_string: true,
  });
}
