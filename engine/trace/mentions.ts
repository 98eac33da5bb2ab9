// What findings and notes mention of a plan. They carry it along, so that they can be worded without their trace.

/** A node, as the plan prints it. A Motion is known by its slice, and any other node by its relation. */
export interface NodeName {
  label: string;
  slice?: number;
  relation?: string;
}

/** The tables that a stream's rows come from: a few by name, and how many more there are. */
export interface Tables {
  names: string[];
  more: number;
}

/** What a Motion delivers, copies included. */
export interface Volume {
  rows: number;
  bytes: number;
  /** `counted`: the rows are known. `at-most`: only the busiest segment's are. `estimated`: the plan did not run. */
  basis: 'counted' | 'at-most' | 'estimated';
  /** How many times each row is delivered: more than once only by a Broadcast. */
  copies: number;
}
