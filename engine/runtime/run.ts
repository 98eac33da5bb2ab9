// What came of a script.
import type { TransactionStatus } from '../core/database';
import type { Statement, StatementResult, TableInfo } from '../core/session';
import type { Change } from '../trace/changes';
import type { Interruption, RunNote } from '../trace/halts';
import type { OptimizerName } from '../trace/optimizers';
import type { Trace } from '../trace/trace';

export type RanStatement = Statement & StatementResult & { changes?: Change[] };

export interface Run {
  statements: RanStatement[];
  /** The rest of a script that ended early. */
  skipped?: Statement[];
  /** Set when the lab cut the script short. The last statement's error says why. */
  interrupted?: 'stopped' | 'failed';
  note?: RunNote;
  /** After the script. */
  tables?: TableInfo[];
  /** On request, how the script's end differs from its start. Absent if that cannot be seen. */
  changes?: Change[];
  transaction?: TransactionStatus;
  /** Greenplum: what the session is set to after the script. */
  optimizer?: OptimizerName;
}

/** The trace of the last statement that has one. */
export function lastTrace({ statements }: Run): Trace | undefined {
  return statements.findLast(({ trace }) => trace)?.trace;
}

export function labError(message: string, interruption?: Interruption): StatementResult {
  return {
    output: [{ stream: 'stderr', text: `LAB ERROR:  ${message}\n` }],
    error: { origin: 'lab', message, ...(interruption && { interruption }) },
    changed: false,
  };
}
