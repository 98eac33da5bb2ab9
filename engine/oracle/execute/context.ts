import type { Cell, Trace } from '../../trace/trace';
import type { DataType } from '../datatypes';
import type { Instance } from '../instance';
import { Translation, type Variables } from '../translate/translation';

/** Who runs a statement, and how they take its rows. */
export interface Context {
  instance: Instance;
  variables: Variables;
  /** Absent for a statement inside a PL/SQL block. */
  client?: { rowLimit: number; arraySize: number };
}

export interface Rows {
  columns: { name: string; type: DataType }[];
  rows: Cell[][];
}

export interface Outcome {
  /** What SQL*Plus says of a statement that is no query: `Table created.` */
  feedback?: string;
  /** Rows selected or changed. */
  count?: number;
  result?: Rows;
  trace?: Trace;
}

export function translationFor({ instance, variables, client }: Context): Translation {
  return new Translation(instance, variables, client === undefined);
}
