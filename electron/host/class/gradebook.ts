// Follows a folder of hand-ins: reads what changed, and runs the answers that have not been run.
import { join } from 'node:path';
import type { Assignment } from '../../../lessons/class/assignment';
import { drawBoard, type Board } from '../../../lessons/class/board';
import { HAND_IN_BYTES } from '../../../lessons/class/hand-in';
import type { Case, Marker } from '../../../lessons/class/marker';
import { questionsOf, type SetQuestion } from '../../../lessons/class/questions';
import { callRoll, type Paper, type RollEntry } from '../../../lessons/class/roll';
import { toSheet } from '../../../lessons/class/sheet';
import { deserialize } from '../storage/format';
import { describeFileError } from '../storage/stored-file';
import { HAND_IN, readLimited } from './formats';
import { isMissing, listFiles, reach, SilentFolder } from './share';

/** A learner may hand in a progress file by mistake, which should be said rather than passed over. */
const CANDIDATE = /\.(handin|json|handin\.txt)$/i;
const SUB_FOLDERS = 4;
const FOLDER_BYTES = 200_000_000;

export class Gradebook {
  readonly questions: SetQuestion[];
  roll: RollEntry[] = [];
  passedOver: string[] = [];
  private papers?: Map<string, Paper & { stamp?: string }>;
  private cases: Case[] = [];

  constructor(
    readonly assignment: Assignment,
    readonly folder: string,
    private readonly marker: Marker,
  ) {
    this.questions = questionsOf(assignment);
  }

  /** Rejects if the folder cannot be read, and then keeps what it had. */
  async scan(): Promise<void> {
    const { files, passedOver } = await listFiles(this.folder, CANDIDATE, SUB_FOLDERS);
    const papers: NonNullable<typeof this.papers> = new Map();
    let total = 0;
    for (const [file, { stamp, bytes }] of files) {
      total += bytes > HAND_IN_BYTES ? 0 : bytes;
      if (total > FOLDER_BYTES) throw new Error(`The folder holds more than ${FOLDER_BYTES / 1e6} MB of hand-ins.`);
      const known = this.papers?.get(file);
      const paper = known?.stamp === stamp ? known : await this.read(file, stamp, known);
      if (paper) papers.set(file, paper);
    }
    const changed =
      papers.size !== this.papers?.size || [...papers].some(([file, paper]) => this.papers?.get(file) !== paper);
    this.papers = papers;
    if (changed) {
      this.roll = callRoll(this.assignment.file, [...papers.values()]);
      this.cases = this.gatherCases();
      this.marker.retain(new Set(this.cases.map(({ key }) => key)));
    }
    const listed = new Set(this.roll.map(({ file }) => file));
    this.passedOver = [...passedOver, ...[...papers.keys()].filter((file) => !listed.has(file))];
  }

  /** The answers that are still to be run. */
  waiting(): Case[] {
    return this.cases.filter((one) => !this.marker.verdict(one));
  }

  /** Runs the waiting answers, for as long as `proceed` says so. */
  async mark(proceed: (done: number, total: number) => boolean = () => true): Promise<void> {
    const waiting = this.waiting();
    for (const [done, one] of waiting.entries()) {
      if (!proceed(done, waiting.length)) return;
      await this.marker.mark(one);
    }
  }

  board(now = Date.now()): Board {
    return drawBoard(this.marker, this.questions, this.roll, now);
  }

  private async read(file: string, stamp: string, known?: Paper): Promise<(Paper & { stamp?: string }) | undefined> {
    try {
      const text = await reach(this.folder, () => readLimited(join(this.folder, file), HAND_IN_BYTES));
      const sheet = toSheet(this.assignment, this.questions, deserialize(HAND_IN, text));
      const worked = known?.sheet && known.sheet.handIn.savedAt !== sheet.handIn.savedAt;
      return { file, stamp, sheet, changedAt: worked ? Date.now() : known?.changedAt };
    } catch (error) {
      if (error instanceof SilentFolder) throw error;
      if (isMissing(error)) return undefined;
      // A file that the system refused, as when another program holds it, is tried again at the next scan.
      const refused = (error as NodeJS.ErrnoException).code !== undefined;
      return { ...known, file, stamp: refused ? undefined : stamp, problem: describeFileError(error) };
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
