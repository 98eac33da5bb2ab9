import type { Evaluation } from './engine';
import { errorText } from './halted';
import { t } from './messages';
import type { RanStatement, Run } from './run';
import { leadsTo, type LabState } from './state';
import type { StoppableEngine, Supervision } from './supervision';
import { Stopped, Turns } from './turns';
import { Workspace, type RunOptions } from './workspace';

export class SetupError extends Error {
  constructor(
    readonly script: string,
    readonly failed: RanStatement,
  ) {
    super(t("The lesson's data could not be set up: {error}", { error: failed.error ? errorText(failed.error) : '' }));
  }
}

/** The time that a lesson's scripts and graded runs see, so that they do not depend on the day. */
export const FIXED_CLOCK = Date.UTC(2025, 0, 6, 9);

/** What a workspace held when it had seen so many changes. With no state, it held nothing. */
interface Content {
  state?: LabState;
  changes: number;
}

/**
 * Builds lessons' databases in memory, one call at a time, and only when it does not have the one that is asked for.
 * A database in which a learner has stored something is lent out, since nothing could build that one again.
 */
export class Runner {
  private idle?: Workspace;
  private readonly all = new Set<Workspace>();
  private readonly contents = new WeakMap<Workspace, Content>();
  private readonly turns = new Turns();

  constructor(private readonly startEngine: () => StoppableEngine) {}

  /** Runs a script on a fresh database. */
  run(state: LabState, script: string, options: RunOptions = {}): Promise<Run> {
    return this.use(state, options, async (workspace) => {
      const run = await workspace.run(script, options);
      const repeatable = options.clock === FIXED_CLOCK && !run.interrupted && !state.shown;
      if (repeatable && !this.contentOf(workspace)) this.note(workspace, { ...state, shown: [script] });
      return run;
    });
  }

  /** Gives `work` a fresh database. If it changes that, `keep` may have it on loan. */
  use<Result>(
    state: LabState,
    supervision: Supervision,
    work: (workspace: Workspace) => Promise<Result>,
    keep?: (changed: Workspace | undefined) => void,
  ): Promise<Result> {
    return this.turns.take(async () => {
      const workspace = await this.build(state, supervision);
      let lent = false;
      try {
        const result = await work(workspace);
        lent = keep !== undefined && workspace.alive && !this.contentOf(workspace);
        keep?.(lent ? workspace : undefined);
        return result;
      } finally {
        if (!lent) this.takeBack(workspace);
      }
    }, supervision.signal);
  }

  /** A fresh database that is the caller's until `takeBack`. Meanwhile the runner serves others with another engine. */
  lend(state: LabState, supervision: Supervision): Promise<Workspace> {
    return this.turns.take(() => this.build(state, supervision), supervision.signal);
  }

  /** Whether it is still as the runner built it. */
  isFresh(workspace: Workspace): boolean {
    return this.contentOf(workspace) !== undefined;
  }

  takeBack(workspace: Workspace): void {
    // One engine serves, and each more costs some 250 MB.
    const surplus = workspace.alive ? this.idle : workspace;
    if (workspace.alive) this.idle = workspace;
    if (!surplus || surplus === this.idle) return;
    this.all.delete(surplus);
    void surplus.kill();
  }

  /** Runs plain PostgreSQL. With `pristine`, nothing that a script did after the setup can sway the result. */
  evaluate(queries: string[], options: Supervision & { pristine: boolean }): Promise<Evaluation[]> {
    return this.turns.take(async () => {
      const workspace = this.take();
      const content = this.contentOf(workspace);
      const swayed = options.pristine ? content?.state?.shown : workspace.status.transaction === 'failed';
      try {
        if (!content || swayed) {
          await workspace.connect(undefined, options);
          this.note(workspace, undefined);
        }
        return await workspace.evaluate(queries, options);
      } finally {
        this.takeBack(workspace);
      }
    }, options.signal);
  }

  /** Frees every engine's memory, lent or not. The next call starts another. */
  close(): void {
    for (const workspace of this.all) void workspace.kill();
    this.all.clear();
    this.idle = undefined;
  }

  private async build(state: LabState, supervision: Supervision): Promise<Workspace> {
    const workspace = this.take();
    const held = this.contentOf(workspace)?.state;
    const start = held && leadsTo(held, state) ? held : undefined;
    // A grader's short limit is not meant for setup.
    const patient = { signal: supervision.signal };
    try {
      if (!start) await workspace.connect(state.options, supervision);
      for (const script of state.setup.slice(start?.setup.length)) {
        supervision.onProgress?.({ phase: 'building', done: 0, total: 0 });
        await setUp(workspace, script, patient);
      }
      for (const script of start?.shown ? [] : (state.shown ?? [])) {
        if ((await workspace.run(script, { ...patient, clock: FIXED_CLOCK })).interrupted) throw new Stopped();
      }
    } catch (error) {
      this.takeBack(workspace);
      throw error;
    }
    this.note(workspace, state);
    return workspace;
  }

  private take(): Workspace {
    const workspace = this.idle ?? new Workspace(this.startEngine);
    this.idle = undefined;
    this.all.add(workspace);
    return workspace;
  }

  private note(workspace: Workspace, state: LabState | undefined): void {
    this.contents.set(workspace, { state, changes: workspace.changes });
  }

  private contentOf(workspace: Workspace): Content | undefined {
    const content = this.contents.get(workspace);
    return workspace.alive && content?.changes === workspace.changes ? content : undefined;
  }
}

async function setUp(workspace: Workspace, script: string, supervision: Supervision): Promise<void> {
  for (const statement of await workspace.split(script, supervision)) {
    const clock = FIXED_CLOCK - script.length + statement.start;
    const result = await workspace.execute(statement.text, { ...supervision, clock, rowLimit: 0 });
    if (result.interrupted === 'stopped') throw new Stopped();
    if (result.error) throw new SetupError(script, { ...statement, ...result });
  }
}
