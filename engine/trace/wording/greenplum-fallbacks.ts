import type { Fallback, Obstacle } from '../greenplum-reasons-fallback';
import { t } from './greenplum-fallbacks-messages';

const OBSTACLES = {
  'recursive-cte': 'a recursive CTE',
  'writing-cte': 'a CTE that writes',
  'volatile-cte': 'a volatile CTE that is used twice',
  lateral: 'LATERAL',
  tablesample: 'TABLESAMPLE',
  'table-function': 'a table function',
  'function-in-from': 'this kind of function in FROM',
  'outer-joins': 'this combination of outer joins',
  'set-operation-types': 'nested set operations of different types',
  'no-distributed-table': 'a query of catalogs or of no table',
  'for-update': 'FOR UPDATE',
  'with-ties': 'WITH TIES',
  'variable-limit': 'a LIMIT or OFFSET that is not constant',
  'limit-value': 'this LIMIT or OFFSET',
  'sort-order': 'this sort order',
  'set-returning-key': 'grouping by a set-returning function',
  'repeated-grouping-set': 'a repeated grouping set',
  'wide-grouping-sets': 'grouping sets over so many columns',
  'dependent-column': 'grouping sets with a column that depends on the key',
  'outer-aggregate': 'an aggregate of an outer query',
  'ordered-set-argument': 'an ordered-set aggregate with a variable direct argument',
  'window-key': 'a window over a volatile or set-returning expression',
  'ignore-nulls': 'IGNORE NULLS',
  parameter: 'a parameter',
  'whole-row': 'a whole-row reference to a join, view or subquery',
  'segment-id': 'this use of gp_segment_id',
  'row-subquery': 'a row compared with or assigned from a subquery',
  'subquery-comparison': 'this comparison with a subquery',
  'rare-expression': 'an XML or other rare expression',
  'side-effects': 'a function with side effects beside a LIMIT or a subquery',
  'line-break-in-name': 'a name with a line break',
  merge: 'MERGE',
  'on-conflict': 'ON CONFLICT',
  returning: 'RETURNING',
  rules: 'a statement that rules rewrite',
  'check-option': 'a view WITH CHECK OPTION',
  'undistributed-target': 'a write to anything but a distributed table',
  'generated-columns': 'a table with generated columns',
  'child-tables': 'a change to a table with child tables',
  'partial-assignment': 'an assignment to part of a column',
  'converting-assignment': 'an assignment that converts to an array or domain',
  'table-exists': 'a table that exists already',
  'many-subqueries': 'so many subqueries',
  'too-deep': 'so deep a statement',
  'other-role': 'a statement under another role',
  'nondeterministic-collations': 'a database with nondeterministic collations',
} as const satisfies Record<Obstacle, string>;

/** Completes "no distributed plan for ...", so the Russian is in the genitive. */
export function obstacleText(fallback: Fallback): string {
  return fallback.code === 'plan-failed'
    ? t('this statement, whose plan failed ({message})', { message: fallback.message })
    : t(OBSTACLES[fallback.code]);
}

export function fallbackText(fallback: Fallback): string {
  return t('fallback', { obstacle: obstacleText(fallback) });
}
