import type { Deed } from '../trace';
import { t } from './oracle-messages';

/** A short phrase for one event of a timeline. */
export function eventText(event: Deed): string {
  const { object = '', blocks, rows = 0 } = event;
  switch (event.kind) {
    case 'scan':
      if (event.reach === 'no-segment') return t('Scan {object}, which has no segment', { object });
      if (event.starts > 1) return t('Scan {object}, {starts, number} times', { object, starts: event.starts });
      return event.reach === 'end'
        ? t('Scan {object}, in full', { object })
        : t('Scan {object}, stopping early', { object });
    case 'index-scan':
      return event.starts > 1
        ? t('Read the index {object}, {starts, number} times', { object, starts: event.starts })
        : t('Read the index {object}', { object });
    case 'rowid-access':
      return t('Fetch from {object} by ROWID', { object });
    case 'fetch':
      if (event.firstOnly) return t('Fetch the first row');
      return blocks
        ? t('Fetch the rows; a block is got again in {calls, plural, one {# call} other {# calls}}', { calls: blocks })
        : t('Fetch the rows');
    case 'create-segment':
      return t('Create the segment of {object}', { object });
    case 'restart':
      return t('Restart the statement');
    case 'nextval':
      return t('Draw {rows, plural, one {# value} other {# values}} from {object}', { rows, object });
    case 'write':
      return t('write', { action: event.direct ? 'load' : event.action, rows });
  }
}
