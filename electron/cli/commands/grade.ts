import { parseArgs } from 'node:util';
import stringWidth from 'string-width';
import { LIMITS } from '../../../engine/core/limits';
import type { Assignment } from '../../../lessons/class/assignment';
import type { Board } from '../../../lessons/class/board';
import { boardCsv, SEPARATORS } from '../../../lessons/class/csv';
import { ANSWER_SECONDS, Marker } from '../../../lessons/class/marker';
import { ASSIGNMENT_BYTES, parseAssignment } from '../../host/class/formats';
import { Gradebook } from '../../host/class/gradebook';
import { describeFolderError, isMissing, readLimited } from '../../host/class/share';
import { replaceFile } from '../../host/storage/replace-file';
import { integerOption, newRunner, UsageError, type Command } from '../command';
import { print } from '../print';

const PROGRESS_LINES = 10;

export const command: Command = {
  summary: 'Grade a folder of hand-ins by running their answers again',
  help: `
Usage: segment-lab grade ASSIGNMENT FOLDER [OPTION]...

Grades the hand-ins in FOLDER and its sub-folders against ASSIGNMENT, the latest issue of the .seglab file.
A file that cannot be graded is reported on its own row. Progress goes to standard error.

  --csv FILE       also write the marks for a spreadsheet; "-" prints them in place of the table
  --separator ";"  for a spreadsheet that writes decimals with a comma (default: ",")
  --seconds N      how long an answer may run (default: ${ANSWER_SECONDS}, and never under 5 times the solution's time)`,

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        csv: { type: 'string' },
        separator: { type: 'string', default: ',' },
        seconds: { type: 'string', default: String(ANSWER_SECONDS) },
      },
    });
    const [file, folder, ...others] = positionals;
    if (!file || !folder || others.length > 0) throw new UsageError('name an assignment file and a folder of hand-ins');
    const separator = SEPARATORS.find((known) => known === values.separator);
    if (!separator) throw new UsageError('--separator takes "," or ";"');
    if (values.csv !== undefined && /\.(seglab|handin)$/i.test(values.csv)) {
      throw new UsageError('--csv names the file to write, and would overwrite this one');
    }
    const marker = new Marker(newRunner(), integerOption('--seconds', values.seconds, 1, LIMITS.statementSeconds));

    const book = new Gradebook(await readAssignment(file), folder, marker);
    await book.scan().catch((cause: unknown) => {
      throw new Error(`${folder}: ${describeFolderError(cause)}`, { cause });
    });
    if (book.roll.length === 0) throw new Error(`there is no .handin file in ${folder} or in the folders inside it`);
    await book.mark(showProgress);
    await print(`${process.stderr.isTTY ? '\r\x1b[K' : ''}Distinct answers run: ${marker.marked}\n`, 'stderr');
    if (book.passedOver.length > 0) {
      await print(`Passed over: ${printable(book.passedOver.slice(0, 20).join(', '))}\n`, 'stderr');
    }

    const board = book.board();
    await print(values.csv === '-' ? boardCsv(board, separator) : table(board));
    if (values.csv && values.csv !== '-') {
      await replaceFile(values.csv, boardCsv(board, separator)).catch((cause: unknown) => {
        throw new Error(`${values.csv} was not written. ${describeFolderError(cause)}`, { cause });
      });
    }
    return 0;
  },
};

async function readAssignment(file: string): Promise<Assignment> {
  try {
    return parseAssignment(await readLimited(file, ASSIGNMENT_BYTES));
  } catch (cause) {
    throw new Error(`${file}: ${isMissing(cause) ? 'There is no such file.' : (cause as Error).message}`, { cause });
  }
}

function showProgress(done: number, total: number): boolean {
  const text = `Running answer ${done + 1} of ${total}`;
  if (process.stderr.isTTY) void print(`\r${text}`, 'stderr');
  else if (done % Math.ceil(total / PROGRESS_LINES) === 0) void print(`${text}\n`, 'stderr');
  return true;
}

/** Names come from learners, and must not steer the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

function table({ rows }: Board): string {
  const header = ['Name', 'Marks', 'Tasks solved', 'Predictions right', 'Hinted', 'Revealed', 'Attempts', 'File'];
  const lines = rows.map(({ name, file, totals }) => {
    const figures = totals && [
      `${totals.undecided > 0 ? 'at least ' : ''}${totals.marks} of ${totals.outOf}`,
      `${totals.tasksSolved} of ${totals.tasks}`,
      `${totals.predictionsRight} of ${totals.outOf - totals.tasks}`,
      ...[totals.hinted, totals.revealed, totals.attempts].map(String),
    ];
    return [name || '?', ...(figures ?? ['not graded', '', '', '', '', '']), file].map(printable);
  });
  const widths = header.map((_, at) => Math.max(...[header, ...lines].map((line) => stringWidth(line[at] ?? ''))));
  const align = (line: string[]): string =>
    line
      .map((cell, at) => cell + ' '.repeat((widths[at] ?? 0) - stringWidth(cell)))
      .join('  ')
      .trimEnd();
  const body = lines.flatMap((line, at) => [
    align(line),
    ...(rows[at]?.notes ?? []).map((note) => `  ! ${printable(note)}`),
  ]);
  return `${[align(header), ...body].join('\n')}\n`;
}
