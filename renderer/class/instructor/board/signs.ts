import type { CellStatus } from '../../../../lessons/class/sheet';

/** Each state has a sign of its own, so that colour is never the only signal. */
export const SIGNS: Record<CellStatus, { sign: string; name: string }> = {
  solved: { sign: '✓', name: 'right' },
  hinted: { sign: '✓H', name: 'right, with a hint' },
  missed: { sign: '≠', name: 'predicted otherwise' },
  tried: { sign: '✕', name: 'not solved' },
  revealed: { sign: 'R', name: 'answer revealed' },
  endless: { sign: '∞', name: 'never ends' },
  ungraded: { sign: '!', name: 'could not be graded' },
  waiting: { sign: '…', name: 'being graded' },
  new: { sign: '·', name: 'no answer' },
};
