// One node's line of a text plan: `Seq Scan on orders o  (cost=0.00..1.00 rows=5 width=8) (actual rows=4 loops=1)`.
import { t } from './messages';
import { excerpt, PlanError, type Line, type PrintedNode } from './printed';

export const FIGURES = /\((?:cost=|actual (?:time|rows)|never executed\))/;
export const ARROW = /^\s*-> */;
const NAME = '(?:"(?:[^"]|"")*"|[^\\s"])+';
const TARGET = new RegExp(`^(${NAME})(?: (?!\\()(${NAME}))?(.*)$`);
export const LONGEST_LINE = 2000;

export const indentOf = (text: string): number => text.search(/\S/);

export function parseNodeLine({ number, text }: Line): PrintedNode {
  if (text.length > LONGEST_LINE + indentOf(text))
    throw new PlanError(
      number,
      t('This is too long for one node, as if the line breaks were lost: {text}', { text: excerpt(text) }),
    );
  const whole = text.replace(ARROW, '').trim().replace(/\s+/g, ' ');
  const figuresAt = FIGURES.exec(whole)?.index ?? whole.length;
  // Wrapping may have put a space anywhere, or eaten one.
  const figures = whole.slice(figuresAt).replaceAll(' ', '');
  if (figures.includes('->'))
    throw new PlanError(
      number,
      t('Several nodes stand on one line, so the line breaks were lost: {text}', { text: excerpt(text) }),
    );

  const node = parseOperation(whole.slice(0, figuresAt).trim());
  const estimate = /\(cost=([\d.,e+]+)rows=(\d+)width=(\d+)\)/.exec(figures);
  const actual = /\(actual(?:time=([\d.,]+))?rows=(\d+(?:\.\d+)?),?loops=(\d+)\)/.exec(figures);
  if (estimate)
    node.estimate = { rows: Number(estimate[2]), width: Number(estimate[3]), cost: rangeOf(estimate[1])[1] };
  if (actual) {
    const [firstRowMs, ms] = rangeOf(actual[1]);
    node.actual = { rows: Number(actual[2]), loops: Number(actual[3]), firstRowMs, ms };
  }
  if (figures.includes('(neverexecuted)')) node.actual = { rows: 0, loops: 0 };
  if ((figures.includes('(cost=') && !estimate) || (figures.includes('(actual') && !actual) || !node.label) {
    throw new PlanError(number, t("This node's figures are cut off or altered: {text}", { text: excerpt(text) }));
  }
  return { ...node, line: number };
}

/** Undefined for what is no number, so that a damaged figure is left out. */
export function figureOf(text: string | number | undefined): number | undefined {
  const figure = typeof text === 'string' ? Number(text.replace(/,$/, '').replace(',', '.') || NaN) : text;
  return Number.isFinite(figure) ? figure : undefined;
}

/** `0.027..1.133` */
const rangeOf = (text = ''): (number | undefined)[] => text.split('..').map(figureOf);

function parseOperation(operation: string): PrintedNode {
  const node: PrintedNode = { label: operation, details: [], children: [] };
  const motion = /^(.*Motion) ?(\d+):(\d+)(?: ?\(slice(\d+))?/.exec(operation);
  if (motion) {
    const [, name, senders, receivers, slice] = motion;
    node.label = `${name} ${senders}:${receivers}`;
    node.motion = { senders: Math.max(1, Number(senders)), receivers: Math.max(1, Number(receivers)) };
    if (slice) node.slice = Number(slice);
    return node;
  }
  const [, name, index, target = ''] = /^(.+?)(?: using (\S+))? (?:on|for) (.+)$/.exec(operation) ?? [];
  const [, relation, alias, rest = ''] = TARGET.exec(target) ?? [];
  if (!name || !relation) return node;
  node.label = name;
  node.relation = unquoted(relation);
  if (alias) node.alias = unquoted(alias);
  if (index) node.details.push({ name: 'Index Name', value: index });
  if (rest.trim()) node.details.push({ name: 'Note', value: rest.trim() });
  return node;
}

const unquoted = (name: string): string =>
  name.replace(/"((?:[^"]|"")*)"/g, (_quoted, inner: string) => inner.replaceAll('""', '"'));

/** `seg_firststart_total_ntuples/seg0_15 ms_708 ms_1/seg1_16 ms_697 ms_1//end` */
export function parseAllstat(value: string): PrintedNode['bySegment'] {
  const compact = value.replaceAll(' ', '');
  const entries = [...compact.matchAll(/\/seg(-?\d+)_[^_/]*_([^_/]*)_(\d+)(?=\/)/g)];
  if (entries.length === 0 || !compact.endsWith('//end')) return undefined;
  return entries.map(([, segment, time, rows]) => ({
    worker: Number(segment),
    rows: Number(rows),
    ms: figureOf(time?.replace('ms', '')),
  }));
}

/** Greenplum 5's form, over all loops: `Avg 9.0 rows x 2 workers.  Max 10 rows (seg0) with 0.2 ms to end`. */
export function parseRowsOut(value: string): PrintedNode['actual'] {
  if (value.startsWith('(No row requested)')) return { rows: 0, loops: 0 };
  const rows = /(?:^|Max )(\d+) rows/.exec(value)?.[1];
  if (rows === undefined) return undefined;
  const loops = Math.max(1, Number(/ of (\d+) scans/.exec(value)?.[1] ?? 1));
  const [firstRowMs, ms] = [/ ([\d.]+) ms to first row/, / ([\d.]+) ms to end/].map((sign) =>
    figureOf(sign.exec(value)?.[1]),
  );
  return { rows: Number(rows) / loops, loops, firstRowMs, ms: ms === undefined ? undefined : ms / loops };
}
