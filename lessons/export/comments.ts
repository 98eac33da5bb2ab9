// Whatever a text holds, it stays a comment: every line gets its own `--`.
import { displayWidth } from '../../engine/greenplum/psql/table';

/** In a terminal's columns, of which a Japanese character takes two. */
const WIDTH = 100;
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\uFF01-\uFF60]`;
/** Japanese breaks beside any of its characters, but not after an opening bracket or before a sign that clings. */
const BREAK = String.raw`(?<![(<「『（［])(?:(?<=${UNSPACED})|(?=${UNSPACED}))(?![)>、。，．・：；？！」』）］ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ])`;

function wrapped(line: string): string[] {
  const pieces: string[] = [];
  for (let rest = line; rest !== '';) {
    let [room, width] = [0, 0];
    // A character of no width counts too, so that a line's bytes stay far below SQL*Plus's limit of 2,499.
    for (const character of rest) {
      if ((width += displayWidth(character) || 1) > WIDTH) break;
      room++;
    }
    const [piece = rest] = new RegExp(`^(?:.{1,${room}}(?: +|$|${BREAK})|.{${room}})`, 'u').exec(rest) ?? [];
    pieces.push(piece);
    rest = rest.slice(piece.length);
  }
  return pieces.length > 0 ? pieces : [''];
}

export function comment(text: string): string {
  const lines = text
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
    .flatMap((line) => wrapped(line.replace(/\p{Cc}/gu, ' ')));
  // In SQL*Plus a hyphen at the end of a line can join the next one to it.
  return lines.map((line) => `-- ${line.trimEnd().replace(/-$/, '- .')}`.trimEnd()).join('\n');
}

/** A lesson's Markdown, without the links that only the app can follow and the figures that only a run can give. */
export function prose(markdown: string): string {
  const plain = markdown
    .replace(/\[([^[\]]+)\]\((?:term|lesson):[^)\s]*\)/g, '$1')
    .replace(/\{\{(\w+)\}\}/g, '<$1>')
    .replace(/\*\*(?=\S)([^*\n]+)\*\*/g, '$1')
    .replace(/^```\w*\n?/gm, '');
  return comment(plain.trim());
}

export function heading(title: string): string {
  const rule = `-- ${'='.repeat(WIDTH)}`;
  return [rule, comment(title), rule].join('\n');
}
