// Which aggregates can be computed in stages, and from what partial values.
import type { Aggregate } from '../binder/query';
import {
  BIGINT,
  call,
  computed,
  contains,
  nullOf,
  type Call,
  type Column,
  type Expr,
  type Output,
  type ValueType,
} from '../executor/expression';

/** Aggregates whose partial results are combined by the same aggregate. */
const SELF_COMBINING = ['sum', 'min', 'max', 'bool_and', 'bool_or', 'every', 'bit_and', 'bit_or'];
const DISPERSION = /^(stddev|variance|var)(_samp|_pop)?$/;

const [REAL, NUMERIC] = [700, 1700];

/** An aggregate in stages: its partial values, the aggregate that merges each, and the result from the merged ones. */
export interface Split {
  column: Column;
  parts: (Output & { merge: string })[];
  finish: string;
}

function split(aggregate: Aggregate): Split | undefined {
  return aggregate.distinct ? undefined : splitApart(aggregate);
}

/** The same for a DISTINCT aggregate too, provided that no two processes have equal arguments. */
export function splitApart({ column, expr, builtin = '', distinct, ordered }: Aggregate): Split | undefined {
  // Greenplum keeps the parts in one value, and so pays for one.
  const result = (finish: string, merge: string, ...partials: Call[]): Split => ({
    column,
    parts: partials.map((partial, at) => ({ ...computed(at > 0 ? { ...partial, cost: 0 } : partial, builtin), merge })),
    finish,
  });
  const summed = (finish: string, ...partials: Call[]): Split =>
    result(`(${finish})::${column.type.name}`, 'sum', ...partials);
  /** Another aggregate of the same rows. */
  const sibling = (name: string, value: string, type: ValueType = expr.type): Call => ({
    ...expr,
    template: expr.template.replace(/^[\w.]+\((DISTINCT )?\$1/, () => `${name}(${distinct ? 'DISTINCT ' : ''}${value}`),
    type,
  });

  if (ordered) return undefined;
  if (builtin === 'count' || builtin === 'regr_count') return summed('coalesce(sum($1), 0)', expr);
  if (builtin === 'sum') return summed('sum($1)', expr);
  if (SELF_COMBINING.includes(builtin)) return result(`${builtin}($1)`, builtin, expr);
  const count = sibling('count', '$1', BIGINT);
  if (builtin === 'avg')
    return summed('sum($1) / sum($2)', sibling('sum', expr.args[0]?.type.oid === REAL ? '$1::float8' : '$1'), count);
  // In floating point, stages would change the last digits. And different values may have the same square.
  if (!DISPERSION.test(builtin) || column.type.oid !== NUMERIC || distinct) return undefined;
  return summed(dispersion(builtin), sibling('sum', '$1'), count, sibling('sum', '$1::numeric * $1'));
}

/** PostgreSQL's own formula and rounding, from the sums of the values, of their counts and of their squares. */
function dispersion(name: string): string {
  const degrees = name.endsWith('_pop') ? 'sum($2)' : '(sum($2) - 1)';
  const spread = '(sum($2) * sum($3) - sum($1) * sum($1))';
  const variance = `CASE WHEN ${degrees} <= 0 THEN NULL WHEN ${spread} <= 0 THEN 0 ELSE ${spread} / (sum($2) * ${degrees}) END`;
  if (name.startsWith('var')) return variance;
  // The root has the scale of the variance. It is taken with enough digits that rounding twice cannot matter.
  const root = `round(sqrt(round(${variance}, 3 * length((${variance})::text) + 3)), scale(${variance}))`;
  // NaN has no scale.
  return `coalesce(${root}, ${variance})`;
}

export function finished({ column, parts, finish }: Split): Output {
  return {
    column,
    expr: call(
      finish,
      parts.map((part) => part.column),
      column.type,
      { cost: 1 },
    ),
  };
}

export function merged({ parts, ...rest }: Split): Split {
  const again = parts.map(({ column, merge }, at) => ({
    ...computed(call(`${merge}($1)`, [column], column.type, { cost: at > 0 ? 0 : 1 }), column.name),
    merge,
  }));
  return { ...rest, parts: again };
}

export function partsOfAll(splits: Split[]): Output[] {
  return splits.flatMap(({ parts }) => parts);
}

/** Undefined unless every one of the aggregates can be split. */
export function splitAll(aggregates: Aggregate[], splitOne = split): Split[] | undefined {
  const splits = aggregates.map(splitOne);
  return splits.every((each) => each !== undefined) ? splits : undefined;
}

/** The NULL that stands for a key which a grouping set leaves out. A cast would fail on a domain that is NOT NULL. */
export function rolledUp({ type }: Column): Expr {
  return type.name.endsWith('[]') ? nullOf(type) : { ...nullOf(type), sql: `(NULL::${type.name}[])[1]` };
}

/** Whether a DISTINCT aggregate can have stages. array_agg and its kin have none, with DISTINCT or without. */
export function isStageable(aggregate: Aggregate): boolean {
  const { expr, filtered } = aggregate;
  const [argument] = expr.args;
  if (!argument?.type.hashFamily || expr.args.length > (filtered ? 2 : 1)) return false;
  return !contains(argument, 'volatile') && split({ ...aggregate, distinct: false }) !== undefined;
}
