// Takes off what psql, a SQL client or a chat put around a plan. Indentation carries the tree, so it is kept.
import { t } from './messages';
import { PLAN_LIMITS, PlanError, type Line } from './printed';

const BAR = '|│║';
const RULE =
  /^(?:[-+=|:\u2500-\u257f ]+|[+\u2500-\u257f]?[-\u2500-\u257f]\[ RECORD \d+ \].*|\* Record \d+|(?:```|~~~)\w*)$/;
const HEADER = /^["']?query[ _]plan["']?(?: ?text)?[,;]*$/i;
/** Only a plan's own lines can tell how it is framed; prompts and titles around it are not. */
const OF_A_PLAN = /\(cost=|\(actual |->  ?[A-Z]|Motion \d+:\d+|"Node Type"/;

/** What people and pagers put in the place of lines. */
export const OMISSION = /^\s*(?:[[(<] ?)?(?:\.{3}|…|snip\b|--More--)/i;

export const isOpen = (text: string): boolean => text.split('(').length > text.split(')').length;

/** What may stand in front of every line of a plan, outermost first. */
const MARGINS = [
  /^(?:> ?){1,8}/, // quoted in a mail or in Markdown
  /^--(?!-)/, // commented out in a script
  new RegExp(`^(?:[${BAR}] )?(?:QUERY PLAN| {10}) [${BAR}]`), // psql's expanded display
  /^QUERY PLAN[ |]/,
  new RegExp(`^[${BAR}]? {0,8}\\d+ {0,8}[${BAR}\\t,;]`), // a grid's row numbers
  new RegExp(`^ {0,8}[${BAR}]`),
];

export const hasHeading = (pasted: string): boolean => pasted.split('\n', 20).some((line) => HEADER.test(line.trim()));

export function unframe(pasted: string): Line[] {
  // DBeaver shows a cell's line breaks as pilcrows.
  const texts = pasted
    .replace(/[\ufeff\u200b]/g, '')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .split(/\r{0,2}\n|\r|¶/, PLAN_LIMITS.lines + 1);
  if (texts.length > PLAN_LIMITS.lines) {
    throw new PlanError(
      undefined,
      t('The lab reads plans of up to {lines, number} lines.', { lines: PLAN_LIMITS.lines }),
    );
  }
  let lines = joinTerminalWraps(texts.map((text, index) => ({ number: index + 1, text })));
  for (const margin of MARGINS) lines = withoutMargin(lines, margin);
  lines = joinPsqlWraps(lines.map(({ number, text }) => ({ number, text: withoutRightBorder(text) })));
  return lines
    .map(({ number, text }) => ({ number, text: cellText(text) }))
    .filter(({ text }) => text !== '' && !RULE.test(text.trim()) && !HEADER.test(text.trim()));
}

function withoutMargin(lines: Line[], margin: RegExp): Line[] {
  const own = lines.filter(({ text }) => OF_A_PLAN.test(text));
  if (own.filter(({ text }) => margin.test(text)).length * 2 <= own.length) return lines;
  return lines.map(({ number, text }) => ({ number, text: text.replace(margin, '') }));
}

function withoutRightBorder(text: string): string {
  const trimmed = text.trimEnd();
  return BAR.includes(trimmed.at(-1) ?? ' ') ? trimmed.slice(0, -1).trimEnd() : trimmed;
}

/** A terminal cuts lines at its width, even inside a number. The sign is a node's figures cut at the longest line. */
function joinTerminalWraps(lines: Line[]): Line[] {
  const width = lines.reduce((most, { text }) => Math.max(most, text.length), 0);
  const cut = lines.filter(({ text }) => /\((?:cost|actual)[^)]{0,80}$/.test(text));
  const byPsql = cut.every(({ text }) => /[.…][|│║]?$/.test(text));
  if (byPsql || cut.some(({ text }) => text.length !== width)) return lines;
  return joinWhere(lines, (before, next) =>
    before.length > 0 && before.length % width === 0 && !(before.trim().endsWith(')') && /^\s*->/.test(next))
      ? before + next
      : undefined,
  );
}

/** psql's wrapped format ends the first part with a dot, and begins the next with one. */
function joinPsqlWraps(lines: Line[]): Line[] {
  return joinWhere(lines, (before, next) =>
    '.…'.includes(next[0] ?? ' ') && before.endsWith(next[0] ?? '') && next !== '...'
      ? before.slice(0, -1) + next.slice(1)
      : undefined,
  );
}

const LONGEST_WRAPPED_LINE = 100_000;

/** Joins each line to the one before it for which `join` gives a text. */
export function joinWhere(lines: Line[], join: (before: string, next: string) => string | undefined): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const text = last && last.text.length < LONGEST_WRAPPED_LINE ? join(last.text, line.text) : undefined;
    if (last && text !== undefined) last.text = text;
    else joined.push({ ...line });
  }
  return joined;
}

/** Without psql's mark for "more lines in this cell", or the quotes of CSV and of a grid's clipboard. */
function cellText(text: string): string {
  const line = (/[+↵]$/.test(text) ? text.slice(0, -1) : text).trimEnd();
  const [, quote, inner] = /^(["'])(.*)\1[,;]*$/.exec(line) ?? [];
  // A line of JSON that lost its indentation is not a quoted cell.
  const cell =
    quote && inner !== undefined && !/^[\w /-]+":/.test(inner) ? inner.replaceAll(quote + quote, quote) : line;
  return cell.replace(/^[ \t]{1,4000}/, (indent) => indent.replaceAll('\t', '        ')).trimEnd();
}
