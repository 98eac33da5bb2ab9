import type { CancelLine } from '../core/cancellation';
import { Database, type QueryResult } from '../core/database';
import { ignoreSqlError, SqlError } from '../core/errors';
import type { Inventory } from '../core/inventory';
import type { SessionOptions } from '../core/options';
import { holdsDatabase, type Disk } from '../core/postgres';
import type { ExecuteOptions, Session, SessionStatus, Statement, StatementResult, TableInfo } from '../core/session';
import type { RunNote } from '../trace/halts';
import { Repeatable } from './repeatable';
import { catalogFingerprint, VACUUM_CATALOGS, wipe } from './wipe';

export type Evaluation = QueryResult | { error: string };

export interface StatementOptions extends ExecuteOptions {
  /** Pins the time that the statement sees, in milliseconds since 1970. */
  clock?: number;
}

/** One PGlite with at most one session on it. The host runs it in a worker thread, behind this interface. */
export interface Engine {
  /**
   * Given options, connects a new session. A database in memory is emptied first; one on disk is kept.
   * `lost` is the last status of a session whose engine died, and whose settings the new one takes over.
   */
  connect(options?: SessionOptions, lost?: SessionStatus): Promise<void>;
  split(script: string): Promise<Statement[]>;
  execute(statement: string, options: StatementOptions): Promise<StatementResult & { status: SessionStatus }>;
  status(): Promise<SessionStatus>;
  /** Undefined while a failed transaction hides the tables. */
  inspect(): Promise<TableInfo[] | undefined>;
  /** Undefined while a failed transaction hides everything. */
  inventory(): Promise<Inventory | undefined>;
  endScript(): Promise<RunNote | undefined>;
  resize(segments: number): Promise<void>;
  /** Greenplum: whether running the statement is sure to change nothing. */
  isHarmless(statement: string): Promise<boolean>;
  /** Runs plain PostgreSQL queries past the session, and undoes them. */
  evaluate(queries: string[]): Promise<Evaluation[]>;
  /** Leaves the session as its client would, and shuts PostgreSQL down. */
  close(): Promise<void>;
}

interface EngineSetup {
  loadImage?: () => Promise<Blob>;
  disk?: Disk;
  /** Told how to cancel the queries of each PGlite that the engine starts. */
  onStart?: (line: CancelLine) => void;
}

const EVALUATED_ROWS = 200;
/** PGlite has no background workers. Dead catalog rows, and the log that a crash must replay, would pile up on disk. */
const CHANGES_BETWEEN_TIDYING = 250;

export class LocalEngine implements Engine {
  private readonly repeatable = new Repeatable();
  private database?: { db: Database; fingerprint: string };
  private session?: Session;
  /** Whether a session has been on the database. */
  private used = false;
  private changes = 0;

  constructor(private readonly setup: EngineSetup = {}) {}

  async connect(options?: SessionOptions, lost?: SessionStatus): Promise<void> {
    this.session = undefined;
    // Wiping is far quicker than a new instance, but cannot undo everything that a superuser can do.
    if (this.used && this.database && (this.setup.disk || !(await wipe(this.database.db, this.database.fingerprint))))
      await this.close();
    const [db, connect] = await Promise.all([this.openDatabase(), options && loadModel(options, lost)]);
    // Going on with a stored database must not draw the same "random" numbers again.
    if (db.isNew) await db.query('SELECT setseed(0)');
    this.used = true;
    this.session = await connect?.(db);
  }

  split(script: string): Promise<Statement[]> {
    return Promise.resolve(this.connected().split(script));
  }

  async execute(statement: string, options: StatementOptions): Promise<StatementResult & { status: SessionStatus }> {
    const work = (): Promise<StatementResult> => this.connected().execute(statement, options);
    const result = await (options.clock === undefined ? work() : this.repeatable.run(statement, options.clock, work));
    if (result.changed && ++this.changes >= CHANGES_BETWEEN_TIDYING) await this.tidy();
    return { ...result, status: await this.status() };
  }

  status(): Promise<SessionStatus> {
    return this.connected().status();
  }

  async inspect(): Promise<TableInfo[] | undefined> {
    return this.database?.db.transaction === 'failed' ? undefined : this.connected().inspect();
  }

  async inventory(): Promise<Inventory | undefined> {
    return this.database?.db.transaction === 'failed' ? undefined : this.connected().inventory();
  }

  endScript(): Promise<RunNote | undefined> {
    return Promise.resolve(this.connected().endScript?.());
  }

  async resize(segments: number): Promise<void> {
    await this.connected().resize?.(segments);
  }

  async isHarmless(statement: string): Promise<boolean> {
    const { isHarmless } = await import('./harmless');
    return isHarmless(await this.openDatabase(), statement);
  }

  async evaluate(queries: string[]): Promise<Evaluation[]> {
    const db = await this.openDatabase();
    const evaluations: Evaluation[] = [];
    for (const sql of queries) {
      try {
        const scoped = `SET LOCAL search_path = pg_catalog; ${sql}`;
        evaluations.push(await db.undoing(() => db.query(scoped, { rowLimit: EVALUATED_ROWS, cancellable: true })));
      } catch (error) {
        if (!(error instanceof SqlError)) throw error;
        evaluations.push({ error: error.message });
      }
    }
    return evaluations;
  }

  async close(): Promise<void> {
    await this.session?.quit();
    await this.tidy();
    await this.database?.db.close();
    this.database = this.session = undefined;
  }

  private async tidy(): Promise<void> {
    const db = this.database?.db;
    if (!db?.disk || db.transaction !== 'idle' || this.changes === 0) return;
    this.changes = 0;
    for (const sql of [VACUUM_CATALOGS, 'CHECKPOINT']) await db.query(sql).catch(ignoreSqlError);
  }

  private async openDatabase(): Promise<Database> {
    if (!this.database) {
      const { loadImage, disk, onStart } = this.setup;
      const db = await Database.open(disk && holdsDatabase(disk.folder) ? undefined : await loadImage?.(), disk);
      db.useEntropy(() => this.repeatable.randomByte());
      onStart?.(db.cancelLine);
      this.database = { db, fingerprint: disk ? '' : await catalogFingerprint(db) };
    }
    return this.database.db;
  }

  private connected(): Session {
    if (!this.session) throw new Error('No session is open.');
    return this.session;
  }
}

/** Loads only the model that is asked for, while PGlite starts. */
async function loadModel(options: SessionOptions, lost?: SessionStatus): Promise<(db: Database) => Promise<Session>> {
  if (options.engine === 'greenplum') {
    const { openGreenplum } = await import('../greenplum/session');
    return (db) => openGreenplum(db, options, lost);
  }
  const { openOracle } = await import('../oracle/session');
  return (db) => openOracle(db, options, lost);
}
