// Which input of a join moves, and where to. These are the rules of cdbpath_motion_for_join in Greenplum 6, in order.
import type { JoinRule } from '../../trace/greenplum-reasons';
import { strictColumns, type Expr } from '../executor/expression';
import type { JoinType } from '../executor/plan';
import { constantIn, includes, isEverywhere, isInOnePlace, isSpread, locus, type Locus } from './locus';

export interface Side {
  locus: Locus;
  /** Estimated rows × width. */
  bytes: number;
  /** Its rows are output even without a partner, or only once each, so no two segments may decide on the same row. */
  preserved: boolean;
  /** This side's operands of the join's hashable equalities. */
  keys: Expr[];
}

export interface Strategy {
  rule: JoinRule;
  /** The new locus of each side that moves. */
  moves: Map<Side, Locus>;
}

export function strategy(rule: JoinRule, ...moves: [Side, Locus][]): Strategy {
  return { rule, moves: new Map(moves) };
}

export function chooseMotions(outer: Side, inner: Side): Strategy {
  for (const [side, other] of [
    [outer, inner],
    [inner, outer],
  ] as const) {
    if (side.locus.kind !== 'general') continue;
    const needsOnePlace = side.preserved && (isSpread(other.locus) || other.locus.kind === 'replicated');
    return needsOnePlace ? strategy('preserved-copy', gathered(other)) : strategy('everywhere');
  }
  if (outer.locus.kind === 'replicated') return withReplicated(outer, inner);
  if (inner.locus.kind === 'replicated') return withReplicated(inner, outer);
  if (isInOnePlace(outer.locus)) return withSingle(outer, inner);
  if (isInOnePlace(inner.locus)) return withSingle(inner, outer);
  if (collocated(outer, inner)) return strategy('collocated');

  const [large, small] = outer.bytes < inner.bytes ? [inner, outer] : [outer, inner];
  return (
    ontoKey(small, large) ??
    broadcastUnder(large.bytes, 'cheaper-than-one', small, large) ??
    broadcastUnder(small.bytes, 'cheaper-than-one', large, small) ??
    ontoKey(large, small) ??
    broadcastUnder(small.bytes + large.bytes, 'cheaper-than-both', small, large) ??
    broadcastUnder(small.bytes + large.bytes, 'cheaper-than-both', large, small) ??
    redistributeBoth(large, small, Math.min(large.locus.segments, small.locus.segments)) ??
    broadcastUnder(Infinity, 'no-equality', small, large) ??
    broadcastUnder(Infinity, 'no-equality', large, small) ??
    strategy('last-resort', gathered(outer), gathered(inner))
  );
}

function withReplicated(copy: Side, other: Side): Strategy {
  if (other.locus.kind === 'replicated') return strategy('everywhere');
  if (isInOnePlace(other.locus)) return strategy('copy-to-one-place', [copy, other.locus]);
  if (copy.preserved) return strategy('preserved-copy', gathered(copy), gathered(other));
  if (copy.locus.segments >= other.locus.segments) return strategy('everywhere');
  return ontoKey(copy, other) ?? strategy('too-few-copies', gathered(copy), gathered(other));
}

function withSingle(single: Side, other: Side): Strategy {
  if (isInOnePlace(other.locus)) return strategy('one-place');
  return (
    ontoKey(single, other) ??
    broadcastUnder(single.bytes + other.bytes, 'cheaper-than-both', single, other) ??
    redistributeBoth(single, other, other.locus.segments) ??
    broadcastUnder(other.bytes * other.locus.segments, 'no-equality', single, other) ??
    strategy('last-resort', [other, single.locus])
  );
}

export function gathered(side: Side): [Side, Locus] {
  return [side, locus('single', side.locus.segments)];
}

/** Partners are on the same segment already: both sides are hashed, column by column, on values that the join equates. */
export function collocated(left: Side, right: Side): boolean {
  const [a, b] = [left.locus, right.locus];
  if (!isSpread(a) || !isSpread(b) || a.segments !== b.segments) return false;
  if (a.segments === 1) return true;
  if (a.keys.length === 0 || a.keys.length !== b.keys.length) return false;
  return a.keys.every((ours, at) => {
    const [theirs = [], constant] = [b.keys[at], constantIn(ours)];
    if (constant && includes(theirs, constant)) return true;
    return left.keys.some((key, pair) => includes(ours, key) && includes(theirs, right.keys[pair] as Expr));
  });
}

/** If `staying` is hashed on the join key, `moving` can be hashed to match it. */
export function ontoKey(moving: Side, staying: Side): Strategy | undefined {
  const keys = staying.locus.keys.map((equals) => {
    const key = constantIn(equals) ?? moving.keys[staying.keys.findIndex((own) => includes(equals, own))];
    return key ? [key] : [];
  });
  const to = locus('hashed', staying.locus.segments, keys);
  return to.keys.length > 0 ? strategy('onto-key', [moving, to]) : undefined;
}

export function redistributeBoth(left: Side, right: Side, segments: number): Strategy | undefined {
  const hashed = (side: Side): [Side, Locus] => [
    side,
    locus(
      'hashed',
      segments,
      side.keys.map((key) => [key]),
    ),
  ];
  return left.keys.length > 0 ? strategy('both', hashed(left), hashed(right)) : undefined;
}

function broadcastUnder(
  limit: number,
  rule: JoinRule,
  moving: Side,
  { locus: { segments } }: Side,
): Strategy | undefined {
  return !moving.preserved && moving.bytes * segments < limit
    ? strategy(rule, [moving, locus('broadcast', segments)])
    : undefined;
}

/** Where a join's result is, given where its inputs are after their Motions. */
export function joinLocus(type: JoinType, outer: Locus, inner: Locus, aligned: boolean): Locus {
  if (isEverywhere(outer) && isEverywhere(inner)) {
    return { ...(outer.kind === 'general' ? inner : outer), segments: Math.min(outer.segments, inner.segments) };
  }
  if (isInOnePlace(outer) || isInOnePlace(inner)) {
    return [outer, inner].find(({ kind }) => kind === 'coordinator') ?? (isInOnePlace(outer) ? outer : inner);
  }
  const [kept, other] = type === 'right' ? [inner, outer] : [outer, inner];
  const strewn = locus('strewn', isSpread(outer) ? outer.segments : inner.segments);
  if (type !== 'inner' && type !== 'full') return isSpread(kept) ? kept : strewn;
  if (type === 'inner' && !(isSpread(kept) && isSpread(other) && aligned))
    return isSpread(kept) ? kept : isSpread(other) ? other : strewn;
  if (!aligned || kept.keys.length === 0 || kept.keys.length !== other.keys.length) return strewn;

  const keys = kept.keys.map((equals, at) => [...new Set([...equals, ...(other.keys[at] ?? [])])]);
  if (type === 'inner')
    return locus(kept.kind === 'hashed' && other.kind === 'hashed' ? 'hashed' : 'hashed-oj', kept.segments, keys);
  // A FULL JOIN's unmatched rows stay where they were, so only what turns NULL with them still says where a row is.
  return locus(
    'hashed-oj',
    kept.segments,
    keys.map((equals) => equals.filter((expr) => strictColumns(expr).length > 0)),
  );
}
