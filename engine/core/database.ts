import { protocol, type PGlite } from '@electric-sql/pglite';
import { cancellable, throwIfCancelled, type CancelLine } from './cancellation';
import { EngineFailure, SqlError } from './errors';
import { ExecutorHooks } from './executor-hooks';
import { installMemoizeHook } from './memoize-hook';
import { startPostgres, type Disk } from './postgres';
import { MessageReader, readColumns, readFields, readRow, type ResultColumn } from './wire';
import type { Cell } from '../trace/trace';

export interface Notice {
  severity: string;
  message: string;
  detail?: string;
  hint?: string;
}

export interface QueryResult {
  /** Absent when the statement returns no rows by nature. */
  columns?: ResultColumn[];
  /** Values in PostgreSQL's text form. */
  rows: Cell[][];
  rowCount: number;
  tag: string;
  /** What COPY ... TO STDOUT wrote. */
  copied?: string;
}

export interface QueryOptions {
  /** Later rows are counted and dropped. */
  rowLimit?: number;
  onNotice?: (notice: Notice) => void;
  /** The content of the file `/dev/blob`, for COPY. */
  blob?: string;
  /** Stop and `statement_timeout` may end it. The caller must be ready for that, as for any error. */
  cancellable?: boolean;
}

export type TransactionStatus = 'idle' | 'open' | 'failed';

const MESSAGES = {
  columns: 'T',
  row: 'D',
  copied: 'd',
  complete: 'C',
  empty: 'I',
  notice: 'N',
  error: 'E',
  ready: 'Z',
};
const TRANSACTION_STATUS: Record<string, TransactionStatus> = { I: 'idle', T: 'open', E: 'failed' };

/** A notice with this message is a question to the host. Its answer is in the file by the time that SQL goes on. */
export const QUESTION = 'lab question';
export const ANSWER_FILE = '/tmp/lab_answer';

type Relay = (sql: string) => Promise<QueryResult[]>;

interface DeviceFiles {
  writeFile(path: string, content: string): void;
  unlink(path: string): void;
  createDevice(folder: string, name: string, readByte: () => number): void;
}

/** One PGlite instance. It sees no host file outside its own folder, and speaks the simple query protocol, as psql does. */
export class Database {
  transaction: TransactionStatus = 'idle';
  readonly hooks: ExecutorHooks;
  answer?: (question: string) => string;
  /** While a statement waits for an answer, this takes the queries. */
  relay?: Relay;

  private constructor(
    private readonly pglite: PGlite,
    readonly cancelLine: CancelLine,
    /** False for a database that was on disk already. */
    readonly isNew: boolean,
    readonly disk?: Disk,
  ) {
    this.hooks = new ExecutorHooks(pglite.Module);
  }

  /** `image` is a data directory from `image()`; starting from one saves running initdb. */
  static async open(image?: Blob, disk?: Disk): Promise<Database> {
    const { pglite, line } = await startPostgres(image, disk);
    return new Database(pglite, line, !disk || image !== undefined, disk);
  }

  /** Runs one or more statements and returns the last one's result. */
  async query(sql: string, options: QueryOptions = {}): Promise<QueryResult> {
    const last = (await this.queryEach(sql, options)).at(-1);
    if (!last) throw new EngineFailure('the engine returned no result');
    return last;
  }

  /** Runs one or more statements in one round trip. */
  queryEach(sql: string, options: QueryOptions = {}): Promise<QueryResult[]> {
    if (this.relay) return this.relay(sql);
    return options.cancellable ? cancellable(this.cancelLine, () => this.send(sql, options)) : this.send(sql, options);
  }

  /** For long work outside PostgreSQL. */
  throwIfCancelled(): void {
    throwIfCancelled(this.cancelLine);
  }

  private async send(sql: string, options: QueryOptions): Promise<QueryResult[]> {
    const onNotice = (notice: Notice): void => {
      if (notice.message !== QUESTION || !this.answer) options.onNotice?.(notice);
      else this.files.writeFile(ANSWER_FILE, this.answer(notice.detail ?? ''));
    };
    const reply = new Reply({ ...options, onNotice });
    const reader = new MessageReader((kind, body) => reply.accept(kind, body));
    try {
      if (options.blob !== undefined) await this.pglite._handleBlob(new Blob([options.blob]));
      const run = (): Promise<void> =>
        this.pglite.execProtocolRawStream(protocol.serialize.query(sql), {
          syncToFs: false,
          onRawData: (data) => reader.read(data),
        });
      // An answer may have to settle promises, which cannot be done from inside the callback of one.
      await (this.hooks.watching ? new Promise((resolve) => setImmediate(() => resolve(run()))) : run());
    } catch (cause) {
      throw new EngineFailure(`the engine crashed (${cause instanceof Error ? cause.message : 'no reason given'})`);
    } finally {
      if (options.blob !== undefined) await this.pglite._cleanupBlob();
    }
    // After some faults PGlite answers every query with no rows and no error.
    if (!reply.status || (!reply.error && reply.results.length === 0)) {
      throw new EngineFailure('the engine stopped answering');
    }
    this.transaction = reply.status;
    if (reply.error) throw reply.error;
    return reply.results;
  }

  /** The rows of a query as objects with JSON's types. The caller vouches for their shape. */
  async records<Row>(select: string): Promise<Row[]> {
    const { rows } = await this.query(`SELECT pg_catalog.to_json(r) FROM (${select}\n) r`);
    return rows.map(([json]) => JSON.parse(json ?? 'null') as Row);
  }

  /** Runs `work` and undoes whatever it did, inside or outside the learner's transaction. */
  async undoing<Result>(work: () => Promise<Result>): Promise<Result> {
    const nested = this.transaction !== 'idle';
    await this.query(nested ? 'SAVEPOINT lab_undo' : 'BEGIN');
    try {
      return await work();
    } finally {
      await this.query(nested ? 'ROLLBACK TO lab_undo; RELEASE lab_undo' : 'ROLLBACK');
    }
  }

  /** Feeds `/dev/urandom`, which gen_random_uuid() reads, from a source of our own. */
  useEntropy(readByte: () => number): void {
    this.files.unlink('/dev/urandom');
    this.files.createDevice('/dev', 'urandom', readByte);
  }

  allowMemoize(): void {
    installMemoizeHook(this.pglite.Module);
  }

  private get files(): DeviceFiles {
    return (this.pglite.Module as unknown as { FS: DeviceFiles }).FS;
  }

  image(): Promise<Blob> {
    return this.pglite.dumpDataDir('gzip');
  }

  close(): Promise<void> {
    return this.pglite.close();
  }
}

/** Collects the backend's messages for one query. */
class Reply {
  readonly results: QueryResult[] = [];
  error?: SqlError;
  status?: TransactionStatus;
  private current: Omit<QueryResult, 'tag'> = { rows: [], rowCount: 0 };

  constructor(private readonly options: QueryOptions) {}

  accept(kind: string, body: Buffer): void {
    switch (kind) {
      case MESSAGES.columns:
        this.current.columns = readColumns(body);
        break;
      case MESSAGES.row:
        if (this.current.rowCount++ < (this.options.rowLimit ?? Infinity)) this.current.rows.push(readRow(body));
        break;
      case MESSAGES.copied:
        this.current.copied = (this.current.copied ?? '') + body.toString();
        break;
      case MESSAGES.complete:
      case MESSAGES.empty:
        this.results.push({ ...this.current, tag: body.toString().slice(0, -1) });
        this.current = { rows: [], rowCount: 0 };
        break;
      case MESSAGES.notice: {
        const { S: severity = 'NOTICE', M: message = '', D: detail, H: hint } = readFields(body);
        this.options.onNotice?.({ severity, message, detail, hint });
        break;
      }
      case MESSAGES.error:
        this.error = toSqlError(body);
        break;
      case MESSAGES.ready:
        this.status = TRANSACTION_STATUS[body.toString()];
        break;
      default:
    }
  }
}

function toSqlError(body: Buffer): SqlError {
  const { C: code = 'XX000', M: message = '', P: at, ...fields } = readFields(body);
  const { D: detail, H: hint, W: where, t: table, c: column, n: constraint } = fields;
  const position = at === undefined ? undefined : Number(at);
  return new SqlError(code, message, { position, detail, hint, where, table, column, constraint });
}
