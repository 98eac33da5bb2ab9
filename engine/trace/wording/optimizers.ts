import type { Declined, OptimizerName } from '../optimizers';
import { t } from './optimizers-messages';

export const OPTIMIZER_NAMES: Record<OptimizerName, string> = {
  gporca: 'GPORCA',
  get postgres() {
    return t('Postgres planner');
  },
};

/** As they stand in a sentence, in the nominative. */
export const OPTIMIZER_PHRASES: Record<OptimizerName, string> = {
  gporca: 'GPORCA',
  get postgres() {
    return t('the Postgres planner');
  },
};

export const OPTIMIZER_SETTINGS: Record<OptimizerName, string> = {
  gporca: 'optimizer = on',
  postgres: 'optimizer = off',
};

const DECLINED = {
  'several-distinct-aggregates': 'DISTINCT aggregates of different arguments',
  'ordered-aggregate': 'an aggregate with ORDER BY or WITHIN GROUP',
  'filtered-aggregate': 'an aggregate with FILTER',
  cube: 'CUBE, or grouping sets that are combined or nested',
  'wide-grouping': 'GROUPING() of several columns',
  'distinct-on': 'DISTINCT ON',
  'full-join': 'a FULL JOIN on anything but equal columns of one type',
  'row-subquery': 'a subquery that compares several columns',
  lateral: 'LATERAL',
  'recursive-cte': 'WITH RECURSIVE',
  'whole-row': 'a whole row as a value',
  collation: 'COLLATE',
  only: 'ONLY',
  returning: 'RETURNING',
  'replicated-change': 'an UPDATE or DELETE of a replicated table',
  'coordinator-table': 'a query on the catalog',
  'inherited-table': 'a table with children',
  'wide-partition-key': 'a partition key of several columns',
  'uneven-subpartitions': 'partitions that are not all divided in the same way',
  'partly-expanded-table': 'a table that is not on every segment',
} as const satisfies Record<Declined, string>;

/** Completes "no plan for ...", so the Russian is in the genitive. */
export function declinedPhrase(declined: Declined): string {
  return t(DECLINED[declined]);
}

export function declinedText(declined: Declined): string {
  return t('GPORCA makes no plan for {feature}, so the Postgres planner made this one.', {
    feature: declinedPhrase(declined),
  });
}

/** For a lesson's step that comes out otherwise under the other optimizer. */
export function differingStepText(own: OptimizerName): string {
  return own === 'gporca' ? t('step by GPORCA') : t('step by the planner');
}
