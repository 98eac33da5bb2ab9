import type { Statement } from '../../core/session';
import { kindAt } from './lines';
import { cleanTranscript } from './transcript';

const GAP = /[\s;]+|--.*|\/\*[^]*?\*\//y;
const SLASH_LINE = /(?<=\n)[ \t]*\/[ \t]*(?=\r?\n|$)/g;
/** As in SQL*Plus, a semicolon at the end of a line ends a statement even inside quotes. */
const SQL_PIECE = new RegExp(
  [
    String.raw`\b[qQ]'(?:\[.{0,400}?\]|\{.{0,400}?\}|\(.{0,400}?\)|<.{0,400}?>|!.{0,400}?!)'`,
    String.raw`'[^';]*(?:;(?![ \t]*(?:\r?\n|$))[^';]*)*'?`,
    String.raw`"[^"\n]{0,200}"`,
    String.raw`--.*`,
    String.raw`/\*[^]*?(?:\*/|$)`,
    `(?<end>;|${SLASH_LINE.source})`,
  ].join('|'),
  'g',
);
/** A hyphen at the end of a line continues a command. */
const COMMAND_END = /(?<!\s-\r?)\r?\n/g;

function search(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** Where the statement that starts at `start` ends; undefined if it has no terminator. */
function endOf(text: string, start: number): number | undefined {
  if (text.startsWith('/*', start)) return undefined;
  const kind = kindAt(text, start);
  if (kind === 'command')
    return search(COMMAND_END, text, start)?.index ?? (/\s-\s*$/.test(text.slice(-20)) ? undefined : text.length);
  if (kind === 'block') return search(SLASH_LINE, text, start) ? SLASH_LINE.lastIndex : undefined;
  for (let piece = search(SQL_PIECE, text, start); piece; piece = SQL_PIECE.exec(text)) {
    if (piece.groups?.end) return SQL_PIECE.lastIndex;
  }
  return undefined;
}

export function split(script: string): Statement[] {
  const { text: cleaned, prompts } = cleanTranscript(script.replace(/\r(?!\n)/g, '\n'));
  const statements: Statement[] = [];
  [0, ...prompts].forEach((base, index) => {
    const part = cleaned.slice(base, prompts[index]);
    for (let start = 0; start < part.length;) {
      if (search(GAP, part, start)) {
        start = GAP.lastIndex;
        continue;
      }
      const end = endOf(part, start);
      const text = part.slice(start, end).trimEnd();
      statements.push({
        text,
        start: base + start,
        end: base + start + text.length,
        complete: end !== undefined || index < prompts.length,
      });
      start = end ?? part.length;
    }
  });
  return statements;
}
