// Reads a page as someone would who knows no English, at the window's size.
import type { Page } from '@playwright/test';

/** Names that every language writes in Latin letters: products, plan nodes, keys and units. */
const NAMES = [
  ...['Segment Lab', 'Greenplum', 'Oracle', 'PostgreSQL', 'Postgres', 'PGlite', 'SQL\\*Plus', 'psql', 'English'],
  ...['(Explicit )?Redistribute', 'Broadcast', 'Gather', 'Motion', '(consistent|db block) gets?', 'physical reads?'],
  ...['Partition Selector', 'Rowid', 'direct path'],
  ...['optimizer = (on|off)', 'Ctrl', 'Enter', 'Shift', 'Esc', 'Tab', 'kB', 'ms', 'seg'],
  ...['never executed', 'spilling', 'double precision', 'timestamp with(out)? time zone'],
];

/** English phrases, and texts that are Latin alone. SQL, output and data are marked as such, and skipped. */
export function untranslatedText(page: Page): Promise<string[]> {
  return page.evaluate((names) => {
    const known = new RegExp(`(?<![A-Za-z])(${names.join('|')})(?![A-Za-z])`, 'g');
    const isSkipped = (element) => element.closest('pre, code, kbd, style, textarea, .cm-content, [translate=no]');
    const texts = [document.title];
    for (const element of document.body.querySelectorAll('*')) {
      if (isSkipped(element)) continue;
      for (const name of ['title', 'aria-label', 'placeholder', 'alt']) texts.push(element.getAttribute(name) ?? '');
      for (const side of ['::before', '::after'])
        texts.push(/^"(.*)"/.exec(getComputedStyle(element, side).content)?.[1] ?? '');
      for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.textContent);
    }
    const isEnglish = (text) => {
      const rest = text.replace(known, '§').replace(/\S*[\w][_./\\\d]\w\S*/g, '§');
      const isLatinAlone = !/[\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(rest);
      return (isLatinAlone ? /\b[A-Za-z][a-z]+\b/ : /\b([A-Za-z][a-z]+|\d+) [a-z]{2,}\b/).test(rest);
    };
    return [...new Set(texts.map((text) => text.trim().replace(/\s+/g, ' ')).filter(isEnglish))];
  }, NAMES);
}

/** Russian or Japanese text that a box hides, that spills out of its control, or that needs scrolling sideways. */
export function cutOffText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const SLACK = 2;
    const found = new Set<string>();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { currentNode: node } = walker;
      const parent = node.parentElement;
      if (!/[а-яё\u3040-\u9fff]/i.test(node.textContent) || !parent.checkVisibility({ visibilityProperty: true }))
        continue;
      // A plan line's key ends in an ellipsis in any language.
      if (parent.closest('pre, .cm-editor, .gist, .visually-hidden, .skip, option')) continue;
      const range = document.createRange();
      range.selectNodeContents(node);
      const text = range.getBoundingClientRect();
      let scrollsDown = false;
      for (let box = parent; box; box = box.parentElement) {
        const { overflowX, overflowY, position } = getComputedStyle(box);
        const { left, right, top, bottom } = box.getBoundingClientRect();
        const holds = overflowX !== 'visible' || box.matches('button, th, td, .button, html');
        const beside = holds && (text.right > right + SLACK || text.left < left - SLACK);
        const hides = !scrollsDown && /hidden|clip/.test(overflowY);
        const below = hides && (text.bottom > bottom + 2 * SLACK || text.top < top - 2 * SLACK);
        if (beside || below)
          found.add(`${node.textContent.trim().slice(0, 60)} (in ${box.localName}.${box.classList[0]})`);
        scrollsDown ||= /auto|scroll/.test(overflowY);
        if (beside || below || position === 'fixed') break;
      }
    }
    return [...found];
  });
}
