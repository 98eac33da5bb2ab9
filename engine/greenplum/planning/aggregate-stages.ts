// Which aggregates can be computed in stages, and from what partial values.
import type { Aggregate } from '../binder/query';
import { BIGINT, call, computed, type Call, type Column, type Output } from '../executor/expression';

/** Aggregates whose partial results are combined by the same aggregate. */
const SELF_COMBINING = ['sum', 'min', 'max', 'bool_and', 'bool_or', 'every', 'bit_and', 'bit_or'];

const REAL = 700;

/** An aggregate in stages: its partial values, the aggregate that merges each, and the result from the merged ones. */
export interface Split {
  column: Column;
  parts: (Output & { merge: string })[];
  finish: string;
}

export function split({ column, expr, builtin = '', distinct, ordered }: Aggregate): Split | undefined {
  const part = (partial: Call, merge: string): Split['parts'][number] => ({ ...computed(partial, builtin), merge });
  const result = (finish: string, ...parts: Split['parts']): Split => ({
    column,
    parts,
    finish: `(${finish})::${column.type.name}`,
  });
  if (distinct || ordered) return undefined;
  if (builtin === 'count') return result('coalesce(sum($1), 0)', part(expr, 'sum'));
  if (SELF_COMBINING.includes(builtin))
    return {
      ...result('', part(expr, builtin)),
      finish: builtin === 'sum' ? `sum($1)::${column.type.name}` : `${builtin}($1)`,
    };
  if (builtin !== 'avg') return undefined;
  const sum = expr.template.replace('avg($1', () => (expr.args[0]?.type.oid === REAL ? 'sum($1::float8' : 'sum($1'));
  const count = { ...expr, template: expr.template.replace('avg', 'count'), type: BIGINT };
  return result('sum($1) / sum($2)', part({ ...expr, template: sum }, 'sum'), part(count, 'sum'));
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
  const again = parts.map(({ column, merge }) => ({
    ...computed(call(`${merge}($1)`, [column], column.type, { cost: 1 }), column.name),
    merge,
  }));
  return { ...rest, parts: again };
}
