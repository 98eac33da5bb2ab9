// Whatever a text holds, it stays a comment: every line gets its own `--`.
const WIDTH = 100;
const PIECE = new RegExp(`.{1,${WIDTH}}(?: +|$)|.{${WIDTH}}`, 'gu');

export function comment(text: string): string {
  const lines = text
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
    .flatMap((line) => line.replace(/\p{Cc}/gu, ' ').match(PIECE) ?? ['']);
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
