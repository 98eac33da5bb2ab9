// Errors and notices, as libpq lays them out.
import type { Notice } from '../../core/database';
import { displayWidth } from './table';

const EXCERPT_WIDTH = 60;
const KEPT_AFTER_CARET = 10;

interface Message extends Notice {
  where?: string;
  /** The statement, and the offset in it to point at. */
  source?: { text: string; offset: number };
}

export function formatMessage({ severity, message, source, detail, hint, where }: Message): string {
  const lines = [
    `${severity}:  ${message}`,
    source && pointAt(source.text, source.offset),
    detail && `DETAIL:  ${detail}`,
    hint && `HINT:  ${hint}`,
    where && `CONTEXT:  ${where}`,
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}

function pointAt(text: string, offset: number): string {
  const earlier = text.slice(0, offset).split(/\r\n|\r|\n/);
  const characters = (part = ''): string[] => [...part.replaceAll('\t', ' ')];
  const before = characters(earlier.at(-1)?.slice(-4 * EXCERPT_WIDTH));
  const after = characters(/^[^\r\n]*/.exec(text.slice(offset, offset + 4 * EXCERPT_WIDTH))?.[0]);
  const width = (part: string[]): number => displayWidth(part.join(''));

  let [opening, closing] = ['', ''];
  const roomAfter = Math.max(EXCERPT_WIDTH - width(before), KEPT_AFTER_CARET);
  for (; width(after) > roomAfter; closing = '...') after.pop();
  for (; width(before) + width(after) > EXCERPT_WIDTH; opening = '...') before.shift();
  const lead = `LINE ${earlier.length}: ${opening}${before.join('')}`;
  return `${lead}${after.join('')}${closing}\n${' '.repeat(displayWidth(lead))}^`;
}
