import type { InferredReason, Need, Placement } from '../inferred-reasons';
import { tablesText } from './mentions';
import { counted } from './numbers';

export function inferredReasonText({ cause }: InferredReason): string {
  switch (cause.code) {
    case 'gather-for-client':
      return 'The client gets its rows from the coordinator alone.';
    case 'gather-for-subplan':
      return `${cause.subplan} must give its result in one place.`;
    case 'gather-for-aggregate':
      return 'The last step of the aggregate must see what every segment found.';
    case 'gather-for-limit':
      return 'Only a process that sees all segments can tell which rows come first.';
    case 'gather-for-window':
      return 'The window function has no PARTITION BY, so one process must see every row.';
    case 'gather-for-join':
      return `The ${cause.consumer} runs in one process: its other input is there, or may be neither copied nor split. Which of these holds depends on the tables' DDL.`;
    case 'gather-for-other':
      return `The ${cause.consumer} above runs in one process.`;
    case 'broadcast-for-subplan':
      return `${cause.subplan} runs on every segment, and any of its rows may be needed there.`;
    case 'broadcast-for-table':
      return 'A replicated table keeps every row on every segment.';
    case 'broadcast-for-not-in':
      return 'For NOT IN, each segment must see the whole list: one NULL in it changes every answer.';
    case 'broadcast-for-nested-loop':
      return 'A Nested Loop may pair a row with any row of the other side, so each segment needs one side whole.';
    case 'broadcast-for-other':
      return `Every segment that runs the ${cause.consumer} needs all of these rows.`;
    case 'broadcast-is-cheaper': {
      const expected = cause.expectedRows === undefined ? '' : ` (it expected ${counted(cause.expectedRows, 'row')})`;
      return (
        `The optimizer found a copy of this side for every segment${expected} cheaper than bringing equal keys together. ` +
        "That leaves the other side where it is. How the two are distributed is in the tables' DDL, not in the plan."
      );
    }
    case 'back-to-storage':
      return 'A row can be changed only on the segment that stores it, and an earlier Motion may have taken it away.';
    case 'deal-for-table':
      return 'The target table is distributed randomly, so its new rows are dealt out among the segments.';
    case 'deal-for-work':
      return 'The rows are dealt out among the segments, so that the next step runs on all of them.';
    case 'redistribute':
      return `${needText(cause.need, cause.keys.join(', '))} ${placementText(cause.before)}`;
  }
}

function needText(need: Need, key: string): string {
  switch (need.code) {
    case 'table':
      return `The target table stores each row by ${key}.`;
    case 'join':
      return `The ${need.consumer} can pair only rows on one segment, so equal values of ${key} must meet.`;
    case 'group':
      return `All of a group must be on one segment, so equal values of ${key} must meet.`;
    case 'window':
      return `A window partition must be on one segment, so equal values of ${key} must meet.`;
    case 'other':
      return `The ${need.consumer} above needs equal values of ${key} on one segment.`;
  }
}

function placementText(before: Placement): string {
  switch (before.code) {
    case 'one-process':
      return 'Until here, one process had them all.';
    case 'computed-key':
      return `${before.key} is computed, and a computed key does not keep the placement of its columns.`;
    case 'earlier-motion':
      return `An earlier Motion had placed them by ${before.keys.join(', ')}.`;
    case 'not-shown':
      return `Why they were not there already is not in the plan: that needs the DDL (DISTRIBUTED BY, key types) of ${tablesText(before.tables)}.`;
  }
}
