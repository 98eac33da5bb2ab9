// Subqueries in WHERE that can run as joins: IN and EXISTS as semi joins, their negations as anti joins, and a
// correlated aggregate as a join to its groups.
import { canMerge, newSource } from '../binder/bind-from';
import {
  conditionsOf,
  sourcesOf,
  type FromTree,
  type Join,
  type Product,
  type Query,
  type Source,
  type Sublink,
} from '../binder/query';
import { columnOf } from '../binder/scope';
import {
  columnsOf,
  computed,
  contains,
  strictColumns,
  substitute,
  type Call,
  type Column,
  type Expr,
} from '../executor/expression';
import { isHashable } from './conditions';

/** These give NULL for no rows, which fails a comparison just as a missing partner fails a join. */
export const NULL_WHEN_EMPTY = ['min', 'max', 'sum', 'avg'];

type Attachment = Omit<Join, 'kind' | 'left'>;

export function joinSubqueries(tree: FromTree, sublinks: Map<number, Sublink>): FromTree {
  if (tree.kind === 'source') return tree;
  const recurse = (subtree: FromTree): FromTree => joinSubqueries(subtree, sublinks);
  if (tree.kind === 'join' && tree.type !== 'inner')
    return { ...tree, left: recurse(tree.left), right: recurse(tree.right) };

  const [items, conditions] = tree.kind === 'join' ? [[tree.left, tree.right], tree.on] : [tree.items, tree.where];
  const base: Product = { kind: 'product', items: items.map(recurse), where: [] };
  let joined: FromTree = base;
  for (const condition of conditions) {
    const movable = contains(condition, 'subquery') && !contains(condition, 'volatile') && readsFrom(tree, condition);
    const attachment = movable ? asJoin(condition, sublinks) : undefined;
    if (attachment) joined = { kind: 'join', left: joined, ...attachment, right: recurse(attachment.right) };
    else base.where.push(condition);
  }
  return joined;
}

function readsFrom(tree: FromTree, expr: Expr): boolean {
  const read = columnsOf(expr);
  return sourcesOf(tree).some(({ columns }) => [...columns.values()].some((column) => read.includes(column)));
}

function asJoin(condition: Expr, sublinks: Map<number, Sublink>): Attachment | undefined {
  if (condition.kind !== 'call') return undefined;
  const negated = condition.form === 'not';
  const test = negated ? (condition.args[0] as Expr) : condition;
  if (test.kind !== 'call') return undefined;
  const link = test.subquery && sublinks.get(test.subquery.id);
  const outer = test.subquery?.outer ?? [];
  if (!link) return negated ? undefined : aggregateJoin(test, sublinks);
  if (test.args.some((arg) => contains(arg, 'subquery'))) return undefined;

  const { query } = link;
  if (link.kind === 'exists') {
    const endless =
      query.limit?.kind === 'constant' && Number(query.limit.value) > 0 ? { ...query, limit: undefined } : query;
    const parts = canMerge({ ...endless, distinct: undefined, order: [] }, false)
      ? separate(query.from, outer)
      : undefined;
    return parts && { type: negated ? 'anti' : 'semi', ...parts, subquery: 'exists' };
  }
  const excludes = link.kind === 'any' ? negated : undefined;
  if (excludes === undefined) return undefined;
  if (excludes && (outer.length > 0 || link.tests.length > 1 || !link.tests.every(isHashable))) return undefined;

  const parts = canMerge(query, false) ? separate(query.from, outer) : undefined;
  if (!parts && outer.length > 0) return undefined;
  const source = parts ? undefined : subquerySource(excludes ? 'NotIn_SUBQUERY' : 'ANY_subquery', query);
  const values = new Map<Expr, Expr>(
    query.targets.map(({ column, expr }, at) => [column, source?.columns.get(at + 1) ?? expr]),
  );
  const tests = link.tests.map((comparison, at) => ({
    ...comparison,
    args: [test.args[at] as Expr, substitute(comparison.args[1] as Expr, (part) => values.get(part))],
  }));
  return {
    type: excludes ? 'not-in' : 'semi',
    right: parts?.right ?? (source as Source),
    on: [...tests, ...(parts?.on ?? [])],
    subquery: 'in',
  };
}

/** Splits off the conditions that read the enclosing query, if they all stand in the subquery's own WHERE. */
function separate(from: Product, outer: Column[]): { right: Product; on: Expr[] } | undefined {
  const correlated = (expr: Expr): boolean => columnsOf(expr).some((column) => outer.includes(column));
  if (from.items.flatMap(conditionsOf).some(correlated) || sourcesOf(from).some((source) => source.correlated))
    return undefined;
  if (conditionsOf(from).some((condition) => contains(condition, 'volatile'))) return undefined;
  return {
    right: { ...from, where: from.where.filter((each) => !correlated(each)) },
    on: from.where.filter(correlated),
  };
}

export function subquerySource(alias: string, query: Query): Source {
  const source = newSource(alias, { kind: 'subquery', query, hasStatistics: true });
  query.targets.forEach(({ column }, at) => columnOf(source, at + 1, column.name, column.type, column.typmod));
  return source;
}

/** `x > (SELECT avg(y) FROM t WHERE t.k = outer.k)` joins to the averages of t, grouped by k. */
function aggregateJoin(comparison: Call, sublinks: Map<number, Sublink>): Attachment | undefined {
  const [operand, ...others] = comparison.args.filter((arg) => contains(arg, 'subquery'));
  if (!comparison.strict || others.length > 0 || operand?.kind !== 'call' || !operand.subquery) return undefined;
  const { id, outer } = operand.subquery;
  const { kind, query } = sublinks.get(id) as Sublink;
  const value = query.targets[0]?.expr;
  const nullWhenEmpty = query.grouping?.aggregates.some(
    ({ builtin = '', column }) => NULL_WHEN_EMPTY.includes(builtin) && value && strictColumns(value).includes(column),
  );
  const groups = kind === 'scalar' && value && nullWhenEmpty ? groupedByKeys(query, outer, [value]) : undefined;
  if (!groups) return undefined;
  const args = comparison.args.map((arg) => (arg === operand ? (groups.values[0] as Column) : arg));
  return { type: 'inner', right: groups.right, on: [...groups.on, { ...comparison, args }], subquery: 'value' };
}

/**
 * A correlated aggregate, computed for all outer rows at once: grouped by what it compares with the outer row.
 * `results` are what is wanted of each group, and `values` the columns that then hold them.
 */
export function groupedByKeys(
  query: Query,
  outer: Column[],
  results: Expr[],
): { right: Source; on: Expr[]; values: Column[] } | undefined {
  const { grouping } = query;
  if (!grouping || grouping.keys.length + grouping.having.length > 0) return undefined;
  if (query.limit || query.offset || query.distinct || query.windows.length + query.order.length > 0) return undefined;

  const isOuter = (column: Column): boolean => outer.includes(column);
  const computes = [...results, ...grouping.aggregates.map(({ expr }) => expr)];
  const parts = separate(query.from, outer);
  if (!parts?.on.length || columnsOf(...computes).some(isOuter)) return undefined;
  const targets = query.targets.map(({ expr }) => expr);
  if ([...computes, ...targets].some((value) => contains(value, 'returnsSet') || contains(value, 'volatile')))
    return undefined;

  const equalities = parts.on.filter(isHashable);
  const inner = equalities.flatMap(({ args }) => args.filter((arg) => !columnsOf(arg).some(isOuter)));
  const separable = equalities.every(({ args }) =>
    args.some((arg) => !inner.includes(arg) && columnsOf(arg).every(isOuter)),
  );
  if (inner.length !== parts.on.length || !separable) return undefined;

  const keys = inner.map((expr) => computed(expr));
  const outputs = [...keys.map(({ column }) => column), ...results].map((expr, at) => computed(expr, `csq_c${at}`));
  const right = subquerySource('Expr_SUBQUERY', {
    ...query,
    from: parts.right,
    grouping: { ...grouping, keys },
    targets: outputs,
  });
  const columns = [...right.columns.values()];
  const swap = (test: Call): Call => ({ ...test, args: test.args.map((arg) => columns[inner.indexOf(arg)] ?? arg) });
  return { right, on: equalities.map(swap), values: columns.slice(inner.length) };
}
