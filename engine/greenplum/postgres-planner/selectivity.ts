// The share of rows that conditions keep, by the rules of PostgreSQL 9.4, on which Greenplum 6 is built.
import { elementsOf, scalar } from '../catalog/values';
import { columnsOf, identity, type Call, type Column, type Expr } from '../executor/expression';
import { asRestriction, type Restriction } from '../planning/conditions';
import type { Estimator, Variable } from './estimator';

const DEFAULT = { equality: 0.005, inequality: 1 / 3, range: 0.005, pattern: 0.005, isNull: 0.005, other: 0.5 };
const LIKE = /^!?~~\*?$/;

/** For a semi or anti join, selectivity is the share of outer rows that find a partner among these. */
interface Partners {
  has: (column: Column) => boolean;
  rows: number;
}

export interface Reading {
  estimator: Estimator;
  partners?: Partners;
  /** On a scan, Greenplum trusts each further condition less, in case they overlap. */
  damped?: boolean;
}

const clamp = (share: number): number => Math.min(1, Math.max(0, share));
const total = (shares: Iterable<number>): number => [...shares].reduce((sum, share) => sum + share, 0);

export function selectivity(conditions: Expr[], reading: Reading): number {
  const shares: number[] = [];
  const ranges = new Map<string, { subject: Expr; '<'?: number; '>'?: number }>();
  for (const condition of conditions) {
    const share = shareOf(condition, reading);
    const restriction =
      condition.kind === 'call' && condition.form === 'operator' ? asRestriction(condition) : undefined;
    const side = /^([<>])=?$/.exec(restriction?.operator ?? '')?.[1] as '<' | '>' | undefined;
    if (!restriction || !side) {
      shares.push(share);
      continue;
    }
    const range = ranges.get(identity(restriction.subject)) ?? { subject: restriction.subject };
    ranges.set(identity(range.subject), { ...range, [side]: Math.min(share, range[side] ?? 1) });
  }
  for (const { subject, '<': below, '>': beyond } of ranges.values()) {
    if (below === undefined || beyond === undefined) shares.push(below ?? beyond ?? 1);
    else {
      const between = below + beyond - 1 + reading.estimator.examine(subject).nullFraction;
      const unknown = below === DEFAULT.inequality || beyond === DEFAULT.inequality || between < -0.01;
      shares.push(unknown ? DEFAULT.range : Math.max(between, 1e-10));
    }
  }
  return shares
    .sort((a, b) => a - b)
    .reduce((all, share, at) => all * (reading.damped ? share ** (1 / (at + 1)) : share), 1);
}

function shareOf(condition: Expr, reading: Reading): number {
  const { estimator } = reading;
  if (condition.kind === 'constant') return condition.value === 't' ? 1 : 0;
  if (condition.kind === 'column') return equalShare(estimator.examine(condition), (value) => value === 't');
  const first = condition.args[0] as Expr;
  switch (condition.form) {
    case 'and':
      return selectivity(condition.args, reading);
    case 'or': {
      const share = 1 - condition.args.reduce((missed, arg) => missed * (1 - shareOf(arg, reading)), 1);
      return reading.partners ? share : clamp(share / estimator.impliedShare(condition));
    }
    case 'not':
      return 1 - shareOf(first, reading);
    case 'is-null':
    case 'is-not-null': {
      const share = estimator.examine(first).statistics?.nullFraction ?? DEFAULT.isNull;
      return condition.form === 'is-null' ? share : 1 - share;
    }
    case 'distinct':
      return 1 - operatorShare(condition, reading);
    case 'operator':
      return operatorShare(condition, reading);
    case 'any':
    case 'all':
      return listShare(condition, estimator);
    default:
      return condition.subquery ? DEFAULT.other : DEFAULT.inequality;
  }
}

function operatorShare(condition: Call, { estimator, partners }: Reading): number {
  const restriction = asRestriction(condition);
  if (restriction) return restrictionShare(restriction, restriction.constant.value, estimator);
  const name = condition.operator?.name ?? '';
  if (name !== '=' && name !== '<>') return LIKE.test(name) ? DEFAULT.pattern : DEFAULT.inequality;

  const args =
    partners && columnsOf(condition.args[0] as Expr).some(partners.has) ? condition.args.toReversed() : condition.args;
  const [left, right] = args.map((arg) => estimator.examine(arg)) as [Variable, Variable];
  const known = args.map((arg) => columnsOf(arg).length > 0);
  let share = DEFAULT.equality;
  if (!known[0] || !known[1]) share = (1 - (known[0] ? left : right).nullFraction) / (known[0] ? left : right).distinct;
  else if (left.size !== right.size)
    share = partners ? semiJoinShare(left, right, partners.rows) : joinShare(left, right);
  return name === '=' ? share : 1 - share;
}

function listShare(condition: Call, estimator: Estimator): number {
  const restriction = asRestriction(condition);
  if (typeof restriction?.constant.value !== 'string') return DEFAULT.other;
  const shares = elementsOf(restriction.constant.value).map((value) => restrictionShare(restriction, value, estimator));
  // Tests for different values of one column exclude each other; any others are taken as independent.
  const [exclusive, hits] = condition.form === 'any' ? ['=', shares] : ['<>', shares.map((share) => 1 - share)];
  const any =
    restriction.operator === exclusive && total(hits) <= 1
      ? total(hits)
      : 1 - hits.reduce((none, hit) => none * (1 - hit), 1);
  return condition.form === 'any' ? any : 1 - any;
}

function restrictionShare(
  { subject, operator }: Restriction,
  value: string | null | undefined,
  estimator: Estimator,
): number {
  if (typeof value !== 'string') return 0;
  const variable = estimator.examine(subject);
  const read = (text: string): number | string => scalar(text, subject.type);
  const wanted = read(value);
  if (operator === '=' || operator === '<>') {
    const share = equalShare(variable, (text) => read(text) === wanted);
    return operator === '=' ? share : 1 - share;
  }
  if (LIKE.test(operator)) {
    const share = patternShare(variable, value, operator.endsWith('*'));
    return operator.startsWith('!') ? 1 - share : share;
  }
  const { statistics } = variable;
  if (!statistics || !/^[<>]=?$/.test(operator)) return DEFAULT.inequality;
  const passes = (text: string): boolean =>
    read(text) === wanted ? operator.endsWith('=') : read(text) < wanted === operator.startsWith('<');
  const below = histogramShare(statistics.histogram.map(read), wanted);
  return withCommonValues(variable, passes, operator.startsWith('<') ? below : 1 - below);
}

function equalShare({ statistics, distinct, nullFraction }: Variable, equals: (value: string) => boolean): number {
  const listed = [...(statistics?.common ?? [])];
  const found = listed.find(([value]) => equals(value));
  if (found) return found[1];
  const rest = clamp(1 - nullFraction - total(listed.map(([, frequency]) => frequency)));
  return Math.min(rest / Math.max(1, distinct - listed.length), listed.at(-1)?.[1] ?? 1);
}

/** The common values are tested one by one; `others` is the share of the remaining rows that pass. */
function withCommonValues(
  { statistics, nullFraction }: Variable,
  passes: (value: string) => boolean,
  others: number,
): number {
  const common = [...(statistics?.common ?? [])];
  const rest = clamp(1 - nullFraction - total(common.map(([, frequency]) => frequency)));
  return clamp(total(common.filter(([value]) => passes(value)).map(([, frequency]) => frequency)) + rest * others);
}

function histogramShare(bounds: (number | string)[], value: number | string): number {
  if (bounds.length < 2) return DEFAULT.other;
  const bin = bounds.findIndex((bound) => bound >= value);
  const [low, high] = [bounds[bin - 1], bounds[bin]];
  const within = (Number(value) - Number(low)) / (Number(high) - Number(low));
  const share =
    bin <= 0 ? Number(bin < 0) : (bin - 1 + (Number.isFinite(within) ? clamp(within) : 0.5)) / (bounds.length - 1);
  return Math.min(0.9999, Math.max(0.0001, share));
}

function patternShare(variable: Variable, pattern: string, anyCase: boolean): number {
  if (!variable.statistics) return DEFAULT.pattern;
  const fold = (text: string): string => (anyCase ? text.toLowerCase() : text);
  const pieces = fold(pattern)
    .split('%')
    .map((piece) => piece.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('_', '.'));
  // Taking each piece at its first occurrence is enough, and keeps the expression from backtracking.
  const middle = pieces.slice(1, -1).map((piece, at) => `(?=(.*?${piece}))\\${at + 1}(?:)`);
  const like = new RegExp(`^${pieces[0]}${middle.join('')}${pieces.length > 1 ? `.*${pieces.at(-1)}` : ''}$`, 's');
  const passes = (value: string): boolean => like.test(fold(value));
  const bounds = variable.statistics.histogram.slice(1, -1);
  const share = bounds.length > 0 ? bounds.filter(passes).length / bounds.length : DEFAULT.pattern;
  return withCommonValues(variable, passes, Math.max(0.0001, share));
}

function joinShare(left: Variable, right: Variable): number {
  const [ours, theirs] = [left.statistics?.common, right.statistics?.common];
  if (!ours?.size || !theirs?.size) {
    return ((1 - left.nullFraction) * (1 - right.nullFraction)) / Math.max(left.distinct, right.distinct);
  }
  const shared = [...ours.keys()].filter((value) => theirs.has(value));
  const matched = total(shared.map((value) => (ours.get(value) ?? 0) * (theirs.get(value) ?? 0)));
  const [a, b] = [left, right].map(({ statistics, nullFraction, distinct }) => {
    const listed = statistics?.common ?? new Map<string, number>();
    const all = total(listed.values());
    const unmatched = clamp(all - total(shared.map((value) => listed.get(value) ?? 0)));
    return { distinct, listed: listed.size, unmatched, unlisted: clamp(1 - nullFraction - all) };
  }) as [Frequencies, Frequencies];
  const seenFrom = (one: Frequencies, other: Frequencies): number =>
    matched +
    (other.distinct > other.listed ? (one.unmatched * other.unlisted) / (other.distinct - other.listed) : 0) +
    (other.distinct > shared.length
      ? (one.unlisted * (other.unlisted + other.unmatched)) / (other.distinct - shared.length)
      : 0);
  return clamp(Math.min(seenFrom(a, b), seenFrom(b, a)));
}

type Frequencies = Record<'distinct' | 'listed' | 'unmatched' | 'unlisted', number>;

function semiJoinShare(outer: Variable, inner: Variable, innerRows: number): number {
  const innerDistinct = Math.min(inner.distinct, inner.size?.rows ?? Infinity, innerRows);
  const theirs = new Set([...(inner.statistics?.common.keys() ?? [])].slice(0, innerDistinct));
  const matches = [...(outer.statistics?.common ?? [])].filter(([value]) => theirs.has(value));
  const matched = total(matches.map(([, frequency]) => frequency));
  const [wanted, offered] = [outer.distinct - matches.length, innerDistinct - matches.length];
  const chance = outer.guessed || inner.guessed ? DEFAULT.other : wanted <= offered ? 1 : offered / wanted;
  return clamp(matched + chance * clamp(1 - matched - outer.nullFraction));
}
