// Nobody in the room can scroll. So the workbench shrinks until it fits, and what is still too long is turned like a page.

/** Any smaller, and the back row could not read it. */
const LEAST_ZOOM = 0.72;
const ZOOM_STEP = 0.04;
/** A pane's own padding may be out of sight. */
const SLACK_PIXELS = 8;
/** The share of its height by which a pane is turned. */
const PAGE_TURN = 0.8;
/** A result of hundreds of rows is not worth a press for each page. */
const MOST_PAGES = 4;

const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);

function overflowing(within: HTMLElement): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>('*')].filter(
    (pane) =>
      Math.max(pane.scrollHeight - pane.clientHeight, pane.scrollWidth - pane.clientWidth) > SLACK_PIXELS &&
      getComputedStyle(pane).overflow === 'auto',
  );
}

/** Never enlarges, so that the type does not jump about under a typing hand. */
export function shrinkToFit(workbench: HTMLElement): void {
  let zoom = Number(workbench.style.zoom || 1);
  while (zoom > LEAST_ZOOM && overflowing(workbench).length > 0) {
    zoom = Math.max(LEAST_ZOOM, zoom - ZOOM_STEP);
    workbench.style.zoom = String(zoom);
  }
}

/** Finds the largest size that fits. The editor and the pictures lay themselves out a frame after their room changes. */
export async function fit(workbench: HTMLElement): Promise<void> {
  workbench.style.zoom = '';
  for (let pass = 0; pass < 2; pass++) {
    await nextFrame();
    await nextFrame();
    shrinkToFit(workbench);
  }
}

/** The lesson's text is always read to its end. */
export function isWorthTurning(pane: HTMLElement): boolean {
  return pane.tagName === 'ARTICLE' || pane.scrollHeight <= MOST_PAGES * pane.clientHeight;
}

/** The first pane that has more below. */
export function unreadPane(slide: HTMLElement): HTMLElement | undefined {
  return overflowing(slide).find(
    (pane) => pane.scrollHeight - pane.scrollTop - pane.clientHeight > SLACK_PIXELS && isWorthTurning(pane),
  );
}

export function turn(pane: HTMLElement): void {
  pane.scrollBy(0, pane.clientHeight * PAGE_TURN);
}
