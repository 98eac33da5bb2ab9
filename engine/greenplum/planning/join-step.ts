// Two sets of tables as one join: whether that is legal, and on what conditions.
import { contains, unlabelled, type Call, type Column, type Expr } from '../executor/expression';
import { isHashable } from './conditions';
import { equality } from './equivalences';
import type { JoinGraph, SpecialJoin } from './join-graph';
import type { Path } from './path';
import type { Planner } from './planner';
import { overlap, within, type Tables } from './tables';

/** Some of a query's tables, joined. */
export interface Joined {
  tables: Tables;
  width: number;
}

/** The same with its size, however it is computed. */
export interface Relation extends Joined {
  rows: number;
  columns: Column[];
  /** The cheapest way so far, and the join that it ends in. */
  path: Path;
  step?: JoinStep;
  /** Which of that join's candidates it is. */
  variant?: number;
}

export interface JoinStep<Side = Relation> {
  type: SpecialJoin['type'] | 'inner';
  left: Side;
  right: Side;
  /** Equalities that a hash table can serve, each with its left input's operand first. */
  equalities: Call[];
  /** The other conditions on partners. */
  conditions: Expr[];
  /** Conditions on the result of an outer join. */
  filter: Expr[];
  /** For a semi join: the values on which the right input can be made unique, after which an inner join will do. */
  uniqueKeys?: Expr[];
  /** The semi join's own left side is not complete, so only the unique right input may be joined. */
  uniqueOnly: boolean;
}

/** A join, in the query and the statement that it belongs to. */
export interface JoinSite {
  step: JoinStep<Joined>;
  graph: JoinGraph;
  planner: Planner;
}

function uniqueKeysOf({ type, on, right }: SpecialJoin, graph: JoinGraph): Expr[] | undefined {
  const crossing = on.filter((expr) => overlap(graph.tablesOf(expr), right) && !within(graph.tablesOf(expr), right));
  const keys = crossing.filter(isHashable).flatMap(({ args }) => {
    const [inner, ...others] = args.filter((arg) => overlap(graph.tablesOf(arg), right));
    return inner && others.length === 0 && within(graph.tablesOf(inner), right) ? [inner] : [];
  });
  const plain = on.every((expr) => graph.tablesOf(expr) !== 0n && !contains(expr, 'subquery'));
  return type === 'semi' && plain && keys.length > 0 && keys.length === crossing.length ? keys : undefined;
}

/** PostgreSQL's join_is_legal. Undefined if joining these two now would change the result. */
export function joinStep<Side extends { tables: Tables }>(
  one: Side,
  other: Side,
  graph: JoinGraph,
): JoinStep<Side> | undefined {
  const tables = one.tables | other.tables;
  const orders = [
    [one, other],
    [other, one],
  ] as const;
  let match: { special: SpecialJoin; left: Side; right: Side; uniqueOnly: boolean } | undefined;
  let mustBeLeftJoin = false;
  for (const special of graph.specials) {
    const { type, leastLeft, leastRight } = special;
    const whole = leastLeft | leastRight;
    if (type === 'full' && overlap(tables, leastLeft) && !within(tables, leastLeft) && !within(whole, tables))
      return undefined;
    if (!overlap(leastRight, tables) || within(tables, leastRight)) continue;
    if (within(whole, one.tables) || within(whole, other.tables)) continue;
    if (type === 'semi' && orders.some(([side]) => within(leastRight, side.tables) && side.tables !== leastRight))
      continue;

    const complete = orders.find(([left, right]) => within(leastLeft, left.tables) && within(leastRight, right.tables));
    const order = complete ?? orders.find(([, right]) => right.tables === leastRight && uniqueKeysOf(special, graph));
    if (order && match) return undefined;
    if (order) match = { special, left: order[0], right: order[1], uniqueOnly: !complete };
    else if (overlap(one.tables, leastRight) && overlap(other.tables, leastRight)) continue;
    else if (type !== 'left' || overlap(tables, leastLeft)) return undefined;
    else mustBeLeftJoin = true;
  }
  if (mustBeLeftJoin && !(match?.special.type === 'left' && match.special.strict)) return undefined;

  const { left = one, right = other, special, uniqueOnly = false } = match ?? {};
  const type = special?.type ?? 'inner';
  const step: JoinStep<Side> = { type, left, right, equalities: [], conditions: [], filter: [], uniqueOnly };
  addConditions(step, graph);
  return special?.type === 'semi' ? { ...step, uniqueKeys: uniqueKeysOf(special, graph) } : step;
}

function addConditions(step: JoinStep<{ tables: Tables }>, graph: JoinGraph): void {
  const [left, right] = [step.left.tables, step.right.tables];
  const reads = (expr: Expr, side: Tables): boolean =>
    graph.tablesOf(expr) !== 0n && within(graph.tablesOf(expr), side);
  for (const { expr, needs, matches } of graph.clauses) {
    if (!within(needs, left | right) || within(needs, left) || within(needs, right)) continue;
    const hashable = isHashable(expr) && !contains(expr, 'volatile') && !contains(expr, 'subquery');
    if (!matches && step.type !== 'inner' && step.type !== 'semi') step.filter.push(expr);
    else if (hashable && reads(expr.args[0], left) && reads(expr.args[1], right)) step.equalities.push(expr);
    else if (hashable && reads(expr.args[1], left) && reads(expr.args[0], right)) step.equalities.push(commuted(expr));
    else step.conditions.push(expr);
  }
  const available = [left, right].map((side) => side & ~graph.consumedIn(side));
  for (const { members, constants } of graph.equivalences.classes) {
    const [ours, theirs] = available.map((side) => {
      const present = members.filter(({ table }) => overlap(table, side));
      // A plain column has statistics.
      return present.find(({ expr }) => unlabelled(expr).kind === 'column') ?? present[0];
    });
    if (ours && theirs && constants.length === 0) step.equalities.push(equality(ours.expr, theirs.expr));
  }
}

export function commuted(comparison: Call): Call {
  return { ...comparison, args: comparison.args.toReversed() };
}

/** A join that is expected to give more rows than this has them counted first. */
const SUSPICIOUS_ROWS = 3_000_000;

export function mayExplode(on: Expr[], rows: number): boolean {
  return (on.length === 0 || rows > SUSPICIOUS_ROWS) && !on.some((expr) => contains(expr, 'volatile'));
}
