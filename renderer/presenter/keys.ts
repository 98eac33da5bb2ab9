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

const TEXT_FIELD = ':read-write';
/** Laid out from left to right, so that anyone expects the arrows to move along them. */
const ROW_CONTROL = 'td [type=radio], [type=range]';

/** A control that was clicked only happens to have the focus. One that was reached with Tab is being operated. */
function hasUseFor(control: Element, key: string, tabbed: boolean): boolean {
  if (control.matches(TEXT_FIELD)) return true;
  if (key === ' ')
    return (
      tabbed && control.matches('button, [role=button], summary, select, [type=radio]:not(:checked), [type=checkbox]')
    );
  if (!key.startsWith('Arrow')) return false;
  return control.matches(ROW_CONTROL) || (tabbed && control.matches('[type=radio], [role=tab], select'));
}

/** On a layout with other letters, such as the Russian, a key counts as the Latin one in its place. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  if (!/(?!\p{sc=Latin})\p{L}/u.test(key)) return key.toLowerCase();
  return code === 'Period' ? '.' : (/^Key(.)$/.exec(code)?.[1]?.toLowerCase() ?? key);
}

/** The clicker works wherever the focus is. Other keys are left to a control that has a use for them. */
export function useKeys(obey: (command: Command) => void, others: Record<string, () => unknown> = {}): void {
  let tabbed = false;

  function onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const target = event.target instanceof HTMLElement ? event.target : document.body;
    const key = keyOf(event);
    tabbed ||= key === 'Tab';
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest('dialog')) return;
    const command = CLICKER[key] ?? KEYBOARD[key];
    if (!(command ?? others[key]) || (!CLICKER[key] && hasUseFor(target, key, tabbed))) return;
    event.preventDefault();
    event.stopPropagation();
    // A held button must not race through an answer.
    if (event.repeat) return;
    if (command) obey(command);
    else others[key]?.();
  }

  /** Takes the keys back from a field or the editor, unless that has something to close. */
  function onEscape({ key, target, defaultPrevented, isComposing }: KeyboardEvent): void {
    if (key !== 'Escape' || defaultPrevented || isComposing) return;
    if (target instanceof HTMLElement && target.matches(TEXT_FIELD)) target.blur();
  }

  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener('keydown', onKey, { capture: true, signal });
  window.addEventListener('keydown', onEscape, { signal });
  window.addEventListener('pointerdown', () => (tabbed = false), { capture: true, signal });
  onScopeDispose(() => listening.abort());
}
