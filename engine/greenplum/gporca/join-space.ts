// Exploration: the joins that a FROM clause may be carried out with. There is a group for each set of tables that some
// proposed order joins.
import { Undistributable, type FromTree, type Product } from '../binder/query';
import { contains, identity, type Expr } from '../executor/expression';
import { JoinGraph } from '../planning/join-graph';
import { overlap, within, type Tables } from '../planning/tables';
import { JoinedTables, type Draft } from './joined-tables';
import { asWritten, fromSmallestInput, fromSmallestJoin, leastRowsJoined, type Orders } from './join-orders';
import type { LogicalJoin, Provenance } from './logical-join';
import type { Group, Scope } from './memo';
import { normalized } from './normalization';
import { sourceGroup } from './sources';

/** Moving subqueries about among the joins ends after this many joins, so that planning stays quick. */
const MOST_JOINS = 300;

/** With `seesOrder`, the query depends on the order of a subquery that is its only input. */
export function joinGroup(from: Product, scope: Scope, seesOrder: boolean): Group {
  return new JoinSpace(normalized(from), scope, seesOrder).root.group;
}

/** An input of an inner join. */
interface Input {
  node: JoinedTables;
  /** For an inner join, its own inputs. */
  inputs?: Input[];
  /** For a LEFT JOIN, its two sides. */
  sides?: [JoinedTables, JoinedTables];
}

class JoinSpace {
  readonly root: JoinedTables;
  private readonly graph: JoinGraph;
  private readonly nodes = new Map<Tables, JoinedTables>();
  private readonly orders: Orders<Draft>;
  private joins = 0;

  constructor(
    tree: FromTree,
    private readonly scope: Scope,
    seesOrder: boolean,
  ) {
    const graph = (this.graph = new JoinGraph(tree, [], 'none'));
    for (const source of graph.sources) {
      const tables = graph.bitOf(source);
      const group = sourceGroup(
        source,
        onceEach(graph.filtersFor(tables)),
        scope,
        seesOrder && graph.sources.length === 1,
      );
      this.nodes.set(tables, JoinedTables.scanning(tables, group));
    }
    this.orders = {
      edges: graph.clauses.map(({ needs }) => needs),
      join: (one, other) => JoinedTables.draft(one, other, graph),
    };
    this.root = this.explore(tree, []).node;
    this.moveSubqueries();
  }

  /** `waiting` are subqueries from further up. Each is joined as soon as the tables that it reads are there. */
  private explore(tree: FromTree, waiting: JoinedTables[]): Input {
    if (tree.kind === 'join' && tree.subquery) {
      const right = this.explore(tree.right, []).node;
      waiting.unshift(right);
      const left = this.explore(tree.left, waiting);
      if (!waiting.includes(right)) return left;
      waiting.splice(waiting.indexOf(right), 1);
      return this.attach({ node: this.mustJoin(left.node, right) }, waiting);
    }
    if (tree.kind === 'source')
      return this.attach({ node: this.nodes.get(this.graph.bitOf(tree)) as JoinedTables }, waiting);
    if (tree.kind === 'product' || tree.type === 'inner')
      return this.attach(this.innerJoin(inputsOf(tree).map((input) => this.explore(input, waiting))), waiting);
    const left = this.explore(tree.left, tree.type === 'full' ? [] : waiting);
    const right = this.explore(tree.right, []).node;
    return this.attach(
      tree.type === 'left' ? this.leftJoin(left, right) : { node: this.mustJoin(left.node, right) },
      waiting,
    );
  }

  private attach(input: Input, waiting: JoinedTables[]): Input {
    for (const subquery of waiting) {
      const reads = this.readBy(subquery.tables);
      const node = reads !== 0n && within(reads, input.node.tables) && this.join(input.node, subquery);
      if (!node) continue;
      waiting.splice(waiting.indexOf(subquery), 1);
      return this.attach({ node }, waiting);
    }
    return input;
  }

  /** The other tables that the conditions on these read. */
  private readBy(tables: Tables): Tables {
    return this.orders.edges.reduce((all, edge) => (overlap(edge, tables) ? all | edge : all), 0n) & ~tables;
  }

  /** A LEFT JOIN may also come before those inner joins below it that it does not need. */
  private leftJoin(left: Input, right: JoinedTables): Input {
    const node = this.mustJoin(left.node, right);
    const reads = this.graph.specials.find((special) => special.right === right.tables)?.leastLeft ?? 0n;
    const [needed, others] = [true, false].map((wanted) =>
      (left.inputs ?? []).filter((input) => overlap(input.node.tables, reads) === wanted),
    ) as [Input[], Input[]];
    const joinsFirst = needed.length > 0 && others.length > 0 && this.innerJoin(needed);
    const lower = joinsFirst && this.join(joinsFirst.node, right);
    const inputs = lower
      ? this.innerJoin([...others, { node: lower, sides: [joinsFirst.node, right] }]).inputs
      : undefined;
    return { node, sides: [left.node, right], inputs };
  }

  private innerJoin(inputs: Input[]): Input {
    if (inputs.length === 1) return inputs[0] as Input;
    const { orders } = this;
    const method = this.scope.planner.settings.text('optimizer_join_order');
    const whole = inputs.map(({ node }) => node.asInput);
    // The two quick methods may put an inner join between the sides of a LEFT JOIN.
    const apart = inputs.flatMap(({ node, sides }) => (sides ?? [node]).map(({ asInput }) => asInput));
    const starts = inputs.map(({ node, sides }) => (sides?.[0] ?? node).asInput);
    const [best, ...others] = method === 'exhaustive' ? leastRowsJoined(whole, orders) : [];
    const quick = method === 'query' ? [] : [fromSmallestInput(apart, starts, orders), fromSmallestJoin(apart, orders)];
    const [node] = [best, ...quick, asWritten(whole, orders)].flatMap((order) => (order ? this.adopt(order) : []));
    for (const order of others) this.adopt(order, { untidy: true });
    if (!node) throw new Undistributable('outer-joins');
    return { node, inputs };
  }

  private adopt({ tables, parts }: Draft, from?: Provenance): JoinedTables {
    if (!parts) return this.nodes.get(tables) as JoinedTables;
    return this.mustJoin(this.adopt(parts[0], from), this.adopt(parts[1], from), from);
  }

  private mustJoin(one: JoinedTables, other: JoinedTables, from?: Provenance): JoinedTables {
    const node = this.join(one, other, from);
    if (!node) throw new Undistributable('outer-joins');
    return node;
  }

  private join(one: JoinedTables, other: JoinedTables, from: Provenance = {}): JoinedTables | undefined {
    const known = this.nodes.get(one.tables | other.tables);
    const covers = ({ step: { left }, from: { untidy } }: LogicalJoin): boolean =>
      (left === one || left === other) && (!untidy || untidy === from.untidy);
    if (known?.joins.some(covers)) return known;
    const node = JoinedTables.joining([one, other], this.graph, from, known);
    if (node) this.nodes.set(node.tables, node);
    this.joins++;
    return node;
  }

  /** A semi or anti join can change places with an inner join, or with another of its kind, directly below or above it. */
  private moveSubqueries(): void {
    const filters = ({ step }: LogicalJoin): boolean => ['semi', 'anti', 'not-in'].includes(step.type);
    const tried = new Map<LogicalJoin, Set<LogicalJoin>>();
    for (let before = -1; before < this.joins && this.joins < MOST_JOINS;) {
      before = this.joins;
      for (const upper of [...this.nodes.values()].flatMap(({ joins }) => joins)) {
        const { type, left, right } = upper.step;
        const seen = tried.get(upper) ?? new Set<LogicalJoin>();
        tried.set(upper, seen);
        for (const lower of [...left.joins, ...(type === 'inner' ? right.joins : [])]) {
          const types = [upper, lower]
            .map((join) => (filters(join) ? 'filter' : join.step.type))
            .sort()
            .join();
          if (seen.has(lower) || !['filter,filter', 'filter,inner'].includes(types)) continue;
          seen.add(lower);
          const beside = lower.node === left ? right : left;
          const from = { swapped: true, untidy: upper.from.untidy ?? lower.from.untidy };
          const sides = [lower.step.left, lower.step.right] as const;
          for (const [first, last] of filters(lower) ? [sides] : [sides, [sides[1], sides[0]] as const]) {
            const node = this.join(first, beside, from);
            if (node) this.join(node, last, from);
          }
        }
      }
    }
  }
}

/** Inner joins, however they are nested, are one join of all their inputs. */
function inputsOf(tree: FromTree): FromTree[] {
  if (tree.kind === 'product') return tree.items.flatMap(inputsOf);
  const inner = tree.kind === 'join' && tree.type === 'inner' && !tree.subquery;
  return inner ? [tree.left, tree.right].flatMap(inputsOf) : [tree];
}

function onceEach(conditions: Expr[]): Expr[] {
  return [...new Map(conditions.map((each) => [contains(each, 'volatile') ? each : identity(each), each])).values()];
}
