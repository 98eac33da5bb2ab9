// What a condition leaves of a result.
import { elementsOf, isNumber } from '../../catalog/values';
import { BOOLEAN, columnsOf, type Column, type Expr, type ValueType } from '../../executor/expression';
import { asRestriction } from '../../planning/conditions';
import { DAMPING, resized, type Estimate } from './estimate';
import { DEFAULT_SELECTIVITY, Histogram, valueOf } from './histogram';

const STRINGS = [25, 1042, 1043];
const LEAST_LIKE_SHARE = 1 / 150;

function comparable(a: ValueType, b: ValueType): boolean {
  return a.oid === b.oid || (isNumber(a) && isNumber(b)) || (STRINGS.includes(a.oid) && STRINGS.includes(b.oid));
}

/** The column that an expression is, apart from a cast that keeps its values. */
export function columnUnder(expr: Expr): Column | undefined {
  if (expr.kind !== 'call') return expr.kind === 'column' ? expr : undefined;
  const [arg] = expr.args;
  const isCast = arg && /^\(?\(?\$1\)?::[\w ]+\)?$/.test(expr.template);
  return isCast && comparable(arg.type, expr.type) ? columnUnder(arg) : undefined;
}

/** The share of rows that pass, and what then remains of the one column that the condition is about, if it is. */
interface Effect {
  share: number;
  column?: Column;
  histogram?: Histogram;
}

/** With `capped`, as on a scan, no column keeps more distinct values than there are rows. */
export function filtered(input: Estimate, conditions: Expr[], capped = true): Estimate {
  if (conditions.length === 0 || input.empty) return input;
  const { share, changed } = allOf(conditions, input);
  const rows = Math.max(1, input.rows * share);
  for (const [column, known] of capped ? input.columns : [])
    changed.set(column, (changed.get(column) ?? known.histogram)?.cappedAt(rows));
  return resized([input], rows, changed);
}

/** Conditions on one column narrow its histogram in turn. Those on different columns are damped. */
function allOf(conditions: Expr[], input: Estimate): { share: number; changed: Map<Column, Histogram | undefined> } {
  const changed = new Map<Column, Histogram | undefined>();
  const shares = new Map<object, number>();
  for (const condition of conditions) {
    const { share, column, histogram } = effectOf(condition, resized([input], input.rows, changed));
    const key = column ?? condition;
    const blind = column && !input.columns.get(column)?.histogram;
    shares.set(key, blind ? share : share * (shares.get(key) ?? 1));
    if (column && histogram) changed.set(column, histogram.normalized());
  }
  const share = [...shares.values()]
    .sort((a, b) => a - b)
    .reduce((product, each, at) => product * (at === 0 ? each : Math.min(1, each / DAMPING ** (at + 1))), 1);
  return { share, changed };
}

function anyOf(conditions: Expr[], input: Estimate): Effect {
  const effects = new Map<object, Effect>();
  for (const condition of conditions) {
    const effect = effectOf(condition, input);
    const earlier = effects.get(effect.column ?? condition);
    const histogram =
      effect.histogram && earlier?.histogram ? earlier.histogram.plus(effect.histogram) : effect.histogram;
    effects.set(effect.column ?? condition, {
      ...effect,
      histogram,
      share: Math.min(1, effect.share + (earlier?.share ?? 0)),
    });
  }
  const [first, ...others] = [...effects.values()].sort((a, b) => b.share - a.share) as [Effect, ...Effect[]];
  if (others.length === 0) return first;
  return {
    share: Math.min(
      1,
      others.reduce((sum, { share }, at) => sum + share * DAMPING ** (at + 2), first.share),
    ),
  };
}

function effectOf(condition: Expr, input: Estimate): Effect {
  if (condition.kind === 'constant') return { share: 1 };
  if (condition.kind === 'call' && condition.form === 'or') return anyOf(condition.args, input);
  if (condition.kind === 'call' && condition.form === 'and') {
    const { share, changed } = allOf(condition.args, input);
    const [column, ...others] = columnsOf(condition);
    return column && others.length === 0 ? { share, column, histogram: changed.get(column)?.scaled(share) } : { share };
  }
  const [column, narrow] = testOf(condition) ?? [];
  const before = column && input.columns.get(column)?.histogram;
  const after = before && !before.isEmpty ? narrow?.(before) : undefined;
  if (after && before) return { column, histogram: after, share: Math.min(1, after.frequency) };
  return { column, share: DEFAULT_SELECTIVITY };
}

type Test = [column: Column | undefined, narrow: (histogram: Histogram) => Histogram | undefined];

/** The forms of condition that GPORCA can read off a histogram. */
function testOf(condition: Expr): Test | undefined {
  if (condition.kind === 'column') return [condition, (all) => all.among(['t'])];
  if (condition.kind !== 'call') return undefined;
  const [first] = condition.args as [Expr];
  if (condition.form === 'is-null') return [columnUnder(first), (all) => new Histogram([], all.nulls)];
  if (
    condition.form === 'is-not-null' ||
    (condition.form === 'not' && first.kind === 'call' && first.form === 'is-null')
  )
    return [
      columnUnder(condition.form === 'not' && first.kind === 'call' ? (first.args[0] as Expr) : first),
      (all) => new Histogram(all.buckets, 0, all.rest),
    ];
  if (condition.form === 'not' && first.kind === 'column' && first.type.oid === BOOLEAN.oid)
    return [first, (all) => all.among(['f'])];

  const { subject, operator = '', constant } = asRestriction(condition) ?? {};
  const column = subject && columnUnder(subject);
  if (!column || typeof constant?.value !== 'string') return undefined;
  const text = constant.value;
  const listed = (): (number | string)[] =>
    elementsOf(text).flatMap((each) => (each === null ? [] : valueOf(each, column.type)));
  if (operator === '~~') return [column, (all) => all.scaled(likeShare(text))];
  if (condition.form === 'any' && operator === '=') return [column, (all) => all.among(listed())];
  if (condition.form === 'all' && operator === '<>')
    return [column, (all) => listed().reduce((left, value) => left.where('<>', value), all)];

  const value = valueOf(text, column.type);
  const ordered = typeof value === 'number' || operator === '=' || operator === '<>';
  const readable =
    condition.form === 'operator' &&
    condition.operator?.comparison &&
    ordered &&
    comparable(column.type, constant.type);
  return [column, (all) => (readable ? all.where(operator, value) : undefined)];
}

/** Each fixed character of a pattern keeps a fifth of the rows at first, and later ones ever more. */
function likeShare(pattern: string): number {
  let [share, perCharacter] = [pattern.endsWith('%') ? 1 : 0.95, 0.2];
  for (const character of pattern.replace(/^[%_]+/, '').replace(/\\(.)/gs, 'x')) {
    if (character === '_') share *= 0.99;
    else if (character !== '%')
      [share, perCharacter] = [share * perCharacter, perCharacter + (1 - perCharacter) * 0.14];
  }
  return Math.max(share, LEAST_LIKE_SHARE);
}
