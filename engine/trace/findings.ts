// What is worth investigating in a plan, as data. engine/plans/findings has the rules, and wording/findings the words.
import type { NodeName, Tables, Volume } from './mentions';
import type { WorkerRows } from './trace';

export interface LargeStream {
  code: 'large-stream';
  motion: NodeName;
  route: 'gather' | 'broadcast' | 'redistribute';
  receivers: number;
  volume: Volume;
  tables?: Tables;
}

export interface Misestimate {
  code: 'misestimate';
  node: NodeName;
  /** Of the estimate. */
  direction: 'low' | 'high';
  segments: number;
  estimatedRowsPerSegment: number;
  busiestRows: number;
  /** Over all segments, if the plan shows that. */
  total?: { estimatedRows: number; actualRows: number };
  /** Had all the rows been on the busiest segment, the estimate would be about right. */
  mayBeSkew: boolean;
  /** The Motion above that was chosen on this estimate. */
  motion?: NodeName;
  ofFunction: boolean;
  tables?: Tables;
}

/** What put the rows where they are. */
export type SkewSource = { code: 'keys'; keys: string[] } | { code: 'table'; table: string } | { code: 'matches' };

export interface Skew {
  code: 'skew';
  node: NodeName;
  afterMotion: boolean;
  segments: number;
  busiestRows: number;
  totalRows: number;
  /** If not, `totalRows` is the most and `factor` the least that the plan allows. */
  exact: boolean;
  factor: number;
  /** The first few, busiest first. */
  bySegment?: WorkerRows[];
  source: SkewSource;
}

/** A whole table's busiest segment is far above its statistics, and the plan does not show the others. */
export interface SuspectedSkew {
  code: 'suspected-skew';
  node: NodeName;
  segments: number;
  busiestRows: number;
  estimatedRowsPerSegment: number;
  source: SkewSource;
}

export interface RepeatedTransfer {
  /** `twins` have identical branches. In a `relay`, each Motion moves on what the one before delivered. */
  code: 'twins' | 'relay';
  motions: NodeName[];
  /** Of the first Motion. */
  volume?: Volume;
  tables?: Tables;
}

export interface Spill {
  code: 'spill';
  node: NodeName;
  segments: number;
  /** What the node took in, on the busiest segment. */
  rows?: number;
  usedBytes?: number;
  wantedBytes?: number;
  /** The line of the plan that tells. */
  printed?: string;
}

/** What a rule sees. */
export type Observation = (LargeStream | Misestimate | Skew | SuspectedSkew | RepeatedTransfer | Spill) & {
  /** The plan nodes that it is about; the first is where to look. */
  nodes: number[];
};

export type FindingKind = 'large-stream' | 'misestimate' | 'skew' | 'repeated-transfer' | 'spill';

/** A reason to look closer. It is no verdict: a plan with a finding may still be the best there is. */
export type Finding = Observation & { kind: FindingKind; lesson: string };
