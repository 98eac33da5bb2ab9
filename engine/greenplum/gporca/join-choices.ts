// A join of the winning plan, seen as a learner sees it: two inputs, and the ways to bring them together. From that come
// the reason for each Motion, the list of alternatives, and the plan that a hint forces.
import type { Alternative, JoinInput, JoinReason, JoinRule, Why } from '../../trace/greenplum-reasons';
import type { Column, Expr } from '../executor/expression';
import { describeKey, placed } from '../planning/descriptions';
import { forcedChoice } from '../planning/hints';
import { inPlace, inputsOf, ontoKey, type Input, type Strategy } from '../planning/join-motions';
import { bytesMoved, hintFor, optionsFor, type Option } from '../planning/join-options';
import type { JoinSite } from '../planning/join-step';
import { isEverywhere, isInOnePlace, isSpread, locus } from '../planning/locus';
import { ascending } from '../planning/path';
import { PROHIBITIVE } from './costs';
import { moved, sorted } from './enforcers';
import { finished, type Made } from './joined-tables';
import { columnsFor, joinStep, orientations, type Join, type JoinPlan } from './joins';
import { cheapest } from './memo';
import type { Plan } from './plan';
import type { GporcaPlanner } from './planner';
import { ANY } from './requirement';

type Pair<Item> = [Item, Item];

const isMotion = ({ operation }: Plan): boolean => operation.kind === 'exchange' || operation.kind === 'keep-own';

/** The Motion that was made for the step above, if there is one. */
function motionAtTop(plan: Plan): Plan | undefined {
  if (isMotion(plan)) return plan;
  const passes = ['project', 'pass', 'sort'].includes(plan.operation.kind) && !plan.demands;
  return passes ? motionAtTop(plan.inputs[0] as Plan) : undefined;
}

function siteOf(
  { step, graph }: Made,
  inputs: Pair<Plan>,
  planner: GporcaPlanner,
): { site: JoinSite; sides: Pair<Input> } {
  const [left, right] = [step.left, step.right].map(({ tables }, at) => ({
    tables,
    width: inputs[at]?.width ?? 0,
  })) as Pair<JoinSite['step']['left']>;
  const site = { step: { ...step, left, right }, graph, planner };
  return { site, sides: inputsOf(site.step, step.type, inputs) };
}

/** The inputs before any Motion that this join asked for. */
function unmoved({ join, required, detour, step: { filter }, plan }: Made): Pair<Plan> {
  return [join.left, join.right].map((side, at) => {
    const columns = columnsFor(join, side, [...plan.columns, ...filter]);
    const delivered = detour ? undefined : side.best({ ...(required[at] as Made['required'][0]), columns });
    return delivered && !motionAtTop(delivered) ? delivered : side.best({ columns, distribution: ANY, order: [] });
  }) as Pair<Plan>;
}

/** The join with given Motions, whichever way round is cheaper. */
function plansWith(
  { moves }: Strategy,
  sides: Pair<Input>,
  planner: GporcaPlanner,
): (join: Join, columns: Column[]) => JoinPlan[] {
  return (join, columns) => {
    const inputs = sides.map((side, at): Plan => {
      const [input, to] = [side.path as Plan, moves.get(side)];
      const there = to ? moved(input, to.kind === 'single' ? locus('coordinator', to.segments) : to, planner) : input;
      const keys = join.type === 'full' ? join.keys.map(({ sides: both }) => both[at] as Column) : [];
      return keys.length > 0 && there.operation.kind !== 'sort' ? sorted(there, keys.map(ascending)) : there;
    }) as Pair<Plan>;
    const required = inputs.map(({ columns: own }) => ({ columns: own, distribution: ANY, order: [] })) as never;
    return orientations(join).map((oriented, at) => {
      const [outer, inner] = at === 0 ? inputs : (inputs.toReversed() as Pair<Plan>);
      return { plan: joinStep(oriented, outer, inner, columns), inputs, required, swapped: at > 0 };
    });
  };
}

/** From now on a join keeps its place in the order, and takes the Motions of the hint that is meant for it. */
export function obeyHints(made: Made, planner: GporcaPlanner): void {
  made.node.keepOnly(made.step);
  const { site } = siteOf(made, made.inputs, planner);
  const choose = forcedChoice(site);
  if (!choose) return;
  made.node.only = (columns) => {
    const wanted = { ...made, plan: { ...made.plan, columns } };
    const paths = unmoved(wanted);
    const sides = inputsOf(site.step, made.step.type, paths);
    const strategy = choose(...sides);
    const plans = finished(
      { ...made, detour: undefined, forced: { strategy, sides, site } },
      columns,
      { ...made.join, filter: made.step.filter },
      plansWith(strategy, sides, planner),
    );
    return [cheapest(plans)];
  };
}

/** Gives a join of the finished plan its alternatives, and its Motions their reasons. */
export function explainJoin(made: Made, planner: GporcaPlanner): void {
  const { plan, detour, forced } = made;
  const { site, sides } = forced ?? siteOf(made, unmoved(made), planner);
  const motions = made.inputs
    .map(motionAtTop)
    .map((motion) => (motion?.operation.kind === 'exchange' ? motion : undefined));
  const rule = forced ? 'forced' : motions.some(Boolean) ? 'cheapest' : ruleInPlace(made, sides);
  plan.demands = (motion, at) => reasonFor(made, motion, made.swapped ? 1 - at : at, sides, motions.every(Boolean));

  const { none, redistribute, both, broadcast, gather } = optionsFor(sides, site);
  const kinds = motions.map((motion) => (motion?.operation.kind === 'exchange' ? motion.operation.to.kind : undefined));
  const moving = kinds[0] ? 0 : 1;
  const hashes = kinds.filter((kind) => kind === 'hash').length;
  const taken = kinds.includes('gather')
    ? gather
    : kinds.includes('broadcast')
      ? broadcast[kinds.indexOf('broadcast')]
      : hashes === 2
        ? both
        : hashes === 1
          ? redistribute[moving]
          : none;
  const bytes = Math.round(
    motions.reduce(
      (sum, motion) =>
        sum + (motion ? motion.rows * motion.width * (isEverywhere(motion.locus) ? planner.segments : 1) : 0),
      0,
    ),
  );

  const alternative = (option: Option): Alternative => {
    const { way, strategy, flaw } = option;
    const forcing = strategy && { estimatedBytes: bytesMoved(strategy), hint: hintFor(option, site) };
    // A copy that keeps only its own rows needs no Motion, but no hint asks for that.
    if (option === taken && !detour)
      return {
        way,
        ...((forced ?? !flaw) && forcing),
        estimatedBytes: bytes,
        verdict: 'chosen',
        why: { code: 'rule', rule, ...(forced && { flaw }) },
      };
    if (!strategy || flaw)
      return { way, ...forcing, verdict: 'illegal', why: { code: 'flawed', flaw: flaw as NonNullable<typeof flaw> } };
    const { cost } = cheapest(
      plansWith(
        strategy,
        sides,
        planner,
      )(
        made.join,
        plan.columns.filter((column) => made.join.estimate.columns.has(column)),
      ).map((each) => each.plan),
    );
    return {
      way,
      ...forcing,
      verdict: 'lost',
      why: forced ? { code: 'other-forced', bytes: bytesMoved(strategy) } : whyLost(made, strategy, cost),
    };
  };
  const listed = [none, ...redistribute, both, ...broadcast, gather].map(alternative);
  plan.alternatives = detour
    ? [
        { way: { code: detour }, verdict: 'chosen', why: { code: 'cheaper-detour', detour }, estimatedBytes: bytes },
        ...listed,
      ]
    : listed;
}

function ruleInPlace({ inputs }: Made, sides: Pair<Input>): JoinRule {
  if (inputs.some((input) => motionAtTop(input))) return 'own-rows';
  return inPlace(...sides)?.rule ?? 'collocated';
}

function castKey({ join }: Made): Expr | undefined {
  return join.keys.flatMap(({ sides, equality }) =>
    sides.filter((side, at) => side !== equality.args[at] && side !== equality.args[1 - at]),
  )[0];
}

function whyLost(made: Made, strategy: Strategy, cost: number): Why {
  const [chosenCost, bytes] = [made.plan.cost, bytesMoved(strategy)];
  if (cost >= PROHIBITIVE) return { code: 'prohibited', bytes };
  if (cost >= chosenCost) return { code: 'higher-cost', bytes, more: cost - chosenCost };
  const cast = castKey(made);
  if (cast) return { code: 'unseen-match', key: describeKey(cast) };
  // GPORCA broadcasts only the input that it hashes, and sends the other nowhere that the first is not placed by.
  return { code: 'whole-plan', bytes };
}

function reasonFor(made: Made, motion: Plan, at: number, sides: Pair<Input>, bothMove: boolean): JoinReason {
  const [moving, other] = (at === 0 ? sides : sides.toReversed()) as Pair<Input>;
  const describe = (input: Input): JoinInput => ({
    ...placed(input, made.graph),
    estimatedBytes: input.bytes,
    segments: input.locus.segments,
  });
  const inputs = { moving: describe(moving), other: describe(other) };
  const to = motion.operation.kind === 'exchange' ? motion.operation.to : undefined;
  const keys = to?.kind === 'hash' ? to.keys.map(describeKey) : [];
  if (made.forced) return { code: 'forced', ...inputs, keys };
  if (to?.kind === 'broadcast') {
    const keyless =
      made.step.type === 'not-in'
        ? 'not-in'
        : made.join.keys.length === 0 && !isInOnePlace(moving.locus) && 'no-equality';
    return keyless
      ? { code: keyless, ...inputs }
      : { code: 'cheapest-broadcast', ...inputs, copies: motion.locus.segments };
  }
  if (to?.kind === 'round-robin') return { code: 'dealt-to-copies', ...inputs };
  if (to?.kind !== 'hash')
    return { code: isSpread(other.locus) || bothMove ? 'cheapest-gather' : 'to-whole-input', ...inputs };
  if (isEverywhere(other.locus)) return { code: 'onto-own-rows', ...inputs, keys };
  if (bothMove) return { code: inPlace(...sides) || onePlaced(sides) ? 'cheapest-both' : 'both', ...inputs, keys };
  return { code: inPlace(...sides) && castKey(made) ? 'cast-key' : 'onto-key', ...inputs, keys };
}

/** Whether one input is placed by the join key already. */
function onePlaced([left, right]: Pair<Input>): boolean {
  return Boolean(ontoKey(left, right) ?? ontoKey(right, left));
}
