import type { RunView } from '../../electron/host/run-view';
import { language } from '../../engine/trace/language/language';
import { interruptionText } from '../../engine/trace/wording/halts';
import { t } from './messages';

/** A transcript is in English. In another language, a line under each error of the lab's own says that it is one. */
export function labRemarks({ statements, interrupted }: RunView): (string | undefined)[] {
  if (language() === 'en') return [];
  return statements.map(({ error }, at) => {
    if (error?.origin !== 'lab') return undefined;
    if (error.interruption) return t('The lab says: {what}.', { what: interruptionText(error.interruption) });
    // Only the loss of a real server ends a run like this, and that is no limit of the lab.
    if (interrupted === 'failed' && at === statements.length - 1) return undefined;
    return t('This is a limit of the lab, not an error of the database.');
  });
}
