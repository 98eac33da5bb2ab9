// Exploration: the joins that a FROM clause may be carried out with. There is a group for each set of tables that some
// proposed order joins.
import { Undistributable, type FromTree, type Product } from '../binder/query';
import { JoinGraph } from '../planning/join-graph';
import { overlap, within, type Tables } from '../planning/tables';
import { JoinedTables, type Draft } from './joined-tables';
import { asWritten, fromSmallestInput, fromSmallestJoin, leastRowsJoined, type Orders } from './join-orders';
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
      const group = sourceGroup(source, graph.filtersFor(tables), scope, seesOrder && graph.sources.length === 1);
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
    const proposed = [
      ...(method === 'exhaustive' ? leastRowsJoined(whole, orders) : []),
      ...(method === 'query' ? [] : [fromSmallestInput(apart, starts, orders), fromSmallestJoin(apart, orders)]),
      asWritten(whole, orders),
    ];
    const [node] = proposed.flatMap((order) => (order ? this.adopt(order) : []));
    if (!node) throw new Undistributable('outer-joins');
    return { node, inputs };
  }

  private adopt({ tables, parts }: Draft): JoinedTables {
    return parts ? this.mustJoin(this.adopt(parts[0]), this.adopt(parts[1])) : (this.nodes.get(tables) as JoinedTables);
  }

  private mustJoin(one: JoinedTables, other: JoinedTables): JoinedTables {
    const node = this.join(one, other);
    if (!node) throw new Undistributable('outer-joins');
    return node;
  }

  private join(one: JoinedTables, other: JoinedTables): JoinedTables | undefined {
    const known = this.nodes.get(one.tables | other.tables);
    if (known?.joins.some(({ left }) => left === one || left === other)) return known;
    const node = JoinedTables.joining(one, other, this.graph, known);
    if (node) this.nodes.set(node.tables, node);
    this.joins++;
    return node;
  }

  /** A semi or anti join can change places with an inner join, or with another of its kind, that lies directly below or above. */
  private moveSubqueries(): void {
    const filters = (type: string): boolean => ['semi', 'anti', 'not-in'].includes(type);
    if (!this.graph.specials.some(({ type }) => filters(type))) return;
    const tried = new Set<string>();
    const swap = (first: JoinedTables, second: JoinedTables, last: JoinedTables): void => {
      const key = `${first.tables} ${second.tables} ${last.tables}`;
      const lower = !tried.has(key) && this.joins < MOST_JOINS && this.join(first, second);
      tried.add(key);
      if (lower) this.join(lower, last);
    };
    for (let before = -1; before < tried.size;) {
      before = tried.size;
      for (const { type, left, right } of [...this.nodes.values()].flatMap(({ joins }) => joins)) {
        const tops: [JoinedTables, JoinedTables][] =
          type === 'inner'
            ? [
                [left, right],
                [right, left],
              ]
            : filters(type)
              ? [[left, right]]
              : [];
        for (const [below, beside] of tops) {
          for (const lower of below.joins) {
            if (filters(lower.type) || (filters(type) && lower.type === 'inner')) swap(lower.left, beside, lower.right);
            if (filters(type) && lower.type === 'inner') swap(lower.right, beside, lower.left);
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
