import { onScopeDispose } from 'vue';
import type { Command } from './channel';

/** Clickers send Page Down, Page Up, and a full stop or B to blank the screen. */
const CLICKER: Record<string, Command> = { PageDown: 'forward', PageUp: 'back' };
const KEYBOARD: Record<string, Command> = {
  ArrowRight: 'forward',
  ' ': 'forward',
  ArrowLeft: 'back',
  s: 'skip',
  h: 'hint',
  b: 'blank',
  '.': 'blank',
};

/** The clicker works wherever the focus is. Other keys are left to a control that has a use for them. */
export function useKeys(obey: (command: Command) => void, others: Record<string, () => unknown> = {}): void {
  function onKey(event: KeyboardEvent): void {
    const clicked = CLICKER[event.key];
    const target = event.target instanceof Element ? event.target : document.body;
    const early = event.eventPhase === Event.CAPTURING_PHASE;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest('dialog') || early !== Boolean(clicked))
      return;
    const typing = target.closest('input:not([type=radio]), select, [contenteditable]');
    const taken = event.defaultPrevented || typing || (event.key === ' ' && target.closest('button, input, summary'));
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command = clicked ?? KEYBOARD[key];
    if ((taken && !clicked) || !(command ?? others[key])) return;
    event.preventDefault();
    event.stopPropagation();
    // A held button must not race through an answer.
    if (event.repeat) return;
    if (command) obey(command);
    else others[key]?.();
  }

  const listening = new AbortController();
  for (const capture of [true, false]) window.addEventListener('keydown', onKey, { capture, signal: listening.signal });
  onScopeDispose(() => listening.abort());
}
