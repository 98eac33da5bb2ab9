// Which join a hint is for, and what it forces there.
import { LabRefusal } from '../../core/errors';
import { flawText } from '../../trace/wording/greenplum-alternatives';
import type { Hint } from '../sql/hints';
import type { JoinGraph } from './join-graph';
import { collocated, type Chooser, type Input, type Strategy } from './join-motions';
import { bytesMoved, optionsFor } from './join-options';
import type { JoinSite, Joined } from './join-step';
import { stepsIn, type Step } from './slices';
import { overlap } from './tables';

export function cannotApply(hint: Hint, why: string): LabRefusal {
  return new LabRefusal(`the hint ${hint.text} cannot apply: ${why}`, hint.position);
}

/** The choice that the statement's hints force on a join, if any. A hint that names tables comes first. */
export function forcedChoice(site: JoinSite): Chooser | undefined {
  const { planner, graph, step } = site;
  const names = (hint: Hint): number => hint.join.length + hint.moving.length;
  const [hint, rival] = planner.hints.filter((each) => concerns(each, site)).sort((a, b) => names(b) - names(a));
  if (!hint) return undefined;
  if (rival && names(rival) > 0 === names(hint) > 0) throw cannotApply(rival, `${hint.text} is for the same join`);
  hint.used = true;

  return (outer, inner) => {
    const inputs: [Input, Input] = outer.relation === step.left ? [outer, inner] : [inner, outer];
    const options = optionsFor(inputs, site);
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

/** Whether the hint is meant for this join. Joins are asked from the bottom up. */
function concerns(hint: Hint, { step, graph }: JoinSite): boolean {
  const sides = [step.left, step.right];
  const count = (names: string[], side: Joined): number => names.filter((name) => hasName(side, name, graph)).length;
  if (hint.used && hint.join.length + hint.moving.length > 0) return false;
  if (hint.join.length > 0) {
    const allHere = hint.join.every((name) => sides.some((side) => hasName(side, name, graph)));
    return allHere && sides.every((side) => count(hint.join, side) > 0);
  }
  return sides.some((side) => hint.moving.every((name) => hasName(side, name, graph, true)));
}

/** An alias outranks a table's name. With `whole`, all tables of a merged view or subquery must be there. */
function hasName({ tables }: Joined, name: string, graph: JoinGraph, whole = false): boolean {
  const aliased = graph.sources.filter(({ alias }) => alias === name);
  const named = aliased.length > 0 ? aliased : graph.sources.filter(({ names }) => names.includes(name));
  const here = named.filter((source) => overlap(graph.bitOf(source), tables));
  const isTable = named.every(({ origin }) => origin.kind === 'table' && origin.table.name === name);
  return here.length > 0 && (!whole || isTable || here.length === named.length);
}

/** Refuses a hint that no join of the finished plan has taken. */
export function checkHintsUsed(hints: Hint[], root: Step): void {
  const unused = hints.find(({ used }) => !used);
  if (unused) throw cannotApply(unused, unusedBecause(unused, root));
}

function unusedBecause({ moving, join }: Hint, root: Step): string {
  if (!stepsIn(root).some(({ operation }) => operation.kind === 'join')) return 'the plan has no join';
  const aliases = [...new Set(stepsIn(root).flatMap(({ path }) => path.alias ?? []))].sort();
  if (moving.length + join.length === 0) return 'other hints cover every join';
  return `no join of the plan has ${join.length > 0 ? 'those tables on its two sides' : `${moving.join(' and ')} as one input`}; it reads ${aliases.join(', ')}`;
}
