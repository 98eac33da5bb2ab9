// The database behind each open lesson step.
import type { Run } from '../../engine/runtime/run';
import type { Runner } from '../../engine/runtime/runner';
import type { LabState } from '../../engine/runtime/state';
import type { RunOptions, Workspace } from '../../engine/runtime/workspace';

/** Each holds an engine's memory, and a tab that is closed does not say so. */
const WORKSPACES_HELD = 3;

const DISPLACED = `The lab keeps the tables of up to ${WORKSPACES_HELD} open steps, so this ran on the step's fresh database.`;

/** With neither, the database is at the step's start. */
interface Workbench {
  /** The lesson's own scripts that ran last. They can be run again. */
  shown?: string[];
  /** A database that the learner has changed. It is kept, since their statements might not store the same rows twice. */
  workspace?: Workspace;
  displaced?: boolean;
}

export class Workbenches {
  /** Least recently used first. */
  private readonly open = new Map<string, Workbench>();
  private readonly busy = new Set<Workspace>();

  constructor(private readonly runner: Runner) {}

  /** `carriedOver` says that earlier runs had changed the database. */
  async run(
    name: string,
    start: LabState,
    script: string,
    options: RunOptions,
  ): Promise<Run & { carriedOver: boolean }> {
    const workbench = this.open.get(name) ?? {};
    const { shown, displaced, workspace: held } = workbench;
    this.open.delete(name);
    this.open.set(name, workbench);
    const workspace = held?.alive ? held : await this.runner.lend({ ...start, ...(shown && { shown }) }, options);
    this.busy.add(workspace);
    try {
      const run = await workspace.run(script, options);
      return { ...run, carriedOver: Boolean(held ?? shown), ...(displaced && { note: DISPLACED }) };
    } finally {
      this.busy.delete(workspace);
      const current = this.open.get(name) === workbench;
      const kept = current && workspace.alive && !this.runner.isFresh(workspace);
      if (!kept) this.runner.takeBack(workspace);
      if (current) this.put(name, kept ? { workspace } : { shown: workspace.alive ? shown : undefined });
    }
  }

  /** Replaces a step's database. With no `next`, it goes back to the start. */
  replace(name: string, next: Workbench = {}): void {
    this.release(this.open.get(name));
    this.put(name, next);
  }

  private put(name: string, workbench: Workbench): void {
    this.open.delete(name);
    if (workbench.workspace ?? workbench.shown) this.open.set(name, workbench);
    const holding = [...this.open].filter(([, { workspace }]) => workspace && !this.busy.has(workspace));
    for (const [oldest, held] of holding.slice(0, -WORKSPACES_HELD)) {
      this.release(held);
      this.open.set(oldest, { displaced: true });
    }
  }

  /** One that is busy goes back when its run ends. */
  private release({ workspace }: Workbench = {}): void {
    if (workspace && !this.busy.has(workspace)) this.runner.takeBack(workspace);
  }
}
