// The rule that chose a join's Motions, as the reason for each of them.
import type { JoinInput, JoinReason } from '../../trace/greenplum-reasons';
import type { JoinType } from '../executor/plan';
import { describeKey, placed } from '../planning/descriptions';
import type { JoinGraph } from '../planning/join-graph';
import type { Input, Strategy } from '../planning/join-motions';
import { isEverywhere, type Locus } from '../planning/locus';

/** Why `moving` has a Motion under a join. */
export function joinReason(
  { rule, moves }: Strategy,
  moving: Input,
  other: Input,
  type: JoinType,
  graph: JoinGraph,
): JoinReason {
  const describe = (input: Input): JoinInput => ({
    ...placed(input, graph),
    estimatedBytes: input.bytes,
    segments: input.locus.segments,
  });
  const inputs = { moving: describe(moving), other: describe(other) };
  const to = moves.get(moving) as Locus;
  const keyless: JoinReason = { code: type === 'not-in' ? 'not-in' : 'no-equality', ...inputs };
  switch (rule) {
    case 'onto-key':
    case 'both':
    case 'forced':
      return { code: rule, ...inputs, keys: to.keys.flat().map(describeKey) };
    case 'cheaper-than-one':
    case 'cheaper-than-both':
      return moving.keys.length > 0 ? { code: rule, ...inputs, copies: to.segments } : keyless;
    case 'no-equality':
      return keyless;
    case 'preserved-copy':
      return { code: rule, ...inputs, copy: isEverywhere(other.locus) ? 'other' : 'moving' };
    case 'copy-to-one-place':
    case 'too-few-copies':
      return { code: rule, ...inputs };
    default:
      return { code: 'last-resort', ...inputs };
  }
}
