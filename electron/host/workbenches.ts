// The database behind each open lesson step.
import { bothPlans, type BothPlans } from '../../engine/runtime/both-plans';
import type { Run } from '../../engine/runtime/run';
import type { Runner } from '../../engine/runtime/runner';
import type { LabState } from '../../engine/runtime/state';
import type { Supervision } from '../../engine/runtime/supervision';
import type { RunOptions, Workspace } from '../../engine/runtime/workspace';
import type { RunNote } from '../../engine/trace/halts';
import type { OptimizerName } from '../../engine/trace/optimizers';
import { t } from './run-messages';

/** Each holds an engine's memory, and a tab that is closed does not say so. */
const WORKSPACES_HELD = 3;

const DISPLACED: RunNote = { code: 'displaced', held: WORKSPACES_HELD };

/** PostgreSQL's and Oracle's errors for a table, column, index or the like that is already there. */
const ALREADY_THERE = /^(42P0[67]|427(01|10|23)|ORA-0(0955|1408|1430|2260))$/;

/** With neither `shown` nor `workspace`, the database is at the step's start. */
interface Workbench {
  /** The lesson's own scripts that ran last. They can be run again. */
  shown?: string[];
  /** A database that the learner has changed. It is kept, since their statements might not store the same rows twice. */
  workspace?: Workspace;
  /** The answer, solution or experiment that left the database, and whether the learner has stored more in it since. */
  origin?: { script: string; builtOn: boolean };
  /** The learner's own statements have changed the workspace. Switching the optimizer does not count. */
  used?: boolean;
  displaced?: boolean;
}

/** `switchedTo` is what the workbench's switch shows. The session is set to it before the script. */
type WorkbenchOptions = RunOptions & { switchedTo?: OptimizerName };

/** `carriedOver` says that earlier runs had changed the database. */
type WorkbenchRun = Run & { carriedOver: boolean };

/** An Oracle query counts as a change, since it moves counters and caches. */
function stores({ statements }: Run): boolean {
  return statements.some(({ changed, table }) => changed && !table);
}

function trips({ statements, interrupted }: Run): boolean {
  return !interrupted && statements.some(({ error }) => ALREADY_THERE.test(error?.code ?? ''));
}

export class Workbenches {
  /** Least recently used first. */
  private readonly open = new Map<string, Workbench>();
  private readonly running = new Set<string>();
  /** A page that is reloaded forgets its comparison, which may still be at work. */
  private readonly comparing = new Map<string, { controller: AbortController; ended: Promise<unknown> }>();

  constructor(private readonly runner: Runner) {}

  isRunning(name: string): boolean {
    return this.running.has(name);
  }

  /**
   * Goes on in the step's database. An answer is written for the step's start, though, and goes back there when it is
   * run again. So does a revision that trips over what the answer left, unless the learner has built on that.
   */
  async run(name: string, start: LabState, script: string, options: WorkbenchOptions): Promise<WorkbenchRun> {
    await this.stopComparing(name);
    const { origin } = this.open.get(name) ?? {};
    if (!origin) return this.goOn(name, start, script, options);
    const repeats = script.includes(origin.script);
    if (origin.builtOn || !repeats) {
      const run = await this.goOn(name, start, script, options);
      const startsOver = trips(run) && (repeats || !origin.builtOn) && this.open.get(name)?.origin === origin;
      origin.builtOn ||= stores(run) && !options.undone;
      if (!startsOver) return run;
    }
    this.replace(name);
    const run = await this.goOn(name, start, script, options);
    this.noteOrigin(name, script, run);
    return { ...run, note: run.note ?? { code: 'started-over' } };
  }

  async bothPlans(name: string, start: LabState, statement: string, supervision: Supervision): Promise<BothPlans> {
    await this.stopComparing(name);
    if (this.isRunning(name)) throw new Error(t('A script is still running here. Wait for it, or stop it.'));
    const controller = new AbortController();
    const signal = AbortSignal.any([controller.signal, ...(supervision.signal ? [supervision.signal] : [])]);
    const stoppable = { ...supervision, signal };
    const plans = this.using(name, start, stoppable, (workspace) => bothPlans(workspace, statement, stoppable));
    this.comparing.set(name, {
      controller,
      ended: Promise.allSettled([plans]).then(() => this.comparing.delete(name)),
    });
    return plans;
  }

  /** Says that the step's database holds nothing but this run of `script`. */
  noteOrigin(name: string, script: string, run: Run): void {
    const workbench = this.open.get(name);
    if (workbench && script.trim() && stores(run)) workbench.origin = { script: script.trim(), builtOn: false };
  }

  /** Replaces a step's database. With no `next`, it goes back to the start. */
  replace(name: string, next: Workbench = {}): void {
    this.release(name);
    this.put(name, { ...next, used: next.workspace !== undefined });
  }

  private async stopComparing(name: string): Promise<void> {
    const { controller, ended } = this.comparing.get(name) ?? {};
    controller?.abort();
    await ended;
  }

  private goOn(name: string, start: LabState, script: string, options: WorkbenchOptions): Promise<WorkbenchRun> {
    return this.using(name, start, options, async (workspace, workbench) => {
      const carriedOver = Boolean(workbench.shown ?? workbench.used);
      if (options.switchedTo) await workspace.setOptimizer(options.switchedTo);
      const run = await workspace.run(script, options);
      workbench.used ||= run.statements.some(({ changed }) => changed);
      return { ...run, carriedOver, ...(workbench.displaced && { note: DISPLACED }) };
    });
  }

  private async using<Result>(
    name: string,
    start: LabState,
    supervision: Supervision,
    work: (workspace: Workspace, workbench: Workbench) => Promise<Result>,
  ): Promise<Result> {
    const workbench = this.open.get(name) ?? {};
    const { shown, origin, workspace: held } = workbench;
    this.open.delete(name);
    this.open.set(name, workbench);
    this.running.add(name);
    let workspace = held?.alive ? held : undefined;
    try {
      workspace ??= await this.runner.lend({ ...start, ...(shown && { shown }) }, supervision);
      return await work(workspace, workbench);
    } finally {
      this.running.delete(name);
      if (workspace) {
        const current = this.open.get(name) === workbench;
        const kept = current && workspace.alive && !this.runner.isFresh(workspace);
        const used = shown !== undefined || workbench.used;
        if (!kept) this.runner.takeBack(workspace);
        if (current) this.put(name, { origin, ...(kept ? { workspace, used } : workspace.alive && { shown }) });
      }
    }
  }

  private put(name: string, workbench: Workbench): void {
    this.open.delete(name);
    if (workbench.workspace ?? workbench.shown) this.open.set(name, workbench);
    const holding = [...this.open].filter(([other, { workspace }]) => workspace && !this.isRunning(other));
    for (const [oldest] of holding.slice(0, -WORKSPACES_HELD)) {
      this.release(oldest);
      this.open.set(oldest, { displaced: true });
    }
  }

  /** One that is running goes back when its run ends. */
  private release(name: string): void {
    const { workspace } = this.open.get(name) ?? {};
    if (workspace && !this.isRunning(name)) this.runner.takeBack(workspace);
  }
}
