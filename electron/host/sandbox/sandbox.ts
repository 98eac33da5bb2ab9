import { existsSync, constants } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { SessionOptions } from '../../../engine/core/options';
import type { SessionStatus, TableInfo } from '../../../engine/core/session';
import type { OptimizerName } from '../../../engine/trace/optimizers';
import { ALL_BUGS, FIRST_BUGS } from '../../../engine/trace/oracle-bugs';
import type { EngineName } from '../../../engine/trace/trace';
import { ENGINE_NAMES } from '../../../engine/trace/wording/engines';
import { sentences } from '../../../engine/trace/wording/lists';
import { bothPlans, type BothPlans } from '../../../engine/runtime/both-plans';
import type { Run } from '../../../engine/runtime/run';
import type { Supervision } from '../../../engine/runtime/supervision';
import { Stopped, Turns } from '../../../engine/runtime/turns';
import { Workspace, type RunOptions } from '../../../engine/runtime/workspace';
import type { Services } from '../services';
import type { ModelView } from '../step-view';
import { makePrivate } from '../storage/privacy';
import { describeFileError, type StoredFile } from '../storage/stored-file';
import { DataDirectory } from './data-directory';
import { SANDBOX_DATABASE, type Journal, type SandboxDatabase } from './formats';
import { t } from './messages';
import { replayJournal, type Remark } from './migration';

const REMARKS_SHOWN = 5;

/** One learner's database for one model: a data directory, and the session that this instance has in it. */
export class Sandbox {
  /** The start of its files' paths. */
  readonly stem: string;
  /** Changes when the tables change other than by a run. */
  rebuilds = 0;
  private readonly file: StoredFile<SandboxDatabase>;
  private readonly turns = new Turns();
  private settings: SandboxDatabase = { segments: 3, bugs: ALL_BUGS };
  private directory?: DataDirectory;
  private workspace?: Workspace;
  private running = false;
  /** Ends whatever is under way, a migration too. */
  private clearing = new AbortController();

  constructor(
    private readonly engine: EngineName,
    name: string,
    private readonly services: Pick<Services, 'data' | 'signals' | 'startEngine'>,
  ) {
    const initial = this.settings;
    this.stem = join(services.data.path, name);
    this.file = services.data.file(`${name}-database.json`, SANDBOX_DATABASE, () => ({ ...initial }));
  }

  get status(): Pick<SessionStatus, 'transaction' | 'commitsOnQuit' | 'optimizer'> {
    const { transaction = 'idle', commitsOnQuit, optimizer = 'gporca' } = this.workspace?.status ?? {};
    return { transaction, commitsOnQuit, ...(this.engine === 'greenplum' && { optimizer }) };
  }

  async model(): Promise<ModelView> {
    const { engine } = this;
    const { segments, bugs } = this.workspace ? this.settings : await this.file.read();
    return engine === 'greenplum' ? { engine, segments } : { engine, bugs };
  }

  tables(supervision: Supervision): Promise<TableInfo[] | undefined> {
    return this.inTurn(supervision, (workspace) => workspace.inspect());
  }

  run(script: string, options: RunOptions): Promise<Run> {
    return this.inTurn(options, async (workspace, signal) => {
      const afterEach = (): Promise<void> => this.store({ bugs: workspace.status.bugs ?? this.settings.bugs });
      this.running = true;
      const run = await workspace
        .run(script, { ...options, signal, inspect: true, afterEach })
        .finally(() => (this.running = false));
      await this.store({ uncommitted: workspace.status.transaction !== 'idle' });
      return run;
    });
  }

  /** Gives `work` the database to itself. */
  use<Result>(
    supervision: Supervision,
    work: (workspace: Workspace, signal: AbortSignal, segments: number) => Promise<Result>,
  ): Promise<Result> {
    return this.inTurn(supervision, (workspace, signal) => work(workspace, signal, this.settings.segments));
  }

  setOptimizer(optimizer: OptimizerName): Promise<void> {
    return this.inTurn({}, (workspace) => workspace.setOptimizer(optimizer));
  }

  bothPlans(statement: string, supervision: Supervision): Promise<BothPlans> {
    return this.inTurn(supervision, (workspace, signal) => bothPlans(workspace, statement, { ...supervision, signal }));
  }

  resize(segments: number): Promise<void> {
    return this.inTurn({}, async (workspace) => {
      await workspace.resize(segments);
      // The file has the last word: an engine resizes the cluster to it as it opens.
      await this.store({ segments });
      this.rebuilds++;
    });
  }

  empty(): Promise<void> {
    return this.interrupting(async () => {
      const directory = await this.own();
      await this.workspace?.kill();
      this.workspace = undefined;
      if (this.settings.journal) await this.setJournalAside();
      await directory.erase();
      await this.store({ bugs: ALL_BUGS, uncommitted: false });
      this.rebuilds++;
    });
  }

  /** Ends the session as its client would, and lets another instance have the sandbox. */
  close(): Promise<void> {
    const cutShort = this.running;
    return this.interrupting(async () => {
      const { workspace, directory } = this;
      this.workspace = this.directory = undefined;
      try {
        const open = workspace?.status.transaction !== 'idle';
        const settled = workspace?.alive && (!open || (workspace.status.commitsOnQuit && !cutShort));
        // Half a script must not be committed.
        if (workspace?.alive && !settled) await workspace.execute('ROLLBACK;');
        await workspace?.close();
        if (settled) await this.store({ uncommitted: false });
      } finally {
        await directory?.release();
      }
    });
  }

  private interrupting(work: () => Promise<void>): Promise<void> {
    this.clearing.abort();
    this.clearing = new AbortController();
    return this.turns.take(work);
  }

  private inTurn<Result>(
    supervision: Supervision,
    work: (workspace: Workspace, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const signal = AbortSignal.any([this.clearing.signal, ...(supervision.signal ? [supervision.signal] : [])]);
    return this.turns.take(async () => {
      this.workspace ??= await this.open({ ...supervision, signal });
      if (signal.aborted) throw new Stopped();
      return work(this.workspace, signal);
    }, signal);
  }

  private async own(): Promise<DataDirectory> {
    if (!this.directory) {
      if (await this.file.isNewer())
        throw new Error(t('This sandbox was written by a newer version of Segment Lab, and is left alone.'));
      this.directory = await DataDirectory.open(this.stem);
      this.settings = await this.file.read();
      const { trouble } = this.directory;
      if (trouble) this.tell('copy', (engine) => t('cannot be saved', { engine, cause: describeFileError(trouble) }));
    }
    return this.directory;
  }

  private async open(supervision: Supervision): Promise<Workspace> {
    const directory = await this.own();
    const { journal, uncommitted } = this.settings;
    const workspace = this.workspaceIn(directory, true, () => this.options());
    const connect = (): Promise<void> => workspace.connect(this.options(), supervision);
    try {
      if (journal) await this.migrate(directory, journal, supervision);
      await (directory.exists ? connect() : directory.create(connect));
    } catch (cause) {
      await workspace.kill();
      if (supervision.signal?.aborted) throw new Stopped();
      const values = { cause: describeFileError(cause).replace(/[.。]$/, ''), files: `${this.stem}-*` };
      throw new Error(
        t(
          'The sandbox could not be opened: {cause}. Its files are left as they are, in {files}. Empty starts it anew.',
          values,
        ),
        { cause },
      );
    }
    if (uncommitted)
      this.tell('transaction', (engine) =>
        t('The {engine} sandbox had an open transaction when the lab last ended. It was rolled back.', { engine }),
      );
    await this.store({ uncommitted: false });
    return workspace;
  }

  private async migrate(directory: DataDirectory, journal: Journal, supervision: Supervision): Promise<void> {
    const remarks: Remark[] = [];
    if (journal.length > 0) {
      if (directory.exists) {
        const path = await directory.setAside();
        remarks.push(() => t('The tables that were here are kept in {path}.', { path }));
      }
      // A journal starts with both bugs on, as switching one was a statement in it.
      const options = { ...this.options({ bugs: FIRST_BUGS }), lenient: true };
      const workspace = this.workspaceIn(directory, false);
      await directory.create(async () => {
        try {
          await workspace.connect(options, supervision);
          remarks.push(...(await replayJournal(this.engine, journal, workspace, supervision)));
        } finally {
          await workspace.close();
        }
      });
    }
    const aside = await this.setJournalAside();
    if (remarks.length === 0) return;
    this.tell('migration', (engine) =>
      sentences(
        t('The {engine} sandbox is now stored as data.', { engine }),
        ...remarks.slice(0, REMARKS_SHOWN).map((remark) => remark()),
        remarks.length > REMARKS_SHOWN &&
          t('There are {remarks} more such.', { remarks: remarks.length - REMARKS_SHOWN }),
        aside && t('The old file is kept as {path}.', { path: aside }),
      ),
    );
  }

  private async setJournalAside(): Promise<string | undefined> {
    const { journal, ...settings } = this.settings;
    if (this.directory?.trouble) return void (this.settings = settings);
    let aside = `${this.stem}-database.version-1.json`;
    if (existsSync(aside)) aside += `.${Date.now()}`;
    if (journal?.length) {
      await copyFile(this.file.newest, aside, constants.COPYFILE_EXCL);
      makePrivate(aside);
    }
    await this.store({ journal: undefined });
    return aside;
  }

  private workspaceIn({ path }: DataDirectory, flush: boolean, reconnectWith?: () => SessionOptions): Workspace {
    return new Workspace(() => this.services.startEngine({ folder: path, flush }), reconnectWith);
  }

  private options(change: Partial<SandboxDatabase> = {}): SessionOptions {
    const { engine } = this;
    const { segments, bugs } = { ...this.settings, ...change };
    return engine === 'greenplum' ? { engine, segments } : { engine, bugs };
  }

  private async store(change: Partial<SandboxDatabase>): Promise<void> {
    const [before, after] = [
      { uncommitted: false, ...this.settings },
      { uncommitted: false, ...this.settings, ...change },
    ];
    if (isDeepStrictEqual(before, after)) return;
    this.settings = after;
    await this.file.update((stored) => Object.assign(stored, change));
  }

  private tell(topic: string, text: (engine: string) => string): void {
    this.services.signals.notify(`${this.stem} ${topic}`, () => text(ENGINE_NAMES[this.engine]));
  }
}
