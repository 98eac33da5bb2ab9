// Every way to bring a join's inputs together: to list them for a learner, and to force one of them.
import type { Alternative, Flaw, Way, Why } from '../../trace/greenplum-reasons';
import { flawText } from '../../trace/wording/greenplum-alternatives';
import type { Hint } from '../sql/hints';
import { describeKey, nameOf, placed } from './descriptions';
import { cannotApply } from './hints';
import type { Candidate, Chooser, Input, Joining } from './join-paths';
import type { Relation } from './join-step';
import { isEverywhere, isInOnePlace, isSpread, locus } from './locus';
import {
  chooseMotions,
  collocated,
  gathered,
  ontoKey,
  redistributeBoth,
  strategy,
  type Side,
  type Strategy,
} from './motion-rules';
import { overlap } from './tables';

/** Without a strategy a way cannot be run at all, and the flaw says why. With one, a flaw can lose or repeat rows. */
type Outcome = { strategy: Strategy; flaw?: Flaw } | { strategy?: undefined; flaw: Flaw };

/** `words` are those inside motion(...). */
type Option = { way: Way; words: string } & Outcome;

interface Options {
  none: Option;
  redistribute: [Option, Option];
  both: Option;
  broadcast: [Option, Option];
  gather: Option;
}

function aliasOf({ tables }: Relation, { graph }: Joining): string {
  const alias = graph.sources.find((source) => overlap(graph.bitOf(source), tables))?.alias ?? '';
  return /^(?!(on|both)$)[a-z_][a-z\d_]*$/.test(alias) ? alias : `"${alias.replaceAll('"', '""')}"`;
}

function optionsFor(inputs: [Input, Input], site: Joining): Options {
  const [left, right] = inputs;
  const both = redistributeBoth(left, right, Math.max(left.locus.segments, right.locus.segments));
  const moving = inputs.filter((input) => isSpread(input.locus) || input.locus.kind === 'replicated');
  const inEachProcess: Outcome | undefined = site.planner.copyingBecause && {
    flaw: { code: 'joined-in-each-process' },
  };
  return {
    none: { way: { code: 'no-motion' }, words: 'none', ...stayingPut(left, right, site) },
    redistribute: [redistributing(left, right, site), redistributing(right, left, site)],
    both: {
      way: { code: 'redistribute-both' },
      words: 'redistribute both',
      ...(inEachProcess ?? (both ? { strategy: both } : { flaw: noKey(site) })),
    },
    broadcast: [broadcasting(left, right, site), broadcasting(right, left, site)],
    gather: {
      way: { code: 'gather-both' },
      words: 'gather',
      ...(inEachProcess ?? { strategy: strategy('forced', ...moving.map(gathered)) }),
    },
  };
}

function stayingPut(left: Input, right: Input, site: Joining): Outcome {
  const { graph, step } = site;
  const [inputs, unmoved] = [[left, right], strategy('forced')];
  if (chooseMotions(left, right).moves.size === 0) return { strategy: unmoved };

  const places = { left: placed(left, graph), right: placed(right, graph) };
  if (inputs.some((input) => isInOnePlace(input.locus)) || !inputs.some((input) => isSpread(input.locus)))
    return { flaw: { code: 'different-processes', ...places } };
  const copy = inputs.find((input) => isEverywhere(input.locus));
  if (copy?.preserved) return { strategy: unmoved, flaw: repeats(copy, copy === left ? right : left, site) };
  if (copy) return { flaw: { code: 'missing-copies', copy: nameOf(copy.relation, graph) } };
  if (step.type === 'not-in') return { strategy: unmoved, flaw: noKey(site) };
  const keys = step.equalities.map(({ args }) => args.map(describeKey) as [string, string]);
  return { strategy: unmoved, flaw: { code: 'partners-apart', ...places, keys } };
}

function redistributing(moving: Input, other: Input, site: Joining): Option {
  const { graph } = site;
  const way: Way = { code: 'redistribute', moving: nameOf(moving.relation, graph) };
  const option = { way, words: `redistribute ${aliasOf(moving.relation, site)}` };
  const onto = ontoKey(moving, other);
  if (onto) return { ...option, strategy: onto };
  if (moving.keys.length === 0) return { ...option, flaw: noKey(site) };
  return {
    ...option,
    flaw: { code: 'partners-elsewhere', other: placed(other, graph), keys: other.keys.map(describeKey) },
  };
}

function broadcasting(moving: Input, other: Input, site: Joining): Option {
  const { graph } = site;
  const way: Way = { code: 'broadcast', moving: nameOf(moving.relation, graph) };
  const option = { way, words: `broadcast ${aliasOf(moving.relation, site)}` };
  if (isEverywhere(moving.locus)) return { ...option, flaw: { code: 'already-everywhere', copy: way.moving } };
  if (!isSpread(other.locus)) return { ...option, flaw: { code: 'unshared-work', other: placed(other, graph) } };
  const copies = strategy('forced', [moving, locus('broadcast', other.locus.segments)]);
  return { ...option, strategy: copies, flaw: moving.preserved ? repeats(moving, other, site) : undefined };
}

function noKey({ step }: Joining): Flaw {
  return { code: step.type === 'not-in' ? 'not-in' : 'no-equality' };
}

function repeats(copy: Input, other: Input, { graph }: Joining): Flaw {
  return { code: 'repeats-rows', copy: nameOf(copy.relation, graph), other: nameOf(other.relation, graph) };
}

function bytesMoved({ moves }: Strategy): number {
  return Math.round(
    [...moves].reduce((sum, [side, to]) => sum + side.bytes * (to.kind === 'broadcast' ? to.segments : 1), 0),
  );
}

function sameMoves(a: Strategy, b: Strategy): boolean {
  const kindOf = ({ moves }: Strategy, side: Side): string | undefined =>
    moves.get(side)?.kind.replace('coordinator', 'single');
  return [...a.moves.keys(), ...b.moves.keys()].every((side) => kindOf(a, side) === kindOf(b, side));
}

/** `plain` is the best candidate that takes no detour, if there is one. */
export function listAlternatives(chosen: Candidate, plain: Candidate, joining: Joining): Alternative[] {
  const { none, redistribute, both, broadcast, gather } = optionsFor(plain.inputs, joining);
  const join = plain.inputs.map(({ relation }) => aliasOf(relation, joining)).join(' ');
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
    const known = {
      way,
      estimatedBytes: bytesMoved(option.strategy),
      hint: `/*+ motion(${option.words} on ${join}) */`,
    };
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

/** Whether the hint is meant for this join. Joins are asked from the bottom up. */
function concerns(hint: Hint, { step, graph }: Joining): boolean {
  const sides = [step.left, step.right];
  const count = (names: string[], side: Relation): number => names.filter((name) => hasName(side, name, graph)).length;
  if (hint.used && hint.join.length + hint.moving.length > 0) return false;
  if (hint.join.length > 0) {
    const allHere = hint.join.every((name) => sides.some((side) => hasName(side, name, graph)));
    return allHere && sides.every((side) => count(hint.join, side) > 0);
  }
  return sides.some((side) => hint.moving.every((name) => hasName(side, name, graph, true)));
}

/** An alias outranks a table's name. With `whole`, all tables of a merged view or subquery must be there. */
function hasName({ tables }: Relation, name: string, graph: Joining['graph'], whole = false): boolean {
  const aliased = graph.sources.filter(({ alias }) => alias === name);
  const named = aliased.length > 0 ? aliased : graph.sources.filter(({ names }) => names.includes(name));
  const here = named.filter((source) => overlap(graph.bitOf(source), tables));
  const isTable = named.every(({ origin }) => origin.kind === 'table' && origin.table.name === name);
  return here.length > 0 && (!whole || isTable || here.length === named.length);
}

/** The choice that the statement's hints force on a join, if any. A hint that names tables comes first. */
export function forcedChoice(joining: Joining): Chooser | undefined {
  const { planner, graph, step } = joining;
  const names = (hint: Hint): number => hint.join.length + hint.moving.length;
  const [hint, rival] = planner.hints.filter((each) => concerns(each, joining)).sort((a, b) => names(b) - names(a));
  if (!hint) return undefined;
  if (rival && names(rival) > 0 === names(hint) > 0) throw cannotApply(rival, `${hint.text} is for the same join`);
  hint.used = true;

  return (outer, inner) => {
    const inputs: [Input, Input] = outer.relation === step.left ? [outer, inner] : [inner, outer];
    const options = optionsFor(inputs, joining);
    const at = inputs.findIndex(({ relation }) => hint.moving.every((name) => hasName(relation, name, graph)));
    let option =
      hint.strategy === 'none' || hint.strategy === 'gather' ? options[hint.strategy] : options[hint.strategy][at];
    if (hint.both) option = options.both;
    else if (hint.strategy === 'redistribute' && hint.moving.length === 0) {
      // Only what has to move does, and the smaller input for choice.
      const legal = options.redistribute
        .filter((each) => each.strategy)
        .sort((a, b) => bytesMoved(a.strategy as Strategy) - bytesMoved(b.strategy as Strategy));
      option = collocated(...inputs) || !options.none.flaw ? options.none : (legal[0] ?? options.both);
    }
    if (!option) throw cannotApply(hint, 'those tables are not one input of that join');
    if (!option.strategy) {
      const sentence = flawText(option.flaw);
      throw cannotApply(hint, `${sentence.charAt(0).toLowerCase()}${sentence.slice(1, -1)}`);
    }
    if (option.flaw) planner.noteDanger(option.flaw);
    return { ...option.strategy, rule: 'forced' };
  };
}
