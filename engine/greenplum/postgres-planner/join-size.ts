// How many rows a join gives.
import type { Column } from '../executor/expression';
import type { JoinGraph } from '../planning/join-graph';
import type { JoinStep } from '../planning/join-step';
import { overlap } from '../planning/tables';
import type { PostgresPlanner } from './planner';
import { selectivity, type Reading } from './selectivity';

/** The share of pairs that match; for a semi or anti join, the share of left rows that have a partner. */
export function matchShare(
  { type, right, equalities, conditions }: JoinStep,
  graph: JoinGraph,
  { estimator }: PostgresPlanner,
): number {
  const has = (column: Column): boolean => overlap(graph.tablesOf(column), right.tables);
  const reading: Reading = {
    estimator,
    partners: ['semi', 'anti', 'not-in'].includes(type) ? { has, rows: right.rows } : undefined,
  };
  return selectivity([...equalities, ...conditions], reading);
}

export function estimateRows(step: JoinStep, graph: JoinGraph, planner: PostgresPlanner): number {
  const { type, left, right } = step;
  const share = matchShare(step, graph, planner);
  const kept = selectivity(step.filter, { estimator: planner.estimator });
  const pairs = left.rows * right.rows * share;
  // Greenplum 6 takes an anti join's lack of a filter for a filter that nothing passes, and expects next to no rows.
  const unmatched = step.filter.length === 0 ? 0 : left.rows * (1 - share) * kept;
  const rows = {
    inner: pairs,
    left: Math.max(pairs, left.rows) * kept,
    full: Math.max(pairs, left.rows, right.rows) * kept,
    semi: left.rows * share,
    anti: unmatched,
    'not-in': unmatched,
  }[type];
  return Math.max(rows, Math.log2(Math.max(10, left.rows, right.rows)));
}
