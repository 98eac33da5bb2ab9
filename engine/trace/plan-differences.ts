// Where two plans of one statement part. Each list has one entry for each plan.
import { motionsOnlyIn, type MotionFacts } from './motion-matching';
import { sourceTables, storesShare } from './shares';
import type { Join, PlanNode, Trace } from './trace';
import { inputs, planNodes } from './tree';

export type Pair<Value> = [first: Value, second: Value];

export interface JoinFacts {
  method: Join['method'];
  /** The tables of each input. A hash join hashes its second. */
  inputs: Pair<string[]>;
}

export interface PlanDifferences {
  /** The Motions that only that plan has. */
  motions: Pair<MotionFacts[]>;
  /** The tables of each result that only that plan stores for several readers. */
  shares: Pair<string[][]>;
  /** The joins that only that plan makes, the earliest first. */
  joinOrder: Pair<JoinFacts[]>;
  /** Joins that both make, by another method or with the other side hashed. */
  joinWays: Pair<JoinFacts>[];
}

function joinsBelow(node: PlanNode, root = node): JoinFacts[] {
  const earlier = node.children.flatMap((child) => joinsBelow(child, root));
  const [first, second] = inputs(node);
  if (!node.join || !first || !second) return earlier;
  return [...earlier, { method: node.join.method, inputs: [sourceTables(first, root), sourceTables(second, root)] }];
}

function sharesOnlyIn(one: Trace, other: Trace): string[][] {
  const stored = ({ root }: Trace): string[][] =>
    planNodes(root)
      .filter(storesShare)
      .map((node) => sourceTables(node, root));
  const others = stored(other).map(String);
  return stored(one).filter((tables) => !others.includes(String(tables)));
}

const meetingOf = (join: JoinFacts): string => JSON.stringify(join.inputs.map((tables) => tables.join()).sort());

function isSameWay(first: JoinFacts, second: JoinFacts): boolean {
  const sameSide = first.inputs[1].join() === second.inputs[1].join();
  return first.method === second.method && (first.method !== 'hash' || sameSide);
}

export function planDifferences(first: Trace, second: Trace): PlanDifferences {
  const joinOrder: PlanDifferences['joinOrder'] = [[], joinsBelow(second.root)];
  const joinWays: PlanDifferences['joinWays'] = [];
  for (const join of joinsBelow(first.root)) {
    const at = joinOrder[1].findIndex((other) => meetingOf(other) === meetingOf(join));
    const [counterpart] = at < 0 ? [] : joinOrder[1].splice(at, 1);
    if (!counterpart) joinOrder[0].push(join);
    else if (!isSameWay(join, counterpart)) joinWays.push([join, counterpart]);
  }
  return {
    motions: [motionsOnlyIn(first, second), motionsOnlyIn(second, first)],
    shares: [sharesOnlyIn(first, second), sharesOnlyIn(second, first)],
    joinOrder,
    joinWays,
  };
}
