// Keeps hand-ins up to date in the folders that learners picked. No answer ever waits for it.
import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Turns } from '../../../engine/runtime/turns';
import { HAND_IN_BYTES, handInName, isIntact, type HandIn } from '../../../lessons/class/hand-in';
import type { Signals } from '../signals';
import { deserialize, serialize } from '../storage/format';
import { HELD_MS, isHeld, whenFree } from '../storage/held-file';
import { replaceFile } from '../storage/replace-file';
import { openSeat, type Classroom, type Seat } from './classroom';
import { HAND_IN } from './formats';
import { describeFolderError, reach, readLimited, SilentFolder } from './share';
import { t } from './classroom-messages';

const ROUND_MS = 2000;
const LAST_ROUND_MS = HELD_MS + 2000;
const NOTICE = 'hand-in folder';

export class Courier {
  private failure?: Error;
  /** Identities whose owner is not at work, and whose hand-in is delivered. */
  private readonly settled = new Set<string>();
  private readonly rounds = new Turns();
  private timer?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly classroom: Classroom,
    private readonly signals: Signals,
  ) {}

  /** Why the open assignment's hand-in is not up to date. */
  get trouble(): string | undefined {
    return this.failure && describeFolderError(this.failure);
  }

  /** Makes a round now, and goes on making them for as long as there is a hand-in to look after. */
  wake(): Promise<void> {
    return this.rounds.take(async () => {
      const busy = await this.round();
      clearTimeout(this.timer);
      if (busy && !this.closed) this.timer = setTimeout(() => void this.wake(), ROUND_MS).unref();
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await Promise.race([this.wake(), new Promise((resolve) => setTimeout(resolve, LAST_ROUND_MS).unref())]);
  }

  private async round(): Promise<boolean> {
    const register = await this.classroom.register.read();
    const open = openSeat(register)?.enrolment;
    if (open) this.settled.delete(open.identity);
    if (!open?.folder) this.report(undefined);
    let busy = false;
    // A learner who has left the computer is still caught up with when their folder comes back.
    for (const learner of register.learners) {
      for (const [assignment, enrolment] of Object.entries(learner.enrolments)) {
        const { folder, identity } = enrolment;
        if (!folder || this.settled.has(identity)) continue;
        const atWork = enrolment === open;
        const failure = await this.deliver({ learner, assignment, enrolment }, folder, atWork).then(
          () => undefined,
          (error: Error) => error,
        );
        if (atWork) this.report(failure, folder);
        if (atWork || failure) busy = true;
        else this.settled.add(identity);
      }
    }
    return busy;
  }

  private async deliver(seat: Seat, folder: string, atWork: boolean): Promise<void> {
    const { delivered, identity } = seat.enrolment;
    let handIn = await this.classroom.handIn(seat);
    const file = handInName(handIn);
    const path = join(folder, file);
    const present = (): Promise<boolean> => reach(folder, () => stat(path).then(Boolean, () => false));
    if (handIn.seal === delivered?.seal && (!atWork || (await present()))) return;

    const former = delivered && delivered.file !== file ? join(folder, delivered.file) : undefined;
    // The learner may have carried on at another computer, and that work must not be overwritten.
    for (const known of former ? [path, former] : [path]) {
      const there = await readHandIn(folder, known);
      if (there?.learner.identity !== identity || there.seal === delivered?.seal || !isIntact(there)) continue;
      await this.classroom.absorb(seat, there);
      handIn = await this.classroom.handIn(seat);
    }
    // The folder is never created: a missing one is a share or a stick that is away.
    await reach(folder, () => replaceFile(path, serialize(HAND_IN, handIn)));
    // Where letter case does not tell files apart, the former name may lead to the file just written.
    if (former && (await readHandIn(folder, former))?.seal !== handIn.seal) {
      await reach(folder, () => whenFree(() => rm(former, { force: true })));
    }
    await this.classroom.register.update(({ learners }) => {
      const enrolment = learners.find(({ id }) => id === seat.learner.id)?.enrolments[seat.assignment];
      if (enrolment?.folder === folder) enrolment.delivered = { file, seal: handIn.seal, at: handIn.savedAt };
    });
    this.signals.changed('class');
  }

  private report(failure: Error | undefined, folder = ''): void {
    const before = this.trouble;
    this.failure = failure;
    if (this.trouble === before) return;
    if (failure) this.signals.notify(NOTICE, () => t('not delivered', { folder, cause: describeFolderError(failure) }));
    else this.signals.clear(NOTICE);
    this.signals.changed('class');
  }
}

async function readHandIn(folder: string, path: string): Promise<HandIn | undefined> {
  try {
    return deserialize(HAND_IN, await reach(folder, () => whenFree(() => readLimited(path, HAND_IN_BYTES))));
  } catch (error) {
    // A file that cannot be read just now may hold work from another computer.
    if (error instanceof SilentFolder || isHeld(error)) throw error;
    return undefined;
  }
}
