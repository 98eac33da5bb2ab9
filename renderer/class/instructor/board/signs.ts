import type { BoardQuestion } from '../../../../lessons/class/board';
import type { CellStatus } from '../../../../lessons/class/sheet';
import { t } from './messages';

/** Each state has a sign of its own, so that colour is never the only signal. */
export const signs = (): Record<CellStatus, { sign: string; name: string }> => ({
  solved: { sign: '✓', name: t('right') },
  hinted: { sign: t('sign of a hint'), name: t('right, with a hint') },
  missed: { sign: '≠', name: t('predicted otherwise') },
  tried: { sign: '✕', name: t('not solved') },
  revealed: { sign: t('sign of a revealed answer'), name: t('answer revealed') },
  endless: { sign: '∞', name: t('never ends') },
  ungraded: { sign: '!', name: t('could not be graded') },
  waiting: { sign: '…', name: t('being graded') },
  new: { sign: '·', name: t('no answer') },
});

export function questionLabel({ task, number, withdrawn }: BoardQuestion): string {
  if (task) return withdrawn ? t('Task {number}, withdrawn', { number }) : t('Task {number}', { number });
  return withdrawn ? t('Prediction {number}, withdrawn', { number }) : t('Prediction {number}', { number });
}
