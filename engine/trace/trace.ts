// The trace is plain data. EXPLAIN ANALYZE, the V$ views, the pictures and the graders all read it.
import type { Gap } from './gaps';
import type { Alternative, Fallback, MotionReason, Unsafe } from './greenplum-reasons';
import type { Declined, OptimizerName } from './optimizers';
import type { PlanNote, QueueReason } from './oracle-reasons';
import type { Scan } from './scans';
import type { NodeTime } from './times';

export type EngineName = 'greenplum' | 'oracle';

/** A Greenplum segment or an Oracle PX server, counted from 0; -1 is the coordinator. */
export type WorkerId = number;

export interface Worker {
  id: WorkerId;
  /** As the database calls it: `seg0`, `coordinator`, `P000`, `QC`. */
  name: string;
}

/** A value as the database prints it. */
export type Cell = string | null;

export interface WorkerRows {
  worker: WorkerId;
  rows: number;
}

/** The first rows of a stream, each with the worker that holds it. */
export interface RowSample {
  columns: string[];
  rows: { worker: WorkerId; cells: Cell[] }[];
}

/** One cell of an exchange's sender × receiver matrix. Rows that stay in place have sender = receiver. */
export interface Flow {
  sender: WorkerId;
  receiver: WorkerId;
  rows: number;
  bytes: number;
}

export interface ExchangeSample {
  columns: string[];
  /** One entry per delivery, so a broadcast row appears once for each receiver. */
  rows: { sender: WorkerId; receiver: WorkerId; cells: Cell[] }[];
}

export type ExchangeKind = 'hash' | 'broadcast' | 'round-robin' | 'range' | 'explicit' | 'gather';

/** A Greenplum Motion or an Oracle PX table queue. */
export interface Exchange {
  kind: ExchangeKind;
  /** Hash, range or merge keys, as EXPLAIN prints them. */
  keys: string[];
  senders: number;
  receivers: number;
  /** Why the rows could not stay where they were. */
  reason?: MotionReason | QueueReason;
  /** Present only when the lab ran the plan. Empty cells are left out. */
  flows?: Flow[];
  sample?: ExchangeSample;
}

export interface Estimate {
  /** Over all workers, copies included. */
  rows: number;
  /** As Greenplum's text EXPLAIN prints it. */
  rowsPerWorker: number;
  /** Bytes per row; 0 for Oracle. */
  width: number;
  /** Oracle: of the node and all below it. */
  cost?: number;
}

export interface Actual {
  /** Rows that the busiest worker produced: all that a real Greenplum plan reports. */
  busiestRows: number;
  /** Every worker that ran the node, idle ones too. Absent when the source gives no such figures. */
  rowsByWorker?: WorkerRows[];
  executions: number;
  /** Memory of a hash table or sort, on the worker that needed most. */
  memoryBytes?: number;
  spilled?: boolean;
  blocksRead?: number;
  /** An Oracle index scan, or a table access by ROWID: the blocks that it got, by their numbers in the data file. */
  visited?: [first: number, count: number][];
  /** A Greenplum scan: stored bytes, as they are compressed, over all segments. */
  bytesRead?: number;
  /** Only a real server's plan has times. */
  time?: NodeTime;
  /** Given for scans and joins, so that a picture can show rows before and after they meet. */
  sample?: RowSample;
}

export type NodeKind =
  'scan' | 'join' | 'hash' | 'aggregate' | 'window' | 'sort' | 'limit' | 'append' | 'exchange' | 'write' | 'other';

export interface Join {
  method: 'hash' | 'merge' | 'nested-loop';
  /**
   * By the order of the node's inputs: `left` keeps every row of the first, and `right` of the second.
   * `semi` and `anti` give rows of the first, and their `right-` forms rows of the second.
   */
  type: 'inner' | 'left' | 'right' | 'full' | 'semi' | 'anti' | 'right-semi' | 'right-anti';
  /** The equalities that it matches rows by, as EXPLAIN prints each side. */
  keys: [firstInput: string, secondInput: string][];
  /** The lab's Greenplum: it tests each pair that it makes by a condition, and drops some. */
  filtered?: boolean;
}

export interface Write {
  action: 'insert' | 'update' | 'delete' | 'merge';
  /** The table that is written. A real Greenplum's plan does not always name it. */
  target?: string;
  /** Oracle: the rows go above the high-water mark, past the buffer cache. */
  direct?: boolean;
  /** Oracle: the table had no segment when the statement was planned. */
  deferred?: boolean;
}

/** What a node of the kind `other` does. */
export type Role = 'result' | 'materialize' | 'split' | 'fallback' | 'partition-selector' | OracleRole;

/** `statement` is a plan's top line, which only reports how many rows were selected or changed. */
type OracleRole =
  | 'statement'
  | 'px-coordinator'
  | 'px-receive'
  | 'px-block-iterator'
  | 'filter'
  | 'view'
  | 'rownum'
  | 'sequence'
  | 'connect-by'
  | 'in-list';

/** A line under a node, such as `Hash Cond` or `Filter`. */
export interface Detail {
  name: string;
  value: string;
  /** `filter` drops some of the node's own rows. `match` is any other key or condition that it works by. */
  use?: 'filter' | 'match';
  /** The reader of real plans added this line, to say why the printed figure in `value` is not the one shown. */
  remark?: { code: 'mean-per-loop' } | { code: 'rescaled'; workers: number };
}

export interface PlanNode {
  /** Position in the printed plan, from 0. */
  id: number;
  kind: NodeKind;
  /** The operation as the database prints it: `Redistribute Motion 3:3`. It is for showing, and never for deciding. */
  label: string;
  /** The table that is read or written, or the name of a table queue. */
  relation?: string;
  alias?: string;
  join?: Join;
  scan?: Scan;
  /** A real GPORCA scan, which counts its partitions and names none. Only a run shows how many a join chose. */
  partitionCount?: { read?: number; total?: number; byJoin: boolean };
  /** A real planner's scan of one partition, with the nodes between it and its Append: the table, or its alias. */
  partitionOf?: string;
  /** On a Shared Scan: the same number on every reader of one result. */
  share?: number;
  write?: Write;
  aggregate?: { method: 'plain' | 'sorted' | 'hashed' };
  role?: Role;
  details: Detail[];
  /** The Greenplum slice or the Oracle server set that runs the node. An exchange belongs to its senders. */
  slice?: number;
  /** Every worker holds the same rows here (a replicated table, a broadcast's output), so totals count copies. */
  copied?: boolean;
  /** Set on the top node of a subquery's plan, which is no input of its parent: `InitPlan 1 (returns $0)`. */
  subplan?: string;
  estimate?: Estimate;
  /** On an exchange, the rows received. */
  actual?: Actual;
  exchange?: Exchange;
  alternatives?: Alternative[];
  children: PlanNode[];
}

/** One thing that an Oracle statement did. */
export type Deed = { object?: string; blocks?: number; rows?: number } & (
  | { kind: 'scan'; starts: number; reach: 'no-segment' | 'end' | 'early-stop' }
  | { kind: 'index-scan'; starts: number }
  | { kind: 'rowid-access' }
  /** Its `blocks` are those that a fetch call had to get again. */
  | { kind: 'fetch'; firstOnly?: boolean }
  | { kind: 'write'; action: Write['action']; direct: boolean }
  | { kind: 'create-segment' | 'restart' | 'nextval' }
);

/** `execution` says which execution of the statement it belongs to, from 1. */
export type TimelineEvent = Deed & { execution: number };

export interface Trace {
  engine: EngineName;
  /** False for a plan that was only explained. */
  executed: boolean;
  workers: Worker[];
  root: PlanNode;
  /** The lab's Greenplum: the optimizer that made the plan. */
  optimizer?: OptimizerName;
  /** Set when GPORCA was on, and fell back to the Postgres planner. */
  declined?: Declined;
  /** Set when a motion hint decided a join. */
  hinted?: boolean;
  /** Set when a forced plan can lose or repeat rows. Shown wherever the result is. */
  unsafe?: Unsafe;
  /** Set when the lab could not distribute part of the statement and finished it on the coordinator. */
  fallback?: Fallback;
  /** As a real server printed them. */
  planningMs?: number;
  executionMs?: number;
  /** Set when a part of a real server's plan is missing. */
  cutOff?: Gap;
  /** Oracle: what the optimizer did, and where the lab's ends. */
  notes?: PlanNote[];
  timeline?: TimelineEvent[];
  /** What the statement added to each Oracle session statistic, by its V$STATNAME name. */
  statistics?: Record<string, number>;
}

export const COORDINATOR: WorkerId = -1;
