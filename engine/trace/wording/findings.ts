import type {
  Finding,
  LargeStream,
  Misestimate,
  Observation,
  RepeatedTransfer,
  Skew,
  SkewSource,
  Spill,
  SuspectedSkew,
} from '../findings';
import type { Tables, Volume } from '../mentions';
import { t } from './findings-messages';
import { sentences } from './lists';
import { nodesText, nodeText, series, tablesText, volumeText } from './mentions';
import { bytes, count } from './numbers';
import { nestedLoop, slowApart, slowStep, unpruned } from './slow-findings';
import { duration, shareText } from './times';

export interface FindingText {
  title: string;
  /** What the plan shows, with its figures. */
  evidence: string;
  /** Set when the plan leaves another reading open. */
  doubt?: string;
  advice: string;
}

export function findingText(finding: Observation): FindingText {
  const text = ownText(finding);
  const { otherPartitions } = finding;
  return otherPartitions
    ? {
        ...text,
        evidence: sentences(
          text.evidence,
          t('The same holds for {others, plural, one {# more partition} other {# more partitions}}.', {
            others: otherPartitions,
          }),
        ),
      }
    : text;
}

/** Why a finding stands where it does in the list. A slow step's title says that already. */
export function findingTimeText({ kind, time }: Finding): string | undefined {
  if (!time || kind === 'slow-step') return undefined;
  return t('{time}, {share} of the run', { time: duration(time.ms), share: shareText(time.ms, time.runMs) });
}

function ownText(finding: Observation): FindingText {
  switch (finding.code) {
    case 'large-stream':
      return largeStream(finding);
    case 'misestimate':
      return misestimate(finding);
    case 'skew':
      return skew(finding);
    case 'suspected-skew':
      return suspectedSkew(finding);
    case 'twins':
    case 'relay':
      return repeatedTransfer(finding);
    case 'spill':
      return spill(finding);
    case 'nested-loop':
      return nestedLoop(finding);
    case 'unpruned':
      return unpruned(finding);
    case 'slow-step':
      return slowStep(finding);
    case 'slow-planning':
    case 'slow-outside':
      return slowApart(finding);
  }
}

const SKEW_OR_ESTIMATE = 'skew or estimate';

/** Estimates are printed rounded, so more than two digits would be false precision. */
function roughRatio(exact: number): string {
  // Tenfold, so that 2.05 is a half that rounds up, and not the binary fraction just below it.
  const ratio = Number((10 * exact).toPrecision(2)) / 10;
  return exact >= 100 ? t('about {ratio, number}×', { ratio }) : t('{ratio, number}×', { ratio });
}

function load(volume: Volume, tables: Tables | undefined): string {
  return tables
    ? t('{volume}, from {tables}', { volume: volumeText(volume), tables: tablesText(tables) })
    : volumeText(volume);
}

const STREAM_ADVICE = {
  gather: 'advice on a Gather',
  broadcast: 'advice on a Broadcast',
  redistribute: 'advice on a Redistribute',
} as const;

function largeStream({ motion, route, receivers, volume, tables }: LargeStream): FindingText {
  const burden = {
    gather: t('One process takes all of it.'),
    broadcast: t('Every segment takes a full copy.'),
    redistribute: t('That is {rows, plural, one {# row} other {# rows}} for an average receiver.', {
      rows: Math.round(volume.rows / receivers),
    }),
  };
  return {
    title: t('A large stream through {node}', { node: nodeText(motion) }),
    evidence: sentences(t('It delivers {load}.', { load: load(volume, tables) }), burden[route]),
    advice: t(STREAM_ADVICE[route]),
  };
}

function misestimate(finding: Misestimate): FindingText {
  const { node, direction, motion, mayBeSkew, ofFunction, tables } = finding;
  return {
    title: t('{node} gave far {direction, select, low {more} other {fewer}} rows than estimated', {
      node: nodeText(node),
      direction,
    }),
    evidence: sentences(
      comparison(finding),
      motion && t('The {motion} above was planned on that estimate.', { motion: nodeText(motion) }),
    ),
    doubt: mayBeSkew ? t(SKEW_OR_ESTIMATE) : undefined,
    advice: ofFunction ? t('advice on a function') : t('advice on statistics', { tables: tablesText(tables) }),
  };
}

function comparison({ direction, segments, estimatedRowsPerSegment, busiestRows, total }: Misestimate): string {
  const [estimated, actual] = total ? [total.estimatedRows, total.actualRows] : [estimatedRowsPerSegment, busiestRows];
  const figures = {
    segments,
    share: Math.round(estimatedRowsPerSegment),
    estimated: Math.round(estimated),
    actual: Math.round(actual),
    gap: gapText(direction, estimated, actual),
  };
  if (!total) return t('expected of the busiest', figures);
  return segments > 1 ? t('expected of all segments', figures) : t('expected of one process', figures);
}

function gapText(direction: Misestimate['direction'], estimated: number, actual: number): string {
  if (direction === 'low') return t('{ratio} as many', { ratio: roughRatio(actual / estimated) });
  return actual > 0 ? t('{ratio} fewer', { ratio: roughRatio(estimated / actual) }) : t('the estimate is too high');
}

function skew(finding: Skew): FindingText {
  const { node, afterMotion, segments, busiestRows, totalRows, exact, factor, bySegment, source } = finding;
  const figures = {
    segments,
    busiest: Math.round(busiestRows),
    total: Math.round(totalRows),
    ratio: roughRatio(factor),
  };
  const list = bySegment?.map(({ worker, rows }) => t('seg{worker} {rows}', { worker, rows: count(rows) }));
  return {
    title: afterMotion
      ? t('Skew after {node}', { node: nodeText(node) })
      : t('Skew in {node}', { node: nodeText(node) }),
    evidence: sentences(
      exact ? t('exact skew', figures) : t('least skew', figures),
      list &&
        t('By segment: {list}{whole, select, true {.} other {, …}}', {
          list: series(list),
          whole: String(segments <= list.length),
        }),
    ),
    advice: skewAdvice(source),
  };
}

function suspectedSkew({ node, segments, busiestRows, estimatedRowsPerSegment, source }: SuspectedSkew): FindingText {
  return {
    title: t('Skew or stale statistics in {node}', { node: nodeText(node) }),
    evidence: t('suspected skew', {
      share: Math.round(estimatedRowsPerSegment),
      segments,
      busiest: Math.round(busiestRows),
      ratio: roughRatio(busiestRows / estimatedRowsPerSegment),
    }),
    doubt: t(SKEW_OR_ESTIMATE),
    advice: sentences(skewAdvice(source), t('If they are even, run ANALYZE.')),
  };
}

function skewAdvice(source: SkewSource): string {
  switch (source.code) {
    case 'keys':
      return t('advice on keys', { keys: source.keys.join(', ') });
    case 'table':
      return t('advice on a table', { table: source.table });
    case 'matches':
      return t('advice on matches');
  }
}

function repeatedTransfer({ code, motions, volume, tables }: RepeatedTransfer): FindingText {
  const carried = volume && t('The first carries {load}.', { load: load(volume, tables) });
  const nodes = nodesText(motions);
  if (code === 'twins') {
    return {
      title: t('The same rows are sent {times, plural, =2 {twice} one {once} other {# times}}', {
        times: motions.length,
      }),
      evidence: sentences(t('{nodes} have identical branches below them.', { nodes }), carried),
      advice: t('advice on twins'),
    };
  }
  return {
    title: t('About the same volume is moved again'),
    evidence: sentences(
      t('{nodes} follow one another, and the stream hardly shrinks between them.', { nodes }),
      carried,
    ),
    advice: t('advice on a relay'),
  };
}

function spill({ node, segments, rows, usedBytes, wantedBytes, printed }: Spill): FindingText {
  return {
    title: t('{node} spilled to disk', { node: nodeText(node) }),
    evidence: sentences(
      rows !== undefined && t('rows taken in', { rows: Math.round(rows), spread: String(segments > 1) }),
      memoryText(usedBytes, wantedBytes),
      printed && t('The plan says: "{printed}"', { printed }),
    ),
    advice: t('advice on a spill'),
  };
}

function memoryText(usedBytes: number | undefined, wantedBytes: number | undefined): string | undefined {
  const wanted = wantedBytes ? bytes(wantedBytes) : undefined;
  if (usedBytes === undefined) return wanted && t('It wanted {wanted}, more than its share of memory.', { wanted });
  const used = bytes(usedBytes);
  return wanted ? t('It used {used} and wanted {wanted}.', { used, wanted }) : t('It used {used}.', { used });
}
