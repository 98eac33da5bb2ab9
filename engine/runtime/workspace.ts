import { LabRefusal } from '../core/errors';
import { changesBetween, type Inventory } from '../core/inventory';
import { LIMITS } from '../core/limits';
import type { SessionOptions } from '../core/options';
import type { SessionStatus, Statement, StatementResult, TableInfo } from '../core/session';
import type { Interruption } from '../trace/halts';
import { inLanguage } from '../trace/language/language';
import type { OptimizerName } from '../trace/optimizers';
import { interruptionText } from '../trace/wording/halts';
import { OPTIMIZER_SETTINGS } from '../trace/wording/optimizers';
import type { Evaluation, StatementOptions } from './engine';
import { errorText, haltOf } from './halted';
import { t } from './messages';
import { labError, type RanStatement, type Run } from './run';
import { supervised, type StoppableEngine, type Supervision } from './supervision';
import { Stopped } from './turns';

export interface RunOptions extends Supervision, Partial<StatementOptions> {
  inspect?: boolean;
  /** Reports the changes of the script as a whole, or also those of each statement. Either reads every table. */
  changes?: 'net' | 'each';
  /** Takes each result as it comes, and returns what to keep of it. */
  keep?: (statement: RanStatement) => RanStatement;
  /** Runs after each statement, before the next one starts. */
  afterEach?: () => Promise<void>;
}

export type Executed = StatementResult & Pick<Run, 'interrupted'>;

const NO_FILES = 'the workbench cannot read files; put the text of the script in the editor, or use the terminal';

export const tooLongText = (): string =>
  t('The lab takes scripts of up to {characters, number} characters.', { characters: LIMITS.scriptCharacters });

/**
 * A database with one session in it, and the engine that holds them. It serves one call at a time.
 * Stop cancels a statement and leaves the session as it was. Only a crash needs a new engine.
 */
export class Workspace {
  status: SessionStatus = { transaction: 'idle' };
  /** Counts the statements that may have changed something. */
  changes = 0;
  private engine?: StoppableEngine;
  private tables?: TableInfo[];
  private held?: Inventory;
  private lastClock = 0;

  /** A database on disk has `reconnectWith`: it is opened at first use, and again after a crash. */
  constructor(
    private readonly startEngine: () => StoppableEngine,
    private readonly reconnectWith?: () => SessionOptions,
  ) {}

  /** Whether an engine is running. Without one, a database in memory is gone. */
  get alive(): boolean {
    return this.engine?.dead === false;
  }

  /** Empties a database in memory and, given options, connects a new session to it. */
  async connect(options: SessionOptions | undefined, supervision: Supervision, lost?: SessionStatus): Promise<void> {
    supervision.onProgress?.({ phase: this.alive ? 'building' : 'starting', done: 0, total: 0 });
    if (!this.alive) await this.engine?.kill(new Stopped());
    const engine = (this.engine = (this.alive && this.engine) || this.startEngine());
    this.noteChange();
    this.lastClock = 0;
    // Starting takes a moment, and cutting it short would only mean starting again.
    await supervised(engine, {}, () => engine.connect(options, lost));
    this.status = options ? await engine.status() : { transaction: 'idle' };
  }

  /** Runs a script as a workbench does. */
  async run(script: string, options: RunOptions = {}): Promise<Run> {
    if (script.length > LIMITS.scriptCharacters) throw new LabRefusal(tooLongText());
    const statements = await this.split(script, options);
    const run: Run = { statements: [] };
    const start = options.changes && (await this.inventory(options));
    let latest = start;
    for (const [done, statement] of statements.entries()) {
      if (options.signal?.aborted) run.interrupted = 'stopped';
      if (run.interrupted) break;
      options.onProgress?.({ phase: 'running', done, total: statements.length });
      const { interrupted, ...result } = await this.execute(statement.text, options);
      const included = result.control && 'include' in result.control;
      const ran: RanStatement = { ...statement, ...result, ...(included && labError(NO_FILES)) };
      const now = options.changes === 'each' && !interrupted && (await this.inventory(options));
      if (latest && now) [ran.changes, latest] = [changesBetween(latest, now), now];
      run.statements.push(options.keep?.(ran) ?? ran);
      run.interrupted = interrupted;
      await options.afterEach?.();
      if (result.control) break;
    }
    if (run.statements.length < statements.length) run.skipped = statements.slice(run.statements.length);
    if (!this.alive && !this.reconnectWith) return run;
    const end = start && !run.interrupted && (await this.inventory(options));
    if (start && end) run.changes = changesBetween(start, end);
    try {
      run.note = await this.call({}, (engine) => engine.endScript());
      run.transaction = this.status.transaction;
      run.optimizer = this.status.optimizer;
      if (options.inspect) run.tables = await this.inspect();
    } catch (error) {
      run.note = { code: 'tables-unlisted', halt: haltOf(error) };
    }
    return run;
  }

  split(script: string, supervision: Supervision = {}): Promise<Statement[]> {
    return this.call(supervision, (engine) => engine.split(script));
  }

  /** Never rejects: a Stop, a limit or a crash becomes the statement's error. */
  async execute(statement: string, options: RunOptions = {}): Promise<Executed> {
    const { rowLimit = LIMITS.rowsShown, undone, account, optimizer } = options;
    // Clocks seed the entropy too, so no two changes may share one.
    const clock = options.clock === undefined ? undefined : Math.max(options.clock, this.lastClock + 1);
    let timer: NodeJS.Timeout | undefined;
    try {
      const { status, ...result } = await this.call(options, (engine) => {
        if (this.status.timeout) timer = setTimeout(() => engine.timeOut(), this.status.timeout);
        return engine.execute(statement, { clock, rowLimit, undone, account, optimizer });
      }).finally(() => clearTimeout(timer));
      this.status = status;
      if (result.changed) this.noteChange(clock);
      return result;
    } catch (error) {
      this.noteChange(clock);
      if (this.alive) this.status = await this.call({}, (engine) => engine.status()).catch(() => this.status);
      const outcome = this.alive ? 'undone' : this.reconnectWith ? 'recovered' : 'lost';
      const interruption: Interruption = { ...haltOf(error), outcome };
      // It is a line of the transcript, and graders read it.
      const message = inLanguage('en', () => interruptionText(interruption));
      const interrupted = error instanceof Stopped ? 'stopped' : 'failed';
      return { ...labError(message, interruption), changed: true, interrupted };
    }
  }

  async inspect(): Promise<TableInfo[] | undefined> {
    return (this.tables ??= await this.call({}, (engine) => engine.inspect()));
  }

  async inventory({ signal }: Supervision): Promise<Inventory | undefined> {
    return (this.held ??= await this.call({ signal }, (engine) => engine.inventory()));
  }

  async resize(segments: number): Promise<void> {
    // The engine would refuse too, but only in English.
    if (this.alive && this.status.transaction !== 'idle')
      throw new LabRefusal(t('a transaction is open; COMMIT or ROLLBACK it first'));
    await this.call({}, (engine) => engine.resize(segments));
    this.noteChange();
  }

  /** Sets the session's optimizer as SET does, so a rollback undoes it. A failed transaction takes no SET. */
  async setOptimizer(optimizer: OptimizerName): Promise<void> {
    if (this.status.optimizer === optimizer || this.status.transaction === 'failed') return;
    const { error } = await this.execute(`SET ${OPTIMIZER_SETTINGS[optimizer]};`);
    if (error) throw new Error(t('The optimizer could not be switched: {error}.', { error: errorText(error) }));
  }

  isHarmless(statement: string, supervision: Supervision): Promise<boolean> {
    return this.call(supervision, (engine) => engine.isHarmless(statement));
  }

  evaluate(queries: string[], supervision: Supervision): Promise<Evaluation[]> {
    return this.call(supervision, (engine) => engine.evaluate(queries));
  }

  /** Ends the session as its client would, and frees the engine. */
  async close(): Promise<void> {
    try {
      if (this.alive) await this.call({}, (engine) => engine.close());
    } finally {
      await this.kill();
    }
  }

  kill(): Promise<void> {
    return this.engine?.kill(new Stopped()) ?? Promise.resolve();
  }

  private noteChange(clock = this.lastClock): void {
    this.changes++;
    this.lastClock = clock;
    this.tables = this.held = undefined;
  }

  private async call<Result>(
    supervision: Supervision,
    work: (engine: StoppableEngine) => Promise<Result>,
  ): Promise<Result> {
    if (!this.alive && this.reconnectWith) await this.connect(this.reconnectWith(), supervision, this.status);
    const { engine } = this;
    if (!engine) throw new Error('No database is open.');
    return supervised(engine, supervision, () => work(engine));
  }
}
