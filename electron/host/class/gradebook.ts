// Follows a folder of hand-ins: reads what changed, and runs the answers that have not been run.
import { join } from 'node:path';
import { inLanguage, language, LANGUAGES } from '../../../engine/trace/language/language';
import { unpackAssignment, type Assignment } from '../../../lessons/class/assignment';
import { drawBoard, type Board } from '../../../lessons/class/board';
import { HAND_IN_BYTES, type HandIn } from '../../../lessons/class/hand-in';
import type { Case, Marker } from '../../../lessons/class/marker';
import { questionsOf, type SetQuestion } from '../../../lessons/class/questions';
import { callRoll, type Paper, type RollEntry } from '../../../lessons/class/roll';
import { toSheet } from '../../../lessons/class/sheet';
import { deserialize } from '../storage/format';
import { WordedError } from '../worded-error';
import { HAND_IN } from './formats';
import { describeFolderError, isMissing, listFiles, reach, readLimited, SilentFolder } from './share';
import { t } from './classroom-messages';

/** A learner may hand in a progress file by mistake, which should be said rather than passed over. */
const CANDIDATE = /\.(handin|json|handin\.txt)$/i;
const SUB_FOLDERS = 4;
const FOLDER_BYTES = 200_000_000;

type Papers = Map<string, Paper & { stamp?: string }>;

export class Gradebook {
  readonly questions: SetQuestion[];
  passedOver: string[] = [];
  private papers?: Papers;
  private cases: Case[] = [];

  constructor(
    readonly assignment: Assignment,
    readonly folder: string,
    private readonly marker: Marker,
  ) {
    this.questions = questionsOf(assignment);
  }

  /** Worded and sorted for the current language. */
  get roll(): RollEntry[] {
    return callRoll(this.assignment.file, [...(this.papers?.values() ?? [])]);
  }

  /** What has been read, set against the assignment in another language or issue. A file may no longer be readable. */
  against(assignment: Assignment): Gradebook {
    const book = new Gradebook(assignment, this.folder, this.marker);
    book.papers = new Map();
    for (const [file, paper] of this.papers ?? []) {
      book.papers.set(file, {
        ...paper,
        sheet: paper.sheet && toSheet(assignment, book.questions, paper.sheet.handIn),
      });
    }
    book.passedOver = this.passedOver;
    book.cases = book.gatherCases();
    return book;
  }

  /** Rejects if the folder cannot be read, and then keeps what it had. */
  async scan(): Promise<void> {
    const { files, passedOver } = await listFiles(this.folder, CANDIDATE, SUB_FOLDERS);
    const papers: Papers = new Map();
    let total = 0;
    for (const [file, { stamp, bytes }] of files) {
      total += bytes > HAND_IN_BYTES ? 0 : bytes;
      if (total > FOLDER_BYTES)
        throw new WordedError(() =>
          t('The folder holds more than {megabytes} MB of hand-ins.', { megabytes: FOLDER_BYTES / 1e6 }),
        );
      const known = this.papers?.get(file);
      const paper = known?.stamp === stamp ? known : await this.read(file, stamp, known);
      if (paper) papers.set(file, paper);
    }
    const changed =
      papers.size !== this.papers?.size || [...papers].some(([file, paper]) => this.papers?.get(file) !== paper);
    this.papers = papers;
    if (changed) {
      this.cases = this.gatherCases();
      this.marker.retain(new Set(this.cases.map(({ key }) => key)));
    }
    const listed = new Set(this.roll.map(({ file }) => file));
    this.passedOver = [...passedOver, ...[...papers.keys()].filter((file) => !listed.has(file))];
  }

  /** The answers that are still to be run. */
  waiting(): Case[] {
    return this.cases.filter((one) => !this.marker.isMarked(one));
  }

  /** The waiting answers, and then those that have their verdict in another language. */
  due(): Case[] {
    return [...this.waiting(), ...this.cases.filter((one) => this.marker.isMisworded(one))];
  }

  /** Runs the answers that are due, for as long as `proceed` says so. */
  async mark(proceed: (done: number, total: number) => boolean = () => true): Promise<void> {
    const due = this.due();
    for (const [done, one] of due.entries()) {
      if (!proceed(done, due.length)) return;
      // An answer that has just come in must not wait for mere words.
      if (this.marker.isMarked(one) && this.waiting().length > 0) return;
      await this.marker.mark(one);
    }
  }

  board(now = Date.now()): Board {
    return drawBoard(this.marker, this.questions, this.roll, now);
  }

  /** With its notes, titles and order as the terminal has them. */
  englishBoard(): Board {
    return inLanguage('en', () => this.against(unpackAssignment(this.assignment.file)).board());
  }

  private async read(file: string, stamp: string, known?: Paper): Promise<(Paper & { stamp?: string }) | undefined> {
    try {
      const text = await reach(this.folder, () => readLimited(join(this.folder, file), HAND_IN_BYTES));
      const sheet = toSheet(this.assignment, this.questions, parseHandIn(text));
      const worked = known?.sheet && known.sheet.handIn.savedAt !== sheet.handIn.savedAt;
      return { file, stamp, sheet, changedAt: worked ? Date.now() : known?.changedAt };
    } catch (error) {
      if (error instanceof SilentFolder) throw error;
      if (isMissing(error)) return undefined;
      // A file that the system refused, as when another program holds it, is tried again at the next scan.
      const refused = (error as NodeJS.ErrnoException).code !== undefined;
      return { ...known, file, stamp: refused ? undefined : stamp, problem: () => describeFolderError(error) };
    }
  }

  /** Lesson by lesson and data set by data set, so that the engine seldom has to build other tables. */
  private gatherCases(): Case[] {
    const sheets = this.roll.flatMap(({ graded, sheet }) => (graded && sheet ? [sheet] : []));
    const lessons = this.questions.map(({ lesson }) => lesson.id);
    const cases = this.questions.flatMap((_, at) =>
      sheets.flatMap(({ entries }) => entries[at]?.reruns.flatMap((rerun) => rerun.cases) ?? []),
    );
    return [...new Map(cases.map((one) => [one.key, one])).values()].sort(
      (a, b) =>
        lessons.indexOf(a.lesson.id) - lessons.indexOf(b.lesson.id) ||
        a.variation.seed - b.variation.seed ||
        a.variation.secret.join().localeCompare(b.variation.secret.join()),
    );
  }
}

/** A file is read once, so what is wrong with it is found out in every language. */
function parseHandIn(text: string): HandIn {
  const parse = (): HandIn | Error => {
    try {
      return deserialize(HAND_IN, text);
    } catch (error) {
      return error as Error;
    }
  };
  const parsed = parse();
  if (parsed instanceof Error) throw wordedOnce(() => (parse() as Error).message);
  return parsed;
}

function wordedOnce(word: () => string): WordedError {
  const words = new Map(LANGUAGES.map((spoken) => [spoken, inLanguage(spoken, word)]));
  return new WordedError(() => words.get(language()) ?? '');
}
