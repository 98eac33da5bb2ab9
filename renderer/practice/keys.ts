import { onBeforeUnmount } from 'vue';
import { isComposing } from '../composition';
import type { RoundState } from './round';

/** Enter keeps its own meaning on these. */
const CONTROLS = 'a, button:not([type=submit], [role=tab]), [role=button], [role=treeitem], select, summary';

/** Digits pick an option, Enter checks and goes on, and ? asks for the answer, wherever the focus is. */
export function useRoundKeys(round: RoundState, focusAnswer: () => void): void {
  function onKey(event: KeyboardEvent): void {
    const { turn } = round.view ?? {};
    if (!turn || event.ctrlKey || event.metaKey || event.altKey || isComposing(event) || event.defaultPrevented) return;
    const asking = turn.question && !turn.outcome && !round.busy;
    if (event.key === 'Enter') {
      if (event.target instanceof Element && event.target.closest(CONTROLS)) return;
      event.preventDefault();
      if (!event.repeat) void round.proceed();
    } else if (asking && event.key === '?') {
      event.preventDefault();
      if (!event.repeat) void round.giveUp();
    } else if (asking) {
      // On some layouts the digits' keys type other signs without Shift.
      const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
      if (digit === undefined) return;
      round.option = turn.question?.options[Number(digit) - 1]?.id ?? round.option;
      round.message = undefined;
      focusAnswer();
    }
  }
  window.addEventListener('keydown', onKey);
  onBeforeUnmount(() => window.removeEventListener('keydown', onKey));
}
