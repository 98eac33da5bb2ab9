import { z } from 'zod';
import { stakesOf } from '../../../lessons/class/stakes';
import { boardCsv, SEPARATORS } from '../../../lessons/class/csv';
import { digest } from '../../../lessons/grading/digest';
import { fileStem } from '../../../lessons/class/hand-in';
import type { Edition } from '../../../lessons/class/questions';
import { classSkills } from '../../../lessons/class/rounds';
import { editionsAnswered, verdictOf } from '../../../lessons/class/sheet';
import type { Gradebook } from '../class/gradebook';
import { LiveBoard } from '../class/live-board';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { existingFolder, folderSchema } from './class-folders';
import { ofAssignment } from './class-teaching';
import { t } from './class-messages';

const PASSED_OVER_SHOWN = 50;

export function boardApi({ classroom, library, signals, newRunner, onClose }: Services) {
  const live = new LiveBoard(newRunner());
  onClose(() => live.close());

  async function follow(assignment: string): Promise<Gradebook> {
    const taught = await classroom.taught(assignment);
    const folder = (await classroom.shelf.find(assignment))?.folder;
    if (!folder) throw new Error(t('Choose the folder of hand-ins first.'));
    return live.follow(taught, folder);
  }

  return {
    'board.choose': procedure(ofAssignment.extend({ folder: folderSchema }), async ({ assignment, folder }) => {
      await classroom.taught(assignment);
      await classroom.shelf.amend(assignment, { folder: await existingFolder(folder), teaching: true });
      signals.changed('class');
    }),

    /** The page polls this. The board itself comes only when it differs from the one that `stamp` names. */
    'board.view': procedure(ofAssignment.extend({ stamp: z.string().optional() }), async (input) => {
      const book = await follow(input.assignment);
      const marks = book.board();
      const known = (await library.courses()).flatMap((course) => library.skillsOf(course));
      const board = { ...marks, skills: classSkills(marks.questions, known) };
      const stamp = digest(board);
      return {
        stamp,
        board: stamp === input.stamp ? undefined : board,
        scanned: live.scanned,
        trouble: live.trouble,
        waiting: book.waiting().length,
        passedOver: { count: book.passedOver.length, names: book.passedOver.slice(0, PASSED_OVER_SHOWN) },
      };
    }),

    /** One learner's work on one question. Only the attempts that were run again have a verdict. */
    'board.work': procedure(ofAssignment.extend({ file: z.string(), step: z.string() }), async (input) => {
      const { roll, questions } = await follow(input.assignment);
      const sheet = roll.find(({ file, graded }) => graded && file === input.file)?.sheet;
      const at = questions.findIndex(({ key }) => key === input.step);
      const { record, had = [], reruns } = sheet?.entries[at] ?? {};
      if (!sheet || !reruns) throw new Error(t('This hand-in is no longer on the board.'));
      const current = questions[at]?.current;
      const attempts = (record?.attempts ?? []).map((attempt) => {
        const rerun = reruns.find((one) => one.attempt === attempt);
        const earlier = asAskedThen(editionsAnswered(had, attempt), current);
        return { answer: attempt.answer, at: attempt.at, verdict: rerun && verdictOf(live.marker, rerun), earlier };
      });
      const { name, identity } = sheet.handIn.learner;
      const draftIssue = asAskedThen(had.slice(-1), current)?.issue;
      return { name, identity, attempts, draft: record?.draft, draftIssue, hints: record?.hints ?? 0 };
    }),

    /** The marks that hang on each lesson, for a reissue that would leave it out. */
    'board.stakes': procedure(ofAssignment, async ({ assignment }) => {
      const book = await follow(assignment);
      return { ...stakesOf(book.board()), settled: live.scanned && book.waiting().length === 0, trouble: live.trouble };
    }),

    'board.retry': procedure(z.object({}), () => live.marker.forgetUnfinished()),

    'board.csv': procedure(ofAssignment.extend({ separator: z.enum(SEPARATORS) }), async (input) => {
      const book = await follow(input.assignment);
      const name = `${fileStem(book.assignment.file.title)}-marks.csv`;
      return { name, text: boardCsv(book.englishBoard(), input.separator) };
    }),
  };
}

/** Undefined if one of the editions is the one that is asked now. */
function asAskedThen(editions: Edition[], current?: string): { issue: number; question: string } | undefined {
  const then = editions.some(({ id }) => id === current) ? undefined : editions.at(-1);
  return then && { issue: then.lastIssue, question: then.step.prose.question };
}
