// The verdict on each way to bring a join's inputs together: chosen, lost or illegal, and why.
import type { Alternative, Why } from '../../trace/greenplum-reasons';
import type { Side, Strategy } from '../planning/join-motions';
import { bytesMoved, hintFor, optionsFor, type Option } from '../planning/join-options';
import type { Candidate, Joining } from './join-paths';

function sameMoves(a: Strategy, b: Strategy): boolean {
  const kindOf = ({ moves }: Strategy, side: Side): string | undefined =>
    moves.get(side)?.kind.replace('coordinator', 'single');
  return [...a.moves.keys(), ...b.moves.keys()].every((side) => kindOf(a, side) === kindOf(b, side));
}

/** `plain` is the best candidate that takes no detour, if there is one. */
export function listAlternatives(chosen: Candidate, plain: Candidate, joining: Joining): Alternative[] {
  const { none, redistribute, both, broadcast, gather } = optionsFor(plain.inputs, joining);
  const least = bytesMoved(chosen.strategy);
  const options = [none, ...redistribute, both, ...broadcast, gather];
  const winner =
    chosen === plain
      ? options.find((option) => option.strategy && sameMoves(option.strategy, chosen.strategy))
      : undefined;

  const whyLost = (option: Option, bytes: number): Why => {
    if (chosen.strategy.rule === 'forced') return { code: 'other-forced', bytes };
    if (chosen !== plain) return { code: 'costs-more', bytes };
    if (option === gather) return { code: 'one-process', bytes };
    return bytes > least ? { code: 'moves-more', bytes, chosenBytes: least } : { code: 'later-rule', bytes };
  };
  const alternatives = options.map((option): Alternative => {
    const { way, flaw } = option;
    if (!option.strategy) return { way, verdict: 'illegal', why: { code: 'flawed', flaw: option.flaw } };
    const known = { way, estimatedBytes: bytesMoved(option.strategy), hint: hintFor(option, joining) };
    if (option === winner)
      return { ...known, verdict: 'chosen', why: { code: 'rule', rule: chosen.strategy.rule, flaw } };
    if (flaw) return { ...known, verdict: 'illegal', why: { code: 'flawed', flaw } };
    return { ...known, verdict: 'lost', why: whyLost(option, known.estimatedBytes) };
  });
  if (winner) return alternatives;
  const { detour = 'unique-before-join' } = chosen;
  return [
    { way: { code: detour }, verdict: 'chosen', why: { code: 'cheaper-detour', detour }, estimatedBytes: least },
    ...alternatives,
  ];
}
