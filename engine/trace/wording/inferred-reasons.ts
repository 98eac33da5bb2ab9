import type { InferredReason, Need, Placement } from '../inferred-reasons';
import { sentences } from './lists';
import { tablesText } from './mentions';
import { t } from './motion-messages';

export function inferredReasonText({ cause }: InferredReason): string {
  switch (cause.code) {
    case 'gather-for-client':
      return t('The client gets its rows from the coordinator alone.');
    case 'gather-for-subplan':
      return t('{subplan} must give its result in one place.', { subplan: cause.subplan });
    case 'gather-for-aggregate':
      return t('The last step of the aggregate must see what every segment found.');
    case 'gather-for-limit':
      return t('Only a process that sees all segments can tell which rows come first.');
    case 'gather-for-window':
      return t('The window function has no PARTITION BY, so one process must see every row.');
    case 'gather-for-join':
      return t('gather-for-join', { consumer: cause.consumer });
    case 'gather-for-other':
      return t('The {consumer} above runs in one process.', { consumer: cause.consumer });
    case 'broadcast-for-subplan':
      return t('{subplan} runs on every segment, and any of its rows may be needed there.', { subplan: cause.subplan });
    case 'broadcast-for-table':
      return t('A replicated table keeps every row on every segment.');
    case 'broadcast-for-not-in':
      return t('broadcast-for-not-in');
    case 'broadcast-for-nested-loop':
      return t('broadcast-for-nested-loop');
    case 'broadcast-for-other':
      return t('Every segment that runs the {consumer} needs all of these rows.', { consumer: cause.consumer });
    case 'broadcast-is-cheaper':
      return sentences(
        cause.expectedRows === undefined
          ? t('copies are cheaper')
          : t('copies of so many rows are cheaper', { rows: Math.round(cause.expectedRows) }),
        t('the other side stays'),
      );
    case 'back-to-storage':
      return t('back-to-storage');
    case 'deal-for-table':
      return t('deal-for-table');
    case 'deal-for-work':
      return t('deal-for-work');
    case 'redistribute':
      return sentences(needText(cause.need, cause.keys.join(', ')), placementText(cause.before));
  }
}

function needText(need: Need, key: string): string {
  switch (need.code) {
    case 'table':
      return t('The target table stores each row by {key}.', { key });
    case 'join':
      return t('need of a join', { consumer: need.consumer, key });
    case 'group':
      return t('All of a group must be on one segment, so equal values of {key} must meet.', { key });
    case 'window':
      return t('A window partition must be on one segment, so equal values of {key} must meet.', { key });
    case 'other':
      return t('The {consumer} above needs equal values of {key} on one segment.', { consumer: need.consumer, key });
  }
}

function placementText(before: Placement): string {
  switch (before.code) {
    case 'one-process':
      return t('Until here, one process had them all.');
    case 'computed-key':
      return t('{key} is computed, and a computed key does not keep the placement of its columns.', {
        key: before.key,
      });
    case 'earlier-motion':
      return t('An earlier Motion had placed them by {keys}.', { keys: before.keys.join(', ') });
    case 'not-shown':
      return t('not-shown', { tables: tablesText(before.tables) });
  }
}
