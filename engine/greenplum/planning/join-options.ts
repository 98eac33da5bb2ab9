// Every way to bring a join's inputs together: to list them for a learner, and to force one of them.
import type { Flaw, Way } from '../../trace/greenplum-reasons';
import { describeKey, nameOf, placed } from './descriptions';
import { gathered, inPlace, ontoKey, redistributeBoth, strategy, type Input, type Strategy } from './join-motions';
import type { JoinSite, Joined } from './join-step';
import { isEverywhere, isInOnePlace, isSpread, locus } from './locus';
import { overlap } from './tables';

/** Without a strategy a way cannot be run at all, and the flaw says why. With one, a flaw can lose or repeat rows. */
type Outcome = { strategy: Strategy; flaw?: Flaw } | { strategy?: undefined; flaw: Flaw };

/** `words` are those inside motion(...). */
export type Option = { way: Way; words: string } & Outcome;

interface Options {
  none: Option;
  redistribute: [Option, Option];
  both: Option;
  broadcast: [Option, Option];
  gather: Option;
}

export function optionsFor(inputs: [Input, Input], site: JoinSite): Options {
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

function stayingPut(left: Input, right: Input, site: JoinSite): Outcome {
  const { graph, step } = site;
  const [inputs, unmoved] = [[left, right], strategy('forced')];
  if (inPlace(left, right)) return { strategy: unmoved };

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

function redistributing(moving: Input, other: Input, site: JoinSite): Option {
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

function broadcasting(moving: Input, other: Input, site: JoinSite): Option {
  const { graph } = site;
  const way: Way = { code: 'broadcast', moving: nameOf(moving.relation, graph) };
  const option = { way, words: `broadcast ${aliasOf(moving.relation, site)}` };
  if (isEverywhere(moving.locus)) return { ...option, flaw: { code: 'already-everywhere', copy: way.moving } };
  if (!isSpread(other.locus)) return { ...option, flaw: { code: 'unshared-work', other: placed(other, graph) } };
  const copies = strategy('forced', [moving, locus('broadcast', other.locus.segments)]);
  return { ...option, strategy: copies, flaw: moving.preserved ? repeats(moving, other, site) : undefined };
}

function noKey({ step }: JoinSite): Flaw {
  return { code: step.type === 'not-in' ? 'not-in' : 'no-equality' };
}

function repeats(copy: Input, other: Input, { graph }: JoinSite): Flaw {
  return { code: 'repeats-rows', copy: nameOf(copy.relation, graph), other: nameOf(other.relation, graph) };
}

function aliasOf({ tables }: Joined, { graph }: JoinSite): string {
  const alias = graph.sources.find((source) => overlap(graph.bitOf(source), tables))?.alias ?? '';
  return /^(?!(on|both)$)[a-z_][a-z\d_]*$/.test(alias) ? alias : `"${alias.replaceAll('"', '""')}"`;
}

export function bytesMoved({ moves }: Strategy): number {
  return Math.round(
    [...moves].reduce((sum, [side, to]) => sum + side.bytes * (to.kind === 'broadcast' ? to.segments : 1), 0),
  );
}

/** The comment that forces an option on this join. */
export function hintFor({ words }: Option, site: JoinSite): string {
  return `/*+ motion(${words} on ${aliasOf(site.step.left, site)} ${aliasOf(site.step.right, site)}) */`;
}
