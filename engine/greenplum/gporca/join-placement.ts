// Where a join's result is, given where its inputs are.
import type { Expr } from '../executor/expression';
import { collocated, joinLocus, type Side } from '../planning/join-motions';
import { includes, isSpread } from '../planning/locus';
import type { Join } from './joins';
import type { Plan } from './plan';

export function placement(
  { type, keys, equals = (key) => [key] }: Join,
  outer: Plan,
  inner: Plan,
): Pick<Plan, 'locus' | 'nullableKeys'> {
  const placedBy = (plan: Plan, at: 0 | 1): Expr[][] =>
    plan.locus.keys.map((placed, part) => {
      const all = [...placed, ...(plan.nullableKeys?.[part] ?? [])];
      return keys
        .filter(({ sides }) => equals(sides[at]).some((key) => includes(all, key)))
        .map(({ sides }) => sides[at === 0 ? 1 : 0]);
    });
  const [kept, at] =
    type === 'right' || (type === 'inner' && !isSpread(outer.locus)) ? ([inner, 1] as const) : ([outer, 0] as const);
  const side = (plan: Plan, which: 0 | 1): Side => ({
    locus: plan.locus,
    bytes: 0,
    preserved: false,
    keys: keys.map(({ sides }) => sides[which]),
  });
  const aligned = collocated(side(outer, 0), side(inner, 1));
  const locus = joinLocus(type, outer.locus, inner.locus, aligned);
  const partners = placedBy(kept, at);
  if (type === 'full')
    return {
      locus,
      nullableKeys: locus.keys.map((_, part) =>
        [outer, inner].flatMap(({ nullableKeys }) => nullableKeys?.[part] ?? []),
      ),
    };
  if (!isSpread(kept.locus)) return { locus };
  if (partners.some((each) => each.length === 0) || partners.length !== locus.keys.length)
    return { locus, nullableKeys: kept.nullableKeys };
  // Each row's partner has the same key, so the result lies by the other input's columns too.
  if (type === 'inner')
    return { locus: { ...locus, keys: locus.keys.map((placed, part) => [...placed, ...(partners[part] ?? [])]) } };
  const both = type === 'left' && isSpread(outer.locus) && isSpread(inner.locus);
  return {
    locus,
    nullableKeys: both
      ? partners.map((each, part) => [...each, ...(kept.nullableKeys?.[part] ?? [])])
      : kept.nullableKeys,
  };
}
