// The findings about work and time. findings.ts has those about rows.
import type { NestedLoop, SlowApart, SlowStep, Unpruned } from '../findings';
import type { FindingText } from './findings';
import { sentences } from './lists';
import { nodesText, nodeText, tablesText } from './mentions';
import { t } from './slow-findings-messages';
import { duration, shareText, stepText, workerTimesText } from './times';

const LONGEST_QUOTE = 200;

const quoted = (text: string): string => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

export function nestedLoop(finding: NestedLoop): FindingText {
  const { node, subquery, outerRows, innerRows, basis, kept, condition } = finding;
  const forJoin = condition ? 'advice on a condition' : 'advice on no condition';
  return {
    title: t('pairs compared', { node: nodeText(node), basis, several: String(outerRows * innerRows >= 2e6) }),
    evidence: sentences(
      loopText(finding),
      kept !== undefined && condition && t('It kept {kept, number}.', { kept: Math.round(kept) }),
      condition
        ? t('The condition is {condition}.', { condition: quoted(condition) })
        : !subquery && t('It has no condition.'),
    ),
    advice: t(subquery ? 'advice on a subquery' : forJoin),
  };
}

function loopText({ subquery, segments, outerRows, innerRows, basis, tables }: NestedLoop): string {
  const pairs = t('pairs by basis', { basis, pairs: Math.round(outerRows * innerRows) });
  const figures = {
    outer: Math.round(outerRows),
    inner: Math.round(innerRows),
    where: segments > 1 ? (basis === 'estimated' ? 'each' : 'busiest') : 'alone',
    pairs: tables ? t('{pairs}, from {tables}', { pairs, tables: tablesText(tables) }) : pairs,
  };
  return subquery ? t('loop of a subquery', figures) : t('loop of a join', figures);
}

export function unpruned(finding: Unpruned): FindingText {
  const { node, partitions, counted: all, withRows, neverExecuted, column, wrapped } = finding;
  const table = node.relation ?? t('the table');
  return {
    title: all
      ? t('Every partition of {table} is read', { table })
      : t('Seemingly every partition of {table} is read', { table }),
    evidence: sentences(
      all
        ? t('The scan takes all {partitions, number} partitions.', { partitions })
        : t('partitions listed', { partitions }),
      withRows !== undefined &&
        t('Rows came from {withRows, plural, =0 {none} one {#} other {#}} of them.', { withRows }),
      neverExecuted && t('Greenplum 6 prints "never executed" for a scan that ran and found nothing.'),
      t('wrapped column', { column, wrapped: quoted(wrapped) }),
    ),
    doubt: t('unknown key'),
    advice: t('advice on a key', { column }),
  };
}

const SLOW_ADVICE = {
  motion: 'advice on a Motion',
  scan: 'advice on a scan',
  write: 'Look at the indexes, constraints and triggers of the table, and at waits for locks.',
  other: 'Look for a costly function or condition in this step, and for a key with very many equal values.',
} as const satisfies Record<SlowStep['work'], string>;

export function slowStep(finding: SlowStep): FindingText {
  const { step, runMs, work, segments, bySegment } = finding;
  const whose =
    work === 'motion'
      ? 'The nodes below show only the segment with most rows.'
      : 'This line and those below may be from different segments.';
  return {
    title: t('{time} went to {step}', { time: duration(step.ms), step: stepText(step) }),
    evidence: sentences(
      t('That is {share} of a run of {run}, and no other finding accounts for it.', {
        share: shareText(step.ms, runMs),
        run: duration(runMs),
      }),
      step.untimed ? t('untimed nodes', { nodes: nodesText(step.untimed) }) : handledText(finding),
      bySegment &&
        t('times by segment', { work, list: workerTimesText(bySegment), whole: String(segments <= bySegment.length) }),
    ),
    doubt:
      segments > 1 && !bySegment && work !== 'scan' ? sentences(t(whose), t('time of another segment')) : undefined,
    advice: t(
      step.untimed ? 'Look first at the filters and conditions of the nodes that gave no rows.' : SLOW_ADVICE[work],
    ),
  };
}

function handledText({ work, rows, ordinary, segments }: SlowStep): string {
  const handled = t('rows handled', { rows: Math.round(rows), spread: String(segments > 1) });
  if (ordinary) return t('It handled {handled}, which may be all there is to it.', { handled });
  return work === 'scan'
    ? t('It gave {handled}, and may have read many more.', { handled })
    : t('It handled {handled}, too few to explain that.', { handled });
}

export function slowApart({ code, ms, runMs }: SlowApart): FindingText {
  const [time, run] = [duration(ms), duration(runMs)];
  if (code === 'slow-planning') {
    return {
      title: t('Planning took {time}', { time }),
      evidence: runMs > 0 ? t('The run itself took {run}.', { run }) : t('That is before any row is read.'),
      advice: t('advice on planning'),
    };
  }
  return {
    title: t('{time} of the run is in no step', { time }),
    evidence: t('That is {share} of {run}. It passed before the top node started, or after it ended.', {
      share: shareText(ms, runMs),
      run,
    }),
    advice: t('Look at triggers, at waits for locks, and at how long the segments take to start their processes.'),
  };
}
