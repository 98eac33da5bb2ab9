import { EngineFailure, LabRefusal } from './core/errors';
import { LIMITS } from './core/limits';
import type { Statement, StatementResult, TableInfo } from './core/session';
import type { Engine, Evaluation } from './engine';
import { leadsTo, type LabState } from './state';
import { Stopped, Turns } from './turns';

export type RanStatement = Statement & StatementResult;

export interface Run {
  statements: RanStatement[];
  /** The state after the run. A stopped or crashed statement leaves nothing in it. */
  state: LabState;
  /** Set when the script was cut short. The last statement's error says why. */
  interrupted?: 'stopped' | 'failed';
  tables?: TableInfo[];
}

export interface Progress {
  phase: 'starting' | 'restoring' | 'running';
  done: number;
  total: number;
}

export interface Supervision {
  signal?: AbortSignal;
  /** The time limit for each statement. */
  seconds?: number;
  onProgress?: (progress: Progress) => void;
  /** Told when a journal's statement does not end as it first did. */
  onDrift?: (message: string) => void;
}

export interface RunOptions extends Supervision {
  rowLimit?: number;
  /** Pins the time that the statements see. */
  clock?: number;
  inspect?: boolean;
  /** Takes each result as it comes, and returns what to keep of it. */
  keep?: (statement: RanStatement) => RanStatement;
}

/** An engine that can be cut off at any moment: its pending call then rejects with the reason. */
export interface StoppableEngine extends Engine {
  kill(reason: Error): void;
}

export { Stopped };

export class SetupError extends Error {
  constructor(
    readonly script: string,
    readonly failed: RanStatement,
  ) {
    super(`The lesson's data could not be set up: ${failed.error?.message}`);
  }
}

/** The time that setup scripts and graded runs see, so that they do not depend on the day. */
export const FIXED_CLOCK = Date.UTC(2025, 0, 6, 9);

/**
 * Runs scripts against states, one call at a time, on one engine. It rebuilds a state only when the engine is not
 * already on the way to it. That one rule gives fresh lesson steps, Stop, crash recovery and saved sandboxes.
 */
export class Runner {
  private engine?: StoppableEngine;
  private loaded?: LabState;
  private tables?: TableInfo[];
  private readonly turns = new Turns();

  constructor(private readonly startEngine: () => StoppableEngine) {}

  /** Runs a script, or statements that were split before. */
  run(state: LabState, script: string | Statement[], options: RunOptions = {}): Promise<Run> {
    return this.exclusive(options, async () => {
      await this.load(state, options);
      const statements = typeof script === 'string' ? await this.splitScript(script, options) : script;
      const run = await this.runStatements(state, statements, options);
      if (options.inspect && !run.interrupted) run.tables = await this.inspect(options).catch(() => undefined);
      return run;
    });
  }

  split(state: LabState, script: string, supervision: Supervision = {}): Promise<Statement[]> {
    return this.exclusive(supervision, async () => {
      await this.load(state, supervision);
      return this.splitScript(script, supervision);
    });
  }

  /** Runs plain PostgreSQL. With `pristine`, nothing that earlier statements did can sway the result. */
  evaluate(queries: string[], options: Supervision & { pristine: boolean }): Promise<Evaluation[]> {
    return this.exclusive(options, async () => {
      const journal = this.loaded?.journal ?? [];
      if (journal.some((entry) => options.pristine || entry.failed)) {
        this.loaded = undefined;
        await this.call(options, (engine) => engine.reset());
      }
      return this.call(options, (engine) => engine.evaluate(queries));
    });
  }

  /** Frees the engine's memory. The next call starts another. */
  close(): void {
    this.discard(new Stopped());
  }

  private async runStatements(state: LabState, statements: Statement[], options: RunOptions): Promise<Run> {
    const run: Run = { statements: [], state: { ...state, journal: [...state.journal] } };
    for (const [done, statement] of statements.entries()) {
      options.onProgress?.({ phase: 'running', done, total: statements.length });
      // Clocks seed the entropy too, so no two entries may share one.
      const clock = Math.max(options.clock ?? Date.now(), (run.state.journal.at(-1)?.clock ?? 0) + 1);
      let result: StatementResult;
      try {
        const rowLimit = options.rowLimit ?? LIMITS.rowsShown;
        result = await this.call(options, (engine) => engine.execute(statement.text, clock, rowLimit));
        if (result.changed) {
          const entry = { statement: statement.text, clock, ...(result.error && { failed: true }) };
          run.state.journal.push(entry);
          this.loaded?.journal.push(entry);
          this.tables = undefined;
        }
      } catch (error) {
        run.interrupted = error instanceof Stopped ? 'stopped' : 'failed';
        result = interruption(error);
      }
      const ran = { ...statement, ...result };
      run.statements.push(options.keep?.(ran) ?? ran);
      if (run.interrupted || (result.control && 'exit' in result.control)) break;
    }
    return run;
  }

  private async load(state: LabState, supervision: Supervision): Promise<void> {
    // What ran once within the limit may be slower now, and a grader's short limit is not meant for setup.
    const patient = { ...supervision, seconds: 2 * LIMITS.statementSeconds };
    if (!this.loaded || !leadsTo(this.loaded, state)) {
      supervision.onProgress?.({ phase: this.engine ? 'restoring' : 'starting', done: 0, total: 0 });
      this.loaded = this.tables = undefined;
      await this.call(patient, (engine) => engine.reset(state.options));
    }
    const loaded = this.loaded ?? { options: state.options, setup: [], journal: [] };
    // Until the load is whole, the engine is in no state that could be named.
    this.loaded = undefined;
    const total = state.setup.length + state.journal.length;
    const advance = (): void => {
      this.tables = undefined;
      supervision.onProgress?.({ phase: 'restoring', done: loaded.setup.length + loaded.journal.length, total });
    };
    for (const script of state.setup.slice(loaded.setup.length)) {
      advance();
      await this.runSetup(script, patient);
      loaded.setup.push(script);
    }
    for (const entry of state.journal.slice(loaded.journal.length)) {
      advance();
      const { error } = await this.call(patient, (engine) => engine.execute(entry.statement, entry.clock, 0));
      if (error && !entry.failed) {
        supervision.onDrift?.(`A saved statement no longer runs (${error.message}): ${entry.statement.slice(0, 200)}`);
      }
      loaded.journal.push(entry);
    }
    this.loaded = loaded;
  }

  private async runSetup(script: string, supervision: Supervision): Promise<void> {
    for (const statement of await this.splitScript(script, supervision)) {
      const clock = FIXED_CLOCK - script.length + statement.start;
      const result = await this.call(supervision, (engine) => engine.execute(statement.text, clock, 0));
      if (result.error) throw new SetupError(script, { ...statement, ...result });
    }
  }

  private splitScript(script: string, supervision: Supervision): Promise<Statement[]> {
    if (script.length > LIMITS.scriptCharacters) {
      throw new LabRefusal(
        `The lab takes scripts of up to ${LIMITS.scriptCharacters.toLocaleString('en')} characters.`,
      );
    }
    return this.call(supervision, (engine) => engine.split(script));
  }

  private async inspect(supervision: Supervision): Promise<TableInfo[] | undefined> {
    this.tables ??= await this.call(supervision, (engine) => engine.inspect());
    return this.tables;
  }

  /** One call to the engine, under Stop and the time limit. After any failure the engine is not used again. */
  private async call<Result>(supervision: Supervision, work: (engine: Engine) => Promise<Result>): Promise<Result> {
    const { signal, seconds = LIMITS.statementSeconds } = supervision;
    if (signal?.aborted) throw new Stopped();
    const stop = (): void => this.discard(new Stopped());
    const overdue = (): void =>
      this.discard(new EngineFailure(`the statement ran past the limit of ${seconds} seconds`));
    const timer = setTimeout(overdue, seconds * 1000);
    signal?.addEventListener('abort', stop);
    try {
      return await work((this.engine ??= this.startEngine()));
    } catch (error) {
      stop();
      throw error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  }

  private discard(reason: Error): void {
    this.engine?.kill(reason);
    this.engine = this.loaded = this.tables = undefined;
  }

  private exclusive<Result>({ signal }: Supervision, work: () => Promise<Result>): Promise<Result> {
    return this.turns.take(work, signal);
  }
}

function interruption(cause: unknown): StatementResult {
  const reason = cause instanceof Error ? cause.message : String(cause);
  const message = `${reason}; the database is as it was before this statement`;
  return {
    output: [{ stream: 'stderr', text: `LAB ERROR:  ${message}\n` }],
    error: { origin: 'lab', message },
    changed: false,
  };
}
