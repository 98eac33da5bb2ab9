// Every way to bring a join's inputs together: to list them for a learner, and to force one of them.
import type { Alternative } from '../../trace/greenplum-reasons';
import type { Hint } from '../sql/hints';
import { cannotApply } from './hints';
import type { Candidate, Chooser, Input, Joining } from './join-paths';
import type { Relation } from './join-step';
import { inWords, keysInWords, nameOf, placeInWords, sizeInWords } from './join-wording';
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

interface Option {
  label: string;
  /** The words inside motion(...). */
  words: string;
  /** Absent if it cannot be run at all; `flaw` then says why. */
  strategy?: Strategy;
  /** With a strategy: how it can lose or repeat rows. */
  flaw?: string;
}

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

function optionsFor(inputs: [Input, Input], joining: Joining): Options {
  const [left, right] = inputs;
  const name = (input: Input): string => nameOf(input.relation, joining.graph);
  const isNotIn = joining.step.type === 'not-in';
  const noKey = isNotIn
    ? 'Each segment must see the whole list of a NOT IN, because one NULL in it rejects every row.'
    : 'The join has no equality to hash on.';
  const repeats = (input: Input, other: Input): string =>
    `Each segment would decide alone on its copy of every row of ${name(input)}, seeing only part of ${name(other)}, so rows can be repeated or wrongly kept.`;
  const eachWay = (option: (moving: Input, other: Input) => Option): [Option, Option] => [
    option(left, right),
    option(right, left),
  ];

  const natural = chooseMotions(left, right);
  const copy = inputs.find((input) => isEverywhere(input.locus));
  const apart = `${name(left)} is ${placeInWords(left.path)} and ${name(right)} is ${placeInWords(right.path)}`;
  const pairs = left.keys.map((key, at) => `${keysInWords([key])} with ${keysInWords(right.keys.slice(at, at + 1))}`);
  const matched = pairs.length > 0 ? `, but the join matches ${inWords(pairs)}` : '';
  const none: Option = { label: 'No Motion', words: 'none', strategy: strategy('forced') };
  if (natural.moves.size > 0) {
    if (inputs.some((input) => isInOnePlace(input.locus)) || !inputs.some((input) => isSpread(input.locus))) {
      Object.assign(none, { strategy: undefined, flaw: `The inputs are in different processes: ${apart}.` });
    } else if (copy?.preserved) none.flaw = repeats(copy, copy === left ? right : left);
    else if (copy) Object.assign(none, { strategy: undefined, flaw: `Not every segment has a copy of ${name(copy)}.` });
    else
      none.flaw = isNotIn
        ? noKey
        : `Rows that match can be on different segments, where they never meet: ${apart}${matched}.`;
  }

  const segments = Math.max(left.locus.segments, right.locus.segments);
  const both = redistributeBoth(left, right, segments);
  const options: Options = {
    none,
    redistribute: eachWay((moving, other) => {
      const onto = ontoKey(moving, other);
      const elsewhere = `It would not meet its partners: ${name(other)} is ${placeInWords(other.path)}, and the join is on ${keysInWords(other.keys)}.`;
      const flaw = onto ? undefined : moving.keys.length > 0 ? elsewhere : noKey;
      return {
        label: `Redistribute ${name(moving)}`,
        words: `redistribute ${aliasOf(moving.relation, joining)}`,
        strategy: onto,
        flaw,
      };
    }),
    both: { label: 'Redistribute both', words: 'redistribute both', strategy: both, flaw: both ? undefined : noKey },
    broadcast: eachWay((moving, other) => {
      const option = { label: `Broadcast ${name(moving)}`, words: `broadcast ${aliasOf(moving.relation, joining)}` };
      if (isEverywhere(moving.locus)) return { ...option, flaw: `Every segment has all of ${name(moving)} already.` };
      if (!isSpread(other.locus))
        return {
          ...option,
          flaw: `Nothing would share the work, since ${name(other)} is ${placeInWords(other.path)}.`,
        };
      const copies = strategy('forced', [moving, locus('broadcast', other.locus.segments)]);
      return { ...option, strategy: copies, flaw: moving.preserved ? repeats(moving, other) : undefined };
    }),
    gather: {
      label: 'Gather both',
      words: 'gather',
      strategy: strategy(
        'forced',
        ...inputs.filter(({ locus: where }) => isSpread(where) || where.kind === 'replicated').map(gathered),
      ),
    },
  };
  if (!joining.planner.copyingBecause) return options;
  const flaw = 'Each process runs this join by itself, on its own copy of both inputs.';
  return {
    ...options,
    both: { ...options.both, strategy: undefined, flaw },
    gather: { ...options.gather, strategy: undefined, flaw },
  };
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

const WHY_CHOSEN: Record<Strategy['rule'], string> = {
  collocated: 'Both inputs are placed by the join key, so partners are on the same segment already.',
  everywhere: 'Every segment has one of the inputs in full, so each row finds its partners where it is.',
  'one-place': 'Both inputs are in one process already.',
  'copy-to-one-place': 'One input is in a single process, so a copy of the other joins it there.',
  'preserved-copy': 'The rows of an input that every segment has in full must be decided on only once.',
  'too-few-copies': 'The replicated input is missing from some of the segments.',
  'onto-key': 'The other input is placed by the join key already, so only this one moves, and each row only once.',
  'cheaper-than-one': 'A copy for each segment is still smaller than the other input.',
  'cheaper-than-both': 'A copy for each segment is still smaller than both inputs together.',
  both: 'Neither input is placed by the join key, and no Broadcast is both legal and smaller.',
  'no-equality': 'There is no key by which rows could be sent to their partners.',
  'last-resort': 'Nothing else is legal.',
  forced: 'A hint forced it.',
};

const DETOURS = {
  unique: {
    label: 'Remove duplicates, then join',
    why: 'With each value once in the subquery, a plain join gives the same rows, and it costs less.',
  },
  deduplicate: {
    label: 'Join, then remove duplicates',
    why: 'A plain join may broadcast the outer side. Removing its repeated rows afterwards costs less than a semi join.',
  },
};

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

  const alternatives = options.map((option): Alternative => {
    const { label, strategy: way, flaw = '' } = option;
    if (!way) return { label, verdict: 'illegal', why: flaw };
    const known = { label, estimatedBytes: bytesMoved(way), hint: `/*+ motion(${option.words} on ${join}) */` };
    if (option === winner)
      return { ...known, verdict: 'chosen', why: `${WHY_CHOSEN[chosen.strategy.rule]} ${flaw}`.trim() };
    if (flaw) return { ...known, verdict: 'illegal', why: flaw };
    const moves = `It would move ${sizeInWords(known.estimatedBytes)}`;
    let why = `${moves}, against ${sizeInWords(least)}.`;
    if (chosen.strategy.rule === 'forced') why = `${moves}. A hint forced another way.`;
    else if (chosen !== plain) why = `${moves}, and the whole join would cost more.`;
    else if (option === gather) why = `${moves}, and one process would do the whole join.`;
    else if (known.estimatedBytes <= least)
      why = `${moves}, but the planner takes the first of its rules that applies, and this comes later.`;
    return { ...known, verdict: 'lost', why };
  });
  return winner
    ? alternatives
    : [{ ...DETOURS[chosen.detour ?? 'unique'], verdict: 'chosen', estimatedBytes: least }, ...alternatives];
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
    const { strategy: way, flaw = '' } = option;
    if (!way) throw cannotApply(hint, `${flaw.charAt(0).toLowerCase()}${flaw.slice(1, -1)}`);
    if (flaw && !planner.dangers.includes(flaw)) planner.dangers.push(flaw);
    return { ...way, rule: 'forced' };
  };
}
