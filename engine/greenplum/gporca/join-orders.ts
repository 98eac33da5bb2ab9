// The orders in which GPORCA tries to join the inputs of an inner join. It does not cost every order: four methods each
// propose a few, by estimated rows alone, and only those are given Motions and costs.
import { overlap, within, type Tables } from '../planning/tables';

/** An input, or a join of two orders. */
export interface Order {
  tables: Tables;
  rows: number;
  parts?: [Order, Order];
}

export interface Orders<Tree extends Order> {
  /** Undefined if joining these two now would change the result. */
  join(one: Tree, other: Tree): Tree | undefined;
  /** For each condition, the tables that it reads. */
  edges: Tables[];
}

/** optimizer_join_order_threshold. */
const MOST_INPUTS_SEARCHED = 10;
/** An order and its mirror image count as two. */
const KEPT_ORDERS = 10;

function connected(one: Tables, other: Tables, edges: Tables[]): boolean {
  return edges.some((edge) => within(edge, one | other) && overlap(edge, one) && overlap(edge, other));
}

function fewestRows<Tree extends Order>(trees: (Tree | undefined)[]): Tree | undefined {
  return trees.reduce((best, tree) => (tree && !(best && best.rows <= tree.rows) ? tree : best), undefined);
}

export function asWritten<Tree extends Order>([first, ...others]: Tree[], orders: Orders<Tree>): Tree | undefined {
  return others.reduce((tree, input) => tree && orders.join(tree, input), first);
}

/** Adds, each time, the input that leaves the fewest rows. `greedy` avoids cross joins. */
function grown<Tree extends Order>(
  start: Tree | undefined,
  inputs: Tree[],
  orders: Orders<Tree>,
  greedy: boolean,
): Tree | undefined {
  const left = inputs.filter(({ tables }) => start && !overlap(tables, start.tables));
  if (!start || left.length === 0) return start;
  const next = (among: Tree[]): Tree | undefined => fewestRows(among.map((input) => orders.join(start, input)));
  const adjacent = greedy
    ? next(
        left.filter(({ tables }) => orders.edges.some((edge) => overlap(edge, tables) && overlap(edge, start.tables))),
      )
    : undefined;
  return grown(adjacent ?? next(left), inputs, orders, greedy);
}

/** From the smallest of the inputs that may come first. */
export function fromSmallestInput<Tree extends Order>(
  inputs: Tree[],
  starts: Tree[],
  orders: Orders<Tree>,
): Tree | undefined {
  return grown(fewestRows(starts), inputs, orders, false);
}

export function fromSmallestJoin<Tree extends Order>(inputs: Tree[], orders: Orders<Tree>): Tree | undefined {
  const pairs = inputs.flatMap((one, at) =>
    inputs
      .slice(at + 1)
      .map((other) => (connected(one.tables, other.tables, orders.edges) ? orders.join(one, other) : undefined)),
  );
  return grown(fewestRows(pairs), inputs, orders, true);
}

/** Dynamic programming, on the sum of the rows that enter each join. The best comes first. */
export function leastRowsJoined<Tree extends Order>(inputs: Tree[], orders: Orders<Tree>): Tree[] {
  if (inputs.length > MOST_INPUTS_SEARCHED) return [];
  type Scored = { tree: Tree; score: number };
  // Here a set has a bit for each input, the highest for the first. Of equal orders, the one that begins with it wins.
  const bit = (at: number): number => 1 << (inputs.length - 1 - at);
  const all = inputs.reduce((tables, input) => tables | input.tables, 0n);
  const setOf = (tables: Tables): number =>
    inputs.reduce((set, input, at) => (overlap(tables, input.tables) ? set | bit(at) : set), 0);
  const edges = [...new Set(orders.edges.filter((edge) => within(edge, all)).map(setOf))].filter(
    (edge) => edge & (edge - 1),
  );
  const known = new Map<number, Scored | undefined>(inputs.map((tree, at) => [bit(at), { tree, score: 0 }]));

  const scoreOf = (one: Scored, other: Scored): number => one.score + other.score + one.tree.rows + other.tree.rows;
  const joined = (one?: Scored, other?: Scored): Scored | undefined => {
    const tree = one && other && orders.join(one.tree, other.tree);
    return tree && { tree, score: scoreOf(one, other) };
  };
  const ranked = (set: number, most: number): (Scored | undefined)[] => {
    const inside = edges.filter((edge) => (edge & set) === edge);
    const covered = inside.reduce((sum, edge) => sum | edge, 0);
    const lowest = set & -set;
    if (covered !== set) return [joined(best(covered || set - lowest), best(covered ? set - covered : lowest))];
    const splits: [Scored, Scored][] = [];
    for (let part = (set - 1) & set; part > 0; part = (part - 1) & set) {
      const linked = inside.some((edge) => edge & part && edge & (set - part));
      const [one, other] = linked ? [best(part), best(set - part)] : [];
      if (one && other) splits.push([one, other]);
    }
    return splits
      .sort((a, b) => scoreOf(...a) - scoreOf(...b))
      .slice(0, most)
      .map((split) => joined(...split));
  };
  const best = (set: number): Scored | undefined => {
    if (!known.has(set)) known.set(set, ranked(set, 1)[0]);
    return known.get(set);
  };
  return ranked(2 ** inputs.length - 1, KEPT_ORDERS).flatMap((scored) => scored?.tree ?? []);
}
