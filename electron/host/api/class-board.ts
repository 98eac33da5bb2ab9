import { z } from 'zod';
import { boardCsv, SEPARATORS } from '../../../lessons/class/csv';
import { digest } from '../../../lessons/grading/digest';
import { fileStem } from '../../../lessons/class/hand-in';
import { verdictOf } from '../../../lessons/class/sheet';
import type { Gradebook } from '../class/gradebook';
import { LiveBoard } from '../class/live-board';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { existingFolder, folderSchema } from './class-folders';
import { ofAssignment } from './class-teaching';

const PASSED_OVER_SHOWN = 50;

export function boardApi({ classroom, signals, newRunner, onClose }: Services) {
  const live = new LiveBoard(newRunner());
  onClose(() => live.close());

  async function follow(assignment: string): Promise<Gradebook> {
    await classroom.demandInstructor();
    const folder = (await classroom.shelf.find(assignment))?.folder;
    if (!folder) throw new Error('Choose the folder of hand-ins first.');
    return live.follow(await classroom.shelf.take(assignment), folder);
  }

  return {
    'board.choose': procedure(ofAssignment.extend({ folder: folderSchema }), async ({ assignment, folder }) => {
      await classroom.demandInstructor();
      await classroom.shelf.amend(assignment, { folder: await existingFolder(folder), teaching: true });
      signals.changed('class');
    }),

    /** The page polls this. The board itself comes only when it differs from the one that `stamp` names. */
    'board.view': procedure(ofAssignment.extend({ stamp: z.string().optional() }), async (input) => {
      const book = await follow(input.assignment);
      const board = book.board();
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
      const { record, reruns } = sheet?.entries[at] ?? {};
      if (!sheet || !reruns) throw new Error('This hand-in is no longer on the board.');
      const attempts = (record?.attempts ?? []).map((attempt) => {
        const cases = reruns.find((rerun) => rerun.attempt === attempt)?.cases;
        return { answer: attempt.answer, at: attempt.at, verdict: cases && verdictOf(live.marker, cases) };
      });
      const { name, identity } = sheet.handIn.learner;
      return { name, identity, attempts, draft: record?.draft, hints: record?.hints ?? 0 };
    }),

    'board.retry': procedure(z.object({}), () => live.marker.forgetUnfinished()),

    'board.csv': procedure(ofAssignment.extend({ separator: z.enum(SEPARATORS) }), async (input) => {
      const book = await follow(input.assignment);
      const name = `${fileStem(book.assignment.file.title)}-marks.csv`;
      return { name, text: boardCsv(book.board(), input.separator) };
    }),
  };
}
