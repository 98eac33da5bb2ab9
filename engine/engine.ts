import { Database, type QueryResult } from './core/database';
import { SqlError } from './core/errors';
import type { SessionOptions } from './core/options';
import type { Session, Statement, StatementResult, TableInfo } from './core/session';
import { Replayable } from './replayable';
import { catalogFingerprint, wipe } from './wipe';

export type Evaluation = QueryResult | { error: string };

/** One PGlite with at most one session on it. The host runs it in a worker thread, behind this interface. */
export interface Engine {
  /** Empties the database and, given options, connects a new session to it. */
  reset(options?: SessionOptions): Promise<void>;
  split(script: string): Promise<Statement[]>;
  /** `clock` is the time that the statement sees, in milliseconds since 1970. */
  execute(statement: string, clock: number, rowLimit: number): Promise<StatementResult>;
  /** Undefined while a failed transaction hides the tables. */
  inspect(): Promise<TableInfo[] | undefined>;
  /** Runs plain PostgreSQL queries past the session, and undoes them. */
  evaluate(queries: string[]): Promise<Evaluation[]>;
  close(): Promise<void>;
}

const EVALUATED_ROWS = 200;

export class LocalEngine implements Engine {
  private readonly replayable = new Replayable();
  private database?: { db: Database; fingerprint: string };
  private session?: Session;
  /** Whether a session has been on the database. */
  private used = false;

  constructor(private readonly loadImage?: () => Promise<Blob>) {}

  async reset(options?: SessionOptions): Promise<void> {
    this.session = undefined;
    // Wiping is far quicker than a new instance, but cannot undo everything that a superuser can do.
    if (this.used && this.database && !(await wipe(this.database.db, this.database.fingerprint))) await this.close();
    const [db, connect] = await Promise.all([this.openDatabase(), options && loadModel(options)]);
    await db.query('SELECT setseed(0)');
    this.used = true;
    this.session = await connect?.(db);
  }

  split(script: string): Promise<Statement[]> {
    return Promise.resolve(this.connected().split(script));
  }

  execute(statement: string, clock: number, rowLimit: number): Promise<StatementResult> {
    return this.replayable.run(statement, clock, () => this.connected().execute(statement, { rowLimit }));
  }

  async inspect(): Promise<TableInfo[] | undefined> {
    return this.database?.db.transaction === 'failed' ? undefined : this.connected().inspect();
  }

  async evaluate(queries: string[]): Promise<Evaluation[]> {
    const db = await this.openDatabase();
    const evaluations: Evaluation[] = [];
    for (const sql of queries) {
      try {
        const scoped = `SET LOCAL search_path = pg_catalog; ${sql}`;
        evaluations.push(await db.undoing(() => db.query(scoped, { rowLimit: EVALUATED_ROWS })));
      } catch (error) {
        if (!(error instanceof SqlError)) throw error;
        evaluations.push({ error: error.message });
      }
    }
    return evaluations;
  }

  async close(): Promise<void> {
    await this.database?.db.close();
    this.database = undefined;
  }

  private async openDatabase(): Promise<Database> {
    if (!this.database) {
      const db = await Database.open(await this.loadImage?.());
      db.useEntropy(() => this.replayable.randomByte());
      this.database = { db, fingerprint: await catalogFingerprint(db) };
    }
    return this.database.db;
  }

  private connected(): Session {
    if (!this.session) throw new Error('No session is open.');
    return this.session;
  }
}

/** Loads only the model that is asked for, while PGlite starts. */
async function loadModel(options: SessionOptions): Promise<(db: Database) => Promise<Session>> {
  if (options.engine === 'greenplum') {
    const { openGreenplum } = await import('./greenplum/session');
    return (db) => openGreenplum(db, options);
  }
  const { openOracle } = await import('./oracle/session');
  return (db) => openOracle(db, options);
}
