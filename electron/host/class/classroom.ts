// Who works on this computer, and on which assignment.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import {
  coursesAt,
  learnersCourses,
  variationFor,
  withholds,
  type Assignment,
} from '../../../lessons/class/assignment';
import { isIntact, sealWork, type HandIn } from '../../../lessons/class/hand-in';
import { secretFor } from '../../../lessons/grading/secrets';
import type { Library } from '../library';
import type { Signals } from '../signals';
import type { DataFolder } from '../storage/data-folder';
import type { LearnerProgress } from '../storage/formats';
import type { StoredFile } from '../storage/stored-file';
import { addProgress, progressFile, selfStudy, type Study } from '../study';
import { REGISTER, type Enrolment, type Learner, type Register } from './formats';
import { adopt, currentLearner, emptyRegister, enrol, findEnrolment, findNamesake, widenIssues } from './learners';
import { Shelf } from './shelf';
import { t } from './classroom-messages';

/**
 * Where an instructor runs steps without leaving a trace: on the projector, or on one learner's data.
 * With no assignment, it has the courses on this computer. With an issue, it has the lessons as they stood then.
 */
export const stageSchema = z.object({ assignment: z.uuid(), identity: z.uuid(), issue: z.int() }).partial();
export type Stage = z.output<typeof stageSchema>;

/** One learner at one assignment. */
export interface Seat {
  learner: Learner;
  assignment: string;
  enrolment: Enrolment;
}

export function openSeat(register: Register): Seat | undefined {
  const learner = currentLearner(register);
  const enrolment = learner.enrolments[register.open ?? ''];
  return register.open && enrolment ? { learner, assignment: register.open, enrolment } : undefined;
}

const NO_PROGRESS: Study['progress'] = {
  path: 'stage',
  read: () => Promise.resolve({ steps: {}, secrets: {} }),
  update: () => Promise.resolve(true),
};

export class Classroom {
  readonly register: StoredFile<Register>;
  readonly shelf: Shelf;
  /** Draws the secrets of a presentation with no assignment. */
  private readonly stageDraw = Date.now();

  constructor(
    private readonly data: DataFolder,
    private readonly library: Library,
    private readonly signals: Signals,
  ) {
    this.register = data.file('class.json', REGISTER, emptyRegister);
    this.shelf = new Shelf(data, this.register);
  }

  async study(stage?: Stage): Promise<Study> {
    if (stage) return this.staged(stage);
    const register = await this.register.read();
    const folder = `learners/${currentLearner(register).id}`;
    const seat = openSeat(register);
    if (!seat) return selfStudy(this.library, this.data, folder);
    const assignment = await this.shelf.take(seat.assignment);
    const { hints, solutions } = assignment.file;
    return {
      folder,
      courses: learnersCourses(assignment),
      progress: this.progressOf(seat),
      allows: { hints, solutions, notes: !withholds(assignment.file), restart: false },
      variation: (lesson) => Promise.resolve(variationFor(assignment.file, lesson, seat.enrolment.identity)),
    };
  }

  /** Every tool of an instructor shows hints or answers, so none works beside an assignment that withholds them. */
  async demandInstructor(): Promise<void> {
    const { shelf, open } = await this.register.read();
    const locking = shelf.find((shelved) => shelved.id === open && withholds(shelved));
    if (locking)
      throw new Error(
        t('“{title}” is open, and withholds hints or solutions. Close it first.', { title: locking.title }),
      );
  }

  /** An assignment for the instructor's tools. One that withholds something must be on their list. */
  async taught(id: string): Promise<Assignment> {
    await this.demandInstructor();
    const shelved = await this.shelf.find(id);
    if (shelved && withholds(shelved) && !shelved.teaching) {
      throw new Error(
        t('“{title}” withholds hints or solutions. Teach from its instructor’s copy first.', { title: shelved.title }),
      );
    }
    return this.shelf.take(id);
  }

  /** Changes who works, or on what. Every page then starts afresh. */
  async change(edit: (register: Register) => void): Promise<void> {
    const identity = randomUUID();
    await this.register.update((register) => {
      edit(register);
      enrol(register, identity);
    });
    this.signals.changed('class');
    this.signals.changed('courses');
  }

  async handIn(seat: Seat): Promise<HandIn> {
    const { id, title, issue } = (await this.shelf.take(seat.assignment)).file;
    // Work that was absorbed since the seat was read may have widened its issues.
    const enrolment = findEnrolment(await this.register.read(), id, seat.enrolment.identity) ?? seat.enrolment;
    const { identity, firstIssue, broughtIssue = issue } = enrolment;
    const { name, formerNames } = seat.learner;
    const { steps, last } = await this.progressOf(seat).read();
    const assignment = { id, title, firstIssue, issue: Math.max(issue, broughtIssue) };
    return sealWork({ assignment, learner: { identity, name, formerNames }, last, steps }, new Date());
  }

  /** Carries on from a hand-in that was saved on another computer. */
  async resume(handIn: HandIn): Promise<void> {
    const { id, title } = handIn.assignment;
    if (!isIntact(handIn)) throw new Error(t('It was changed outside Segment Lab.'));
    if (!(await this.shelf.find(id)))
      throw new Error(t('It answers “{title}”. Open that assignment’s file first.', { title }));
    const register = await this.register.read();
    const owner = register.learners.find(({ enrolments }) => enrolments[id]?.identity === handIn.learner.identity);
    const namesake = findNamesake(register, handIn.learner.name);
    // A namesake who has answered something here did so on other data, and keeps that work apart.
    const known = owner ?? (namesake && !(await this.hasAnswered(namesake, id)) ? namesake : undefined);
    const freshId = randomUUID();
    await this.change((changed) => adopt(changed, handIn, known?.id, freshId));
    const seat = openSeat(await this.register.read());
    if (seat) await this.absorb(seat, handIn);
  }

  /** Adds a hand-in's work to the seat's own. */
  async absorb(seat: Seat, handIn: HandIn): Promise<void> {
    await this.register.update((register) => widenIssues(register, handIn));
    await this.progressOf(seat).update((own) => addProgress(own, handIn));
    this.signals.changed('progress');
  }

  private async hasAnswered(learner: Learner, assignment: string): Promise<boolean> {
    const enrolment = learner.enrolments[assignment];
    const progress = enrolment && (await this.progressOf({ learner, assignment, enrolment }).read());
    return Object.values(progress?.steps ?? {}).some(({ attempts, draft }) => attempts.length > 0 || draft);
  }

  private progressOf({ learner, enrolment }: Seat): StoredFile<LearnerProgress> {
    return progressFile(this.data, `learners/${learner.id}/assignment-${enrolment.identity}.json`);
  }

  private async staged({ assignment: id, identity, issue }: Stage): Promise<Study> {
    await this.demandInstructor();
    const assignment = id === undefined ? undefined : await this.taught(id);
    // The class watches the projector, so it withholds what the assignment does.
    const { hints = true, solutions = true } = identity ? {} : (assignment?.file ?? {});
    return {
      folder: 'stage',
      courses: assignment ? coursesAt(assignment, issue ?? assignment.file.issue) : await this.library.courses(),
      progress: NO_PROGRESS,
      allows: { hints, solutions, notes: true, restart: false },
      variation: (lesson) =>
        Promise.resolve(
          assignment
            ? variationFor(assignment.file, lesson, identity)
            : { seed: 0, secret: secretFor(lesson, this.stageDraw) },
        ),
    };
  }
}
