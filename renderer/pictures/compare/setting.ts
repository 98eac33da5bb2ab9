import type { OracleBug } from '../../../engine/trace/oracle-bugs';
import type { Trace } from '../../../engine/trace/trace';
import { listed } from '../../../engine/trace/wording/lists';
import { counted, plural } from '../../../engine/trace/wording/numbers';
import { OPTIMIZER_NAMES } from '../../../engine/trace/wording/optimizers';

export interface ComparedRun {
  number: number;
  label: string;
  trace: Trace;
  /** Absent when they are secret. */
  bugs?: OracleBug[];
}

/** How the model was set for a run, which its SQL does not tell. */
export function settingOf({ trace, bugs }: ComparedRun): string {
  if (trace.engine !== 'oracle') {
    const segments = counted(trace.workers.filter(({ id }) => id >= 0).length, 'segment');
    return trace.optimizer ? `${segments}, ${OPTIMIZER_NAMES[trace.optimizer]}` : segments;
  }
  if (!bugs) return 'bugs switched in secret';
  return bugs.length === 0 ? 'no bug on' : `${plural(bugs.length, 'bug')} ${listed(bugs)} on`;
}
