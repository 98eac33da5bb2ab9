// Which input of a join moves, and where to. These are the rules of cdbpath_motion_for_join in Greenplum 6, in order.
import type { JoinRule } from '../../trace/greenplum-reasons';
import {
  gathered,
  inPlace,
  ontoKey,
  redistributeBoth,
  strategy,
  type Side,
  type Strategy,
} from '../planning/join-motions';
import { isInOnePlace, locus } from '../planning/locus';

export function chooseMotions(outer: Side, inner: Side): Strategy {
  const unmoved = inPlace(outer, inner);
  if (unmoved) return unmoved;
  if (outer.locus.kind === 'general') return strategy('preserved-copy', gathered(inner));
  if (inner.locus.kind === 'general') return strategy('preserved-copy', gathered(outer));
  if (outer.locus.kind === 'replicated') return withReplicated(outer, inner);
  if (inner.locus.kind === 'replicated') return withReplicated(inner, outer);
  if (isInOnePlace(outer.locus)) return withSingle(outer, inner);
  if (isInOnePlace(inner.locus)) return withSingle(inner, outer);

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
  if (isInOnePlace(other.locus)) return strategy('copy-to-one-place', [copy, other.locus]);
  if (copy.preserved) return strategy('preserved-copy', gathered(copy), gathered(other));
  return ontoKey(copy, other) ?? strategy('too-few-copies', gathered(copy), gathered(other));
}

function withSingle(single: Side, other: Side): Strategy {
  return (
    ontoKey(single, other) ??
    broadcastUnder(single.bytes + other.bytes, 'cheaper-than-both', single, other) ??
    redistributeBoth(single, other, other.locus.segments) ??
    broadcastUnder(other.bytes * other.locus.segments, 'no-equality', single, other) ??
    strategy('last-resort', [other, single.locus])
  );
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
