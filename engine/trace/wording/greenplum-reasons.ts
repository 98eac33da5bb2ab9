// Why a Motion is there, in words.
import type { MotionReason, Place } from '../greenplum-reasons';
import { joinReasonText } from './greenplum-join-reasons';
import { ofNameText, placeText, rowsText } from './greenplum-phrases';
import { t } from './greenplum-reasons-messages';
import { inferredReasonText } from './inferred-reasons';
import { listed, sentences } from './lists';

export { alternativeText, unsafeText } from './greenplum-alternatives';
export { fallbackText } from './greenplum-fallbacks';

export function motionReasonText(reason: MotionReason): string {
  if ('moving' in reason) return joinReasonText(reason);
  switch (reason.code) {
    case 'inferred':
      return inferredReasonText(reason);

    case 'unique-before-join':
      return t('unique-before-join', { ofName: ofNameText(reason.relation) });
    case 'unique-after-join':
      return t('unique-after-join', { ofName: ofNameText(reason.relation) });

    case 'partial-aggregates':
      return t('partial-aggregates', { rows: rowsText(reason.tables) });
    case 'whole-aggregate':
      return t('This aggregate has to see {rows} all at once, so they go to one process.', {
        rows: rowsText(reason.tables),
      });
    case 'partial-groups':
      return sentences(
        scattered(reason),
        t("Each segment's partial groups are sent to the segment that finishes the group."),
      );
    case 'whole-groups':
      return sentences(scattered(reason), t('Every row is sent to the segment that finishes the group.'));
    case 'distinct-values':
      return t('distinct-values', { argument: reason.argument, grouped: String(reason.grouped) });
    case 'equal-values':
      return t('equal-values', { argument: reason.argument });
    case 'late-distinct':
      return t('late-distinct', { keys: listed(reason.keys), grouped: String(reason.grouped) });
    case 'subtotals':
      return t('subtotals', { keys: listed(reason.keys) });
    case 'distinct-on':
      return t('distinct-on', { keys: listed(reason.keys) });
    case 'window-partitions':
      return t('window-partitions', { rows: rowsText(reason.tables), keys: listed(reason.keys) });
    case 'whole-window':
      return t('whole-window', { rows: rowsText(reason.tables) });

    case 'merge':
      return sentences(eachSegment(reason.order), t('One process merges the streams, keeping that order.'));
    case 'offset':
      return sentences(eachSegment(reason.order), t('One process merges the streams and skips the first rows.'));
    case 'first-rows':
    case 'limit':
      return sentences(
        reason.code === 'limit' ? eachSegmentSends(reason.order, reason.rows) : eachSegment(reason.order),
        t('Only one process can tell which are the first overall.'),
      );
    case 'limit-of-copies':
      return t('Each copy could pick other rows for the LIMIT, so only one is used.');

    case 'equal-rows':
      return t('equal-rows', { operator: reason.operator });
    case 'unspread-branch':
      return t('unspread-branch', { operator: reason.operator });
    case 'correlated-subquery':
      return t('correlated-subquery', { table: reason.table });
    case 'beside-branch':
      return t('beside-branch');
    case 'beside-shared':
      return t('beside-shared');
    case 'to-subquery':
      return t('to-subquery');
    case 'one-row':
      return t('one-row');
    case 'subquery-list':
      return t('Each process tests its own rows against the subquery, so it needs the whole list.');

    case 'result-parts':
      return reason.reader === 'client' ? t('parts for the client') : t('parts for an InitPlan');
    case 'result-copy':
      return sentences(
        reason.reader === 'client'
          ? t('The client is connected only to the coordinator.')
          : t('The coordinator works out the subquery first and hands its value to the segments.'),
        t('result-copy', { rows: rowsText(reason.tables) }),
      );
    case 'fallback':
      return t('fallback', { table: reason.table });

    case 'insert-by-key':
      return t('insert-by-key', { target: reason.target, columns: listed(reason.columns) });
    case 'insert-randomly':
      return t('insert-randomly', { target: reason.target });
    case 'insert-copies':
      return t('{target} is replicated, so every segment stores each new row.', { target: reason.target });
    case 'key-update':
      return t('key-update', { target: reason.target });
    case 'back-to-row':
      return t('back-to-row', { target: reason.target });
    case 'change-copies':
      return t('change-copies', { target: reason.target, table: reason.table });
  }
}

function scattered({ keys, place }: { keys: string[]; place: Place }): string {
  return t('scattered', { keys: listed(keys), place: placeText(place) });
}

function eachSegment(order: string[]): string {
  return order.length > 0
    ? t('Each segment has sorted its own rows by {order}.', { order: listed(order) })
    : t('Each segment has part of the rows.');
}

function eachSegmentSends(order: string[], rows: number): string {
  return order.length > 0
    ? t('Each segment has sorted its own rows by {order}, and sends at most {rows}.', { order: listed(order), rows })
    : t('Each segment has part of the rows, and sends at most {rows}.', { rows });
}
