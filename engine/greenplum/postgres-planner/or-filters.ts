// From `(a.x = 1 AND b.y = 2) OR (a.x = 3 AND b.y = 4)`, a scan of `a` can test `a.x = 1 OR a.x = 3`. See orclauses.c.
import type { Source } from '../binder/query';
import { columnsOf, conjuncts, contains, type Call, type Expr } from '../executor/expression';
import { joinedBy } from '../planning/conditions';
import type { JoinGraph } from '../planning/join-graph';
import { isOneTable, overlap, type Tables } from '../planning/tables';
import type { Estimator } from './estimator';
import { selectivity } from './selectivity';

/** A filter that keeps more is not worth testing. */
const MOST_KEPT = 0.9;

export function orFilters(source: Source, graph: JoinGraph, estimator: Estimator): Expr[] {
  const table = graph.bitOf(source);
  const own = new Set(source.columns.values());
  const isOwn = (expr: Expr): boolean =>
    graph.tablesOf(expr) === table &&
    columnsOf(expr).every((column) => own.has(column)) &&
    !contains(expr, 'volatile') &&
    !contains(expr, 'subquery');
  return graph.clauses.flatMap((clause) => {
    const { expr, needs } = clause;
    const filter = isOr(expr) && !isOneTable(needs) && mayFilter(table, clause, graph) && implied(expr, isOwn);
    const share = filter ? selectivity([filter], { estimator }) : 1;
    if (!filter || share > MOST_KEPT) return [];
    estimator.noteImplied(expr, source, share);
    return [filter];
  });
}

/** Not a side whose rows an outer join keeps whatever the condition says, nor one that it has filled with NULLs. */
function mayFilter(table: Tables, { expr, needs, matches }: JoinGraph['clauses'][number], graph: JoinGraph): boolean {
  if (!matches) return !overlap(table, graph.nulledIn(needs));
  const join = graph.specials.find(({ on }) => on.includes(expr));
  if (join?.type !== 'left' && join?.type !== 'anti') return false;
  return overlap(table, join.right) && !overlap(table, graph.nulledIn(join.right));
}

function isOr(expr: Expr): expr is Call {
  return expr.kind === 'call' && expr.form === 'or';
}

/** Undefined unless every arm says something about the table. */
function implied({ args }: Call, isOwn: (expr: Expr) => boolean): Expr | undefined {
  const arms = args.map((arm) =>
    conjuncts(arm).flatMap((part) => (isOr(part) ? (implied(part, isOwn) ?? []) : isOwn(part) ? part : [])),
  );
  if (arms.some((parts) => parts.length === 0)) return undefined;
  return joinedBy(
    'or',
    arms.map((parts) => joinedBy('and', parts)),
  );
}
