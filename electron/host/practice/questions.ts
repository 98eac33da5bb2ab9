// Questions that have been run, so that asking and grading one needs no engine.
import { describeFault } from '../../../lessons/format/model';
import { digest } from '../../../lessons/grading/digest';
import { DrillFault, type Drill, type Skill } from '../../../lessons/practice/model';
import { pose, type Posed } from '../../../lessons/practice/pose';
import type { WithRunner } from '../spare-runner';
import { t } from '../study-messages';

/** A few rounds' worth. */
const KEPT = 24;

export interface Wanted {
  skill: Skill;
  drill: Drill;
  seed: number;
}

/** Changes with whatever the learner is asked or told, but not with the language, or the lines that it stands on. */
export function editionOf({ skill, drill }: Omit<Wanted, 'seed'>): string {
  const { title, text } = skill.wordings()[0]?.drills.get(drill.id) ?? drill.prose;
  return digest({ ...drill, prose: [title, text] });
}

export class Questions {
  private readonly posed = new Map<string, Promise<Posed>>();
  private ahead: Wanted[] = [];
  private preparing = false;

  constructor(private readonly withRunner: WithRunner) {}

  get({ drill, seed }: Wanted): Promise<Posed> {
    // A question holds its prose, so another language asks it anew. Its seed gives the same one.
    const name = digest([drill, seed]);
    const question =
      this.posed.get(name) ??
      this.withRunner((runner) => pose(runner, drill, seed)).catch((error: unknown) => {
        this.posed.delete(name);
        if (!(error instanceof DrillFault)) throw error;
        throw new Error(t('This drill has a fault: {fault}', { fault: describeFault(error.fault) }), { cause: error });
      });
    this.posed.delete(name);
    this.posed.set(name, question);
    for (const oldest of [...this.posed.keys()].slice(0, -KEPT)) this.posed.delete(oldest);
    return question;
  }

  /** Runs these in the background, in place of any that still wait. The engine can then be let go. */
  prepare(wanted: Wanted[]): void {
    this.ahead = [...wanted];
    if (!this.preparing) void this.work();
  }

  private async work(): Promise<void> {
    this.preparing = true;
    // A fault is told when its question's turn comes.
    for (let next = this.ahead.shift(); next; next = this.ahead.shift()) await this.get(next).catch(() => undefined);
    this.preparing = false;
  }
}
