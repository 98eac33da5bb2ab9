import type { Interruption, RunNote } from '../trace/halts';
import type { Account } from './account';
import type { TransactionStatus } from './database';
import type { Inventory } from './inventory';
import type { OracleBug } from '../trace/oracle-bugs';
import type { OptimizerName } from '../trace/optimizers';
import type { StorageKind } from '../trace/scans';
import type { Cell, RowSample, Trace, WorkerRows } from '../trace/trace';

/** One statement or client command of a script. */
export interface Statement {
  /** What `execute` takes. A pasted transcript's prompts are blanked, so offsets still match the script's. */
  text: string;
  /** Offsets in the script, in UTF-16 units. */
  start: number;
  end: number;
  /** False for a last statement that lacks its terminator; a terminal then reads on. */
  complete: boolean;
}

interface ResultColumn {
  name: string;
  numeric: boolean;
}

export interface ResultTable {
  columns: ResultColumn[];
  /** At most `rowLimit` rows. */
  rows: Cell[][];
  rowCount: number;
}

export interface StatementError {
  /** `database`: the real product would say this too. `lab`: a limit or a fault of the model. */
  origin: 'database' | 'lab';
  /** A SQLSTATE, or an ORA- or SP2- code. */
  code?: string;
  message: string;
  /** Offset in the statement's text. */
  position?: number;
  /** Set when the lab cut the statement short. The message says the same, always in English. */
  interruption?: Interruption;
}

export interface Output {
  stream: 'stdout' | 'stderr';
  text: string;
}

export interface StatementResult {
  /** What psql or SQL*Plus would print, errors included. */
  output: Output[];
  /** `INSERT 0 8`, `Table created.` */
  tag?: string;
  table?: ResultTable;
  error?: StatementError;
  trace?: Trace;
  /** On request, for SQL that the database has taken. A client's command has none, unless it sends SQL. */
  account?: Account;
  /** False only if no later statement could tell that this one ran. */
  changed: boolean;
  /** Oracle: the bugs that are on after the statement, unless they are secret. */
  bugs?: OracleBug[];
  /** Oracle: what a terminal shows of an `@file` from now on, unless that is its output alone (SET ECHO, TERMOUT). */
  scriptsShow?: 'nothing' | 'commands';
  /** What the client should do next: `\q`, EXIT, ON_ERROR_STOP, `\i`, `@file`. */
  control?: { exit: number } | { include: string };
}

export interface ColumnInfo {
  name: string;
  type: string;
}

export interface Distribution {
  policy: 'hashed' | 'random' | 'replicated';
  keys: string[];
  rowsByWorker: WorkerRows[];
  /** Bytes of row data over all segments, copies included. */
  bytes: number;
  sample: RowSample;
}

export interface Compression {
  type: 'zlib' | 'zstd' | 'rle_type';
  level: number;
}

/** What the segments' files hold of a Greenplum table or partition, with all the partitions below it. */
export interface Stored {
  /** The table's name without its schema, as a plan has it. */
  relation: string;
  kind: StorageKind;
  compression?: Compression;
  /** As compressed, over all segments, copies included. Indexes and TOAST are not in it. */
  bytes: number;
}

export interface TableFiles extends Stored {
  /** Of those partitions, or that table, whose storage is by columns. */
  columns?: { name: string; bytes: number; compression?: Compression }[];
  indexes: { name: string; method: string; keys: string[] }[];
}

interface Edge {
  values: string[];
  inclusive: boolean;
}

export interface PartitionInfo extends Stored {
  /** What the partition was called where it was declared. */
  name?: string;
  bound:
    { kind: 'default' } | { kind: 'list'; values: (string | null)[][] } | { kind: 'range'; start?: Edge; end?: Edge };
  /** By the segment's number. */
  rows: number[];
  partitioning?: PartitioningInfo;
}

export interface PartitioningInfo {
  kind: 'range' | 'list' | 'hash';
  /** Empty if the key is an expression. The bounds then say nothing. */
  columns: string[];
  partitions: PartitionInfo[];
}

/** Neighbouring blocks in the same state. `empty` blocks are formatted but hold no row. */
export interface BlockRun {
  state: 'metadata' | 'data' | 'empty' | 'unused';
  blocks: number;
  rows: number;
}

export interface SegmentMap {
  /** `start` is the number of an extent's first block in the data file. */
  extents: { start: number; blocks: number; runs: BlockRun[] }[];
  /** Blocks below the high-water mark, counted from the segment's start, metadata included. */
  highWaterMark: number;
}

export interface IndexMap {
  name: string;
  keys: string[];
  unique: boolean;
  unusable: boolean;
  invisible: boolean;
  /** Absent while it is unusable or deferred. */
  tree?: {
    allocated: number;
    /** From the root down: each level's blocks in the order of their keys, by their numbers in the data file. */
    levels: number[][];
    /** The live entries of each leaf. */
    entries: number[];
    deleted: number;
  };
}

export interface TableInfo {
  name: string;
  kind: 'table' | 'view';
  columns: ColumnInfo[];
  /** Logical rows of a table: a replicated row counts once. */
  rows?: number;
  /** Greenplum tables. */
  distribution?: Distribution;
  stored?: TableFiles;
  /** Partitions are listed here, and not as tables. */
  partitioning?: PartitioningInfo;
  /** Oracle tables; null while the segment is deferred. */
  segment?: SegmentMap | null;
  indexes?: IndexMap[];
}

export interface ExecuteOptions {
  /** Greenplum: plans this statement as if the session's `optimizer` said so. */
  optimizer?: OptimizerName;
  rowLimit: number;
  /** Greenplum: rolls the statement back afterwards, so that a write can be tried again under another plan. */
  undone?: boolean;
  /** Asks for the result's `account`. */
  account?: boolean;
}

export interface SessionStatus {
  transaction: TransactionStatus;
  /** Quitting would commit the transaction, and not roll it back. */
  commitsOnQuit?: boolean;
  /** `statement_timeout`, in milliseconds. Only another thread can keep that time. */
  timeout?: number;
  /** Greenplum: what `optimizer` is set to. */
  optimizer?: OptimizerName;
  /** Oracle: the bugs that are on, unless they are secret. */
  bugs?: OracleBug[];
  /** On disk: the client's and the session's settings, for a new session to take over after a crash. */
  settings?: unknown;
}

/** A client connected to a model database: psql for Greenplum, SQL*Plus for Oracle. */
export interface Session {
  /** Never fails and changes nothing: text that makes no sense becomes a statement that gets an error. */
  split(script: string): Statement[];
  /** Reports mistakes in the result. Throws only Cancelled, and EngineFailure, after which the session is gone. */
  execute(statement: string, options: ExecuteOptions): Promise<StatementResult>;
  status(): Promise<SessionStatus>;
  /** The learner's tables and views. Leaves no trace in the session, not even in its statistics. */
  inspect(): Promise<TableInfo[]>;
  /** Leaves no trace either. */
  inventory(): Promise<Inventory>;
  /** Forgets what should not outlast a workbench's run, and says so if there was any. */
  endScript?(): RunNote | undefined;
  /** Spreads the tables over another number of segments. */
  resize?(segments: number): Promise<void>;
  /** Ends the transaction as the client does when it is left. */
  quit(): Promise<void>;
}
