import type { OracleBug } from '../../../engine/trace/oracle-bugs';
import type { Trace } from '../../../engine/trace/trace';
import { inSeries, listed } from '../../../engine/trace/wording/lists';
import { OPTIMIZER_NAMES } from '../../../engine/trace/wording/optimizers';
import { segmentCount } from '../words';
import { t } from './messages';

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
    const segments = trace.workers.filter(({ id }) => id >= 0).length;
    return inSeries(segmentCount(segments), trace.optimizer && OPTIMIZER_NAMES[trace.optimizer]);
  }
  if (!bugs) return t('bugs switched in secret');
  return bugs.length === 0
    ? t('no bug on')
    : t('{several, select, true {bugs} other {bug}} {bugs} on', {
        several: String(bugs.length > 1),
        bugs: listed(bugs),
      });
}
