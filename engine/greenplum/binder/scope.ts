import { newColumn, type Call, type Column, type Constant, type Expr, type ValueType } from '../executor/expression';
import type { Catalog } from '../catalog/catalog';
import type { TreeNode } from './node-tree';
import { Undistributable, type Grouping, type Query, type Source, type Sublink, type Window } from './query';

/** Each use of a CTE is planned afresh, which a chain of CTEs can make exponential. */
const MOST_SCOPES = 500;
/** PostgreSQL's memory for a plan grows steeply with the depth of its subqueries. */
const DEEPEST_SCOPE = 24;

/** What is shared while one statement is bound. */
export class Binding {
  readonly sublinks = new Map<number, Sublink>();
  /** Expressions whose SQL PostgreSQL has yet to write, with their dumps. */
  readonly unwritten: { expr: Call | Constant; dump: string }[] = [];
  /** Constants whose values the planner wants. */
  readonly unevaluated: Constant[] = [];
  private readonly aliases = new Set<string>();
  private readonly watchers: { firstScope: number; outer: Set<Column> }[] = [];
  scopes = 0;

  constructor(
    readonly catalog: Catalog,
    readonly bindQuery: (node: TreeNode, parent: Scope) => Query,
  ) {}

  /** EXPLAIN tells two scans of one table apart as `orders` and `orders_1`. */
  uniqueAlias(wanted: string): string {
    let alias = wanted;
    for (let copy = 1; this.aliases.has(alias); copy++) alias = `${wanted}_${copy}`;
    this.aliases.add(alias);
    return alias;
  }

  /** Binds something, and finds the columns that it reads from scopes that were already open. */
  watching<Bound>(bind: () => Bound): [Bound, outer: Column[]] {
    const watcher = { firstScope: this.scopes + 1, outer: new Set<Column>() };
    this.watchers.push(watcher);
    const bound = bind();
    this.watchers.pop();
    return [bound, [...watcher.outer]];
  }

  noteRead(scope: Scope, columns: Column[]): void {
    for (const { firstScope, outer } of this.watchers) {
      if (scope.serial < firstScope) columns.forEach((column) => outer.add(column));
    }
  }
}

/** One level of a query. */
export class Scope {
  readonly serial: number;
  private readonly depth: number;
  /** By position in the range table: a source, or the values of a subquery that was merged into this level. */
  readonly entries = new Map<number, Source | Expr[]>();
  readonly windows = new Map<number, Window>();
  readonly aggregatesByDump = new Map<string, Column>();
  grouping?: Grouping;
  /** True while binding what is computed from groups rather than from rows. */
  grouped = false;
  /** The targets of the subquery that an ANY or ALL compares with. */
  compared: Column[] = [];

  constructor(
    readonly binding: Binding,
    readonly node: TreeNode,
    readonly parent?: Scope,
  ) {
    this.serial = ++binding.scopes;
    this.depth = (parent?.depth ?? 0) + 1;
    if (this.serial > MOST_SCOPES || this.depth > DEEPEST_SCOPE) throw new Undistributable('many-subqueries');
  }

  up(levels: number): Scope {
    return levels === 0 ? this : (this.parent as Scope).up(levels - 1);
  }

  /** Range tables count from 1. */
  entry(index: number): TreeNode {
    return this.node.list('rtable')[index - 1] as TreeNode;
  }

  /** Binds something as a property of single rows. */
  ungrouped<Bound>(bind: () => Bound): Bound {
    const { grouped } = this;
    this.grouped = false;
    const bound = bind();
    this.grouped = grouped;
    return bound;
  }
}

export function columnOf(source: Source, number: number, name: string, type: ValueType, typmod = -1): Column {
  const column = source.columns.get(number) ?? newColumn(name, type, { typmod, qualifier: source.alias });
  source.columns.set(number, column);
  return column;
}
