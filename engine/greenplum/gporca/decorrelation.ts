// GPORCA has no InitPlans. It turns a subquery into a join wherever it can, and only the rest run again for each row.
import {
  isSimple,
  selectFrom,
  type FromTree,
  type Join,
  type Product,
  type Query,
  type Source,
  type Sublink,
} from '../binder/query';
import { newSource } from '../binder/bind-from';
import { BIGINT, BOOLEAN, call, computed, contains, partsOf, substitute } from '../executor/expression';
import type { Call, Column, Constant, Expr, Output } from '../executor/expression';
import { groupedByKeys, joinSubqueries, NULL_WHEN_EMPTY, subquerySource } from '../planning/subquery-joins';
import { countAll } from './aggregates';

const ONE: Constant = { kind: 'constant', sql: '1', value: '1', type: BIGINT };
const oneRowOnly = new WeakSet<Query>();

/** Whether a query stands where one value is expected. */
export function mustHaveOneRow(query: Query): boolean {
  return oneRowOnly.has(query);
}

/** A subquery as the right side of a LEFT JOIN that finds at most one row, and its value in terms of that row. */
interface Lookup {
  right: Source;
  on: Expr[];
  value: Expr;
}

export function decorrelated(query: Query, sublinks: Map<number, Sublink>): Query {
  const lookUp = (part: Expr): Lookup | undefined => {
    const { id, outer } = (part.kind === 'call' && part.subquery) || {};
    return id && outer ? lookupFor(sublinks.get(id) as Sublink, outer, part as Call) : undefined;
  };
  const { grouping, windows } = query;
  const later = [...query.targets, ...query.hidden].map(({ expr }) => expr);
  if (grouping && windows.length === 0 && [...later, ...grouping.having].some((expr) => partsOf(expr).some(lookUp)))
    return decorrelated(aboveGroups(query), sublinks);

  const joined = joinSubqueries(query.from, sublinks);
  const lookups: Lookup[] = [];
  const replaced = (expr: Expr): Expr =>
    substitute(expr, (part) => {
      const lookup = lookUp(part);
      if (lookup) lookups.push(lookup);
      return lookup?.value;
    });
  // The conditions that are left stand in the innermost product, below the joins that were just made.
  const lifted: Expr[] = [];
  const lift = (tree: FromTree): FromTree => {
    if (tree.kind === 'join' && tree.subquery) return { ...tree, left: lift(tree.left) };
    if (tree.kind !== 'product') return tree;
    const base: Product = { ...tree, where: [] };
    let above: FromTree = base;
    for (const condition of tree.where) {
      const test = existenceTest(condition, sublinks);
      if (test) above = { kind: 'join', left: above, on: [], subquery: 'exists', ...test };
      else if (!contains(condition, 'volatile') && partsOf(condition).some(lookUp)) lifted.push(replaced(condition));
      else base.where.push(condition);
    }
    return above;
  };
  const rest = lift(joined);
  const outputs = <Each extends Output>(list: Each[]): Each[] =>
    list.map((each) => ({ ...each, expr: replaced(each.expr) }));
  const perRow = grouping
    ? { grouping: { ...grouping, keys: outputs(grouping.keys), aggregates: outputs(grouping.aggregates) } }
    : { targets: outputs(query.targets), hidden: outputs(query.hidden) };
  const tree = lookups.reduce(
    (left: FromTree, { right, on }): Join => ({ kind: 'join', type: 'left', left, right, on, subquery: 'value' }),
    rest,
  );
  return { ...query, ...perRow, from: { kind: 'product', items: [tree], where: lifted } };
}

function firstRowOf(query: Query): Source {
  const rows = subquerySource('Expr_SUBQUERY', query);
  return subquerySource('Expr_SUBQUERY', { ...selectFrom(rows, [computed(ONE)]), limit: ONE });
}

/** An EXISTS that reads no outer row is a semi or anti join with no condition. */
function existenceTest(condition: Expr, sublinks: Map<number, Sublink>): Pick<Join, 'type' | 'right'> | undefined {
  const negated = condition.kind === 'call' && condition.form === 'not';
  const test = negated ? condition.args[0] : condition;
  const link = test?.kind === 'call' && test.subquery?.outer.length === 0 ? sublinks.get(test.subquery.id) : undefined;
  if (link?.kind !== 'exists') return undefined;
  return negated
    ? { type: 'anti', right: subquerySource('Expr_SUBQUERY', link.query) }
    : { type: 'semi', right: firstRowOf(link.query) };
}

/** The same query with its grouping as a subquery in FROM, so that the groups can be joined to. */
function aboveGroups(query: Query): Query {
  const grouping = query.grouping as NonNullable<Query['grouping']>;
  const columns = [...grouping.keys, ...grouping.aggregates, ...grouping.markers].map(({ column }) => column);
  const [where, having] = [true, false].map((wanted) =>
    grouping.having.filter((test) => contains(test, 'subquery') === wanted),
  ) as [Expr[], Expr[]];
  const targets = columns.map((column) => computed(column));
  const groups: Query = {
    from: query.from,
    grouping: { ...grouping, having },
    windows: [],
    targets,
    hidden: [],
    order: [],
  };
  const source = newSource('Expr_SUBQUERY', { kind: 'subquery', query: groups, hasStatistics: true });
  columns.forEach((column, at) => source.columns.set(at + 1, column));
  return { ...query, grouping: undefined, from: { kind: 'product', items: [source], where } };
}

function lookupFor({ kind, query }: Sublink, outer: Column[], expr: Call): Lookup | undefined {
  if (kind !== 'scalar' && kind !== 'exists') return undefined;
  if (outer.length > 0) return kind === 'scalar' ? ofGroups(query, outer) : existsInGroups(query, outer);
  if (kind === 'exists') {
    const right = firstRowOf(query);
    return {
      right,
      on: [],
      value: call('($1 IS NOT NULL)', [right.columns.get(1) as Column], expr.type, { form: 'is-not-null' }),
    };
  }
  const { grouping, limit, targets } = query;
  const single =
    (grouping?.keys.length === 0 || (limit?.kind === 'constant' && limit.value === '1')) &&
    !targets.some((target) => contains(target.expr, 'returnsSet'));
  if (!single) oneRowOnly.add(query);
  const right = subquerySource('Expr_SUBQUERY', query);
  return { right, on: [], value: right.columns.get(1) as Column };
}

/** `(SELECT count(*) FROM t WHERE t.k = outer.k)` is t's count for that k, or 0 if t has no such group. */
function ofGroups(query: Query, outer: Column[]): Lookup | undefined {
  const aggregates = query.grouping?.aggregates ?? [];
  const known = aggregates.every(({ builtin = '' }) => builtin === 'count' || NULL_WHEN_EMPTY.includes(builtin));
  const value = query.targets[0]?.expr;
  const groups =
    known && value && !contains(value, 'subquery')
      ? groupedByKeys(
          query,
          outer,
          aggregates.map(({ column }) => column),
        )
      : undefined;
  if (!groups || !value) return undefined;
  const found = (part: Expr): Expr | undefined => {
    const at = aggregates.findIndex(({ column }) => column === part);
    const result = groups.values[at];
    return result && aggregates[at]?.builtin === 'count' ? call("COALESCE($1, '0'::bigint)", [result], BIGINT) : result;
  };
  return { ...groups, value: substitute(value, found) };
}

function existsInGroups(query: Query, outer: Column[]): Lookup | undefined {
  if (!isSimple(query) || query.targets.some(({ expr }) => contains(expr, 'returnsSet'))) return undefined;
  const count = countAll();
  const any = computed(call("($1 > '0'::bigint)", [count.column], BOOLEAN, { cost: 1 }));
  return ofGroups(
    { ...query, targets: [any], grouping: { keys: [], aggregates: [count], markers: [], having: [] } },
    outer,
  );
}
