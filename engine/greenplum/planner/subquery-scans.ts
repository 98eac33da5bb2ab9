// A subquery or set operation in FROM that could not be merged into its parent, and so is planned by itself.
import type { Origin, Query, SetTree, Source } from '../binder/query';
import { columnsOf, contains, substitute, type Column, type Expr } from '../executor/expression';
import type { Planner } from './context';
import type { Size } from './estimator';
import { NODES } from './nodes';
import { project, type Path } from './path';
import { planSetOperation } from './set-operations';

export function scanSubquery(
  source: Source,
  origin: Extract<Origin, { kind: 'subquery' | 'set' }>,
  filters: Expr[],
  columns: Column[],
  size: Size,
  planner: Planner,
): Path {
  const tree = origin.kind === 'set' ? origin.tree : origin.query;
  const positions = new Map<Expr, number>([...source.columns].map(([number, column]) => [column, number - 1]));
  const pushed = filters.filter((filter) => canPush(filter, tree, positions));
  const filter = filters.filter((each) => !pushed.includes(each));
  const wanted = new Set([...columns, ...columnsOf(...filter)].map((column) => positions.get(column)));

  const narrowed = pushInto(tree, pushed, positions);
  const copying = source.correlated ? planner.copyingBecause : undefined;
  const input =
    'operator' in narrowed
      ? planSetOperation(narrowed, planner, copying)
      : planner.plan(withOnly(narrowed, wanted), copying);
  const results = 'operator' in tree ? input.columns : tree.targets.map(({ column }) => column);
  const outputs = [...source.columns]
    .filter(([number]) => wanted.has(number - 1))
    .map(([number, column]) => ({ column, expr: results[number - 1] as Column }));

  for (const { column, expr } of outputs) {
    const stored = origin.kind === 'subquery' && origin.hasStatistics ? planner.estimator.origin(expr) : undefined;
    const asStored = !('operator' in tree) && !tree.grouping && !tree.distinct;
    const unique = !('operator' in tree) && tree.distinct?.keys.length === 1 && tree.distinct.keys[0] === expr;
    const facts = {
      width: stored?.width,
      statistics: asStored ? stored?.statistics : undefined,
      distinct: unique ? -1 : undefined,
    };
    planner.estimator.facts.set(column, { source, size, ...facts });
    if (origin.kind === 'set') column.definition = expr;
  }
  const shown = origin.kind === 'subquery' || filter.length > 0;
  return project(input, outputs, {
    node: shown ? NODES.subqueryScan : undefined,
    alias: source.alias,
    filter,
    empty: input.empty,
  });
}

/** A filter on a subquery's result may run inside it, below its Motions, unless that changes what the subquery computes. */
function canPush(filter: Expr, tree: SetTree, positions: Map<Expr, number>): boolean {
  if ('operator' in tree) {
    return (
      tree.operator === 'UNION ALL' && canPush(filter, tree.left, positions) && canPush(filter, tree.right, positions)
    );
  }
  if (tree.limit || tree.offset || tree.windows.length > 0 || tree.distinct?.firstRow || tree.grouping?.sets)
    return false;
  if (!columnsOf(filter).every((column) => positions.has(column))) return false;
  const values = columnsOf(filter).flatMap((column) => tree.targets[positions.get(column) ?? 0]?.expr ?? []);
  return [filter, ...values].every(
    (expr) => !contains(expr, 'volatile') && !contains(expr, 'returnsSet') && !contains(expr, 'subquery'),
  );
}

function pushInto(tree: SetTree, filters: Expr[], positions: Map<Expr, number>): SetTree {
  if (filters.length === 0) return tree;
  if ('operator' in tree)
    return { ...tree, left: pushInto(tree.left, filters, positions), right: pushInto(tree.right, filters, positions) };
  const inside = filters.map((filter) => substitute(filter, (part) => tree.targets[positions.get(part) ?? -1]?.expr));
  if (tree.grouping) return { ...tree, grouping: { ...tree.grouping, having: [...tree.grouping.having, ...inside] } };
  return { ...tree, from: { ...tree.from, where: [...tree.from.where, ...inside] } };
}

/** Drops the targets that nothing reads, so that no Motion carries them. */
function withOnly(query: Query, wanted: Set<number | undefined>): Query {
  if (query.distinct) return query;
  const targets = query.targets.filter((target, at) => {
    const matters =
      contains(target.expr, 'volatile') ||
      contains(target.expr, 'returnsSet') ||
      query.order.some(({ column }) => column === target.column);
    return wanted.has(at) || matters;
  });
  return { ...query, targets };
}
