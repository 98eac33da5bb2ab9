// A browser drops the keyboard's focus when its control is removed or disabled, and a screen reader loses its place.

/** The parts of a page that can hold the focus in a control's stead. */
const HOLDERS = 'section, article, dialog, main';

/** Hands such a focus to the part around the control, and back to the control if that is enabled again. */
export function keepFocus(): void {
  let control: HTMLElement | undefined;
  let holders: HTMLElement[] = [];
  let holding: HTMLElement | undefined;

  document.addEventListener('focusin', ({ target }) => {
    if (!(target instanceof HTMLElement) || target === holding) return;
    [control, holders, holding] = [target, [], undefined];
    for (let part = target.parentElement; part; part = part.parentElement)
      if (part.matches(HOLDERS)) holders.push(part);
  });

  new MutationObserver(() => {
    const { activeElement, body } = document;
    if (!control) return;
    if (control.isConnected && !control.matches(':disabled')) {
      if (activeElement === holding) control.focus({ preventScroll: true });
    } else if (activeElement === control || (activeElement === body && !holding?.isConnected)) {
      holding = holders.find((part) => part.isConnected);
      if (holding && !holding.hasAttribute('tabindex')) holding.tabIndex = -1;
      holding?.focus({ preventScroll: true });
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
