// A statement's events, grouped by execution and laid end to end by their blocks.
import type { TimelineEvent } from '../../../engine/trace/trace';
import { largest, sum } from '../../../engine/trace/figures';
import { inSeries } from '../../../engine/trace/wording/lists';
import { eventText } from '../../../engine/trace/wording/timeline';
import { t } from '../messages';
import { blockCount, rowCount } from '../words';

interface Step {
  kind: TimelineEvent['kind'];
  text: string;
  /** Where the step's bar starts and how long it is, as shares of all the statement's blocks. */
  start: number;
  length: number;
  figures: string;
}

interface Execution {
  number: number;
  steps: Step[];
  blocksScanned: number;
}

export function executionsOf(timeline: TimelineEvent[]): Execution[] {
  const whole = largest([1, sum(timeline.map(({ blocks = 0 }) => blocks))]);
  let before = 0;
  const stepOf = (event: TimelineEvent): Step => {
    const { blocks, rows } = event;
    const start = before / whole;
    before += blocks ?? 0;
    const figures = inSeries(
      blocks !== undefined && blockCount(blocks),
      rows !== undefined &&
        (event.kind === 'nextval'
          ? t('{values, plural, one {# value} other {# values}}', { values: rows })
          : rowCount(rows)),
    );
    return {
      kind: event.kind,
      text: eventText(event),
      start,
      length: (blocks ?? 0) / whole,
      figures,
    };
  };
  return [...new Set(timeline.map(({ execution }) => execution))].map((number) => {
    const own = timeline.filter(({ execution }) => execution === number);
    const scans = own.filter(({ kind }) => kind === 'scan' || kind === 'index-scan' || kind === 'rowid-access');
    return { number, steps: own.map(stepOf), blocksScanned: sum(scans.map(({ blocks = 0 }) => blocks)) };
  });
}
