import type { NodeTime, StepTime, TimeReport, WorkerTime } from '../times';
import { sentences } from './lists';
import { nodesText, nodeText, series } from './mentions';
import { count, decimal } from './numbers';
import { t } from './report-messages';

const digits = (value: number, most: number): string => decimal(value, { maximumSignificantDigits: most });

/** "0.04 ms", "8.2 ms", "945 ms", "7.67 s", "12.5 min". */
export function duration(ms: number): string {
  if (ms < 999.5) {
    return t('{value} ms', { value: ms < 0.005 ? 0 : ms >= 10 ? count(ms) : digits(ms, ms < 0.1 ? 1 : 2) });
  }
  return ms < 600_000
    ? t('{value} s', { value: digits(ms / 1000, 3) })
    : t('{value} min', { value: digits(ms / 60_000, 3) });
}

export function shareText(ms: number, runMs: number): string {
  const percent = runMs > 0 ? Math.min(100, (100 * ms) / runMs) : 0;
  return percent > 0 && percent < 1 ? '<1%' : `${count(percent)}%`;
}

export function stepText({ name, partitions, untimed }: StepTime): string {
  const node = nodeText(name);
  const step = partitions
    ? t('{node}, {partitions, plural, one {# partition} other {# partitions}}', { node, partitions })
    : node;
  return untimed ? t('{step}, with {nodes} below it', { step, nodes: nodesText(untimed) }) : step;
}

export const workerTimesText = (times: WorkerTime[]): string =>
  series(times.map(({ worker, ms }) => `${worker < 0 ? t('coordinator') : `seg${worker}`} ${duration(ms)}`));

export interface TimeLine {
  name: string;
  ms: number;
  node?: number;
}

/** Below this share of the run, a step is not worth a line. */
const SHARE_LISTED = 0.02;

export function stepLines({ steps, outsideMs, runMs }: TimeReport): TimeLine[] {
  const lines: TimeLine[] = steps.map((step) => ({ name: stepText(step), ms: step.ms, node: step.node }));
  return [...lines, { name: t('In no step: starting and ending the run'), ms: outsideMs }]
    .sort((a, b) => b.ms - a.ms)
    .filter(({ ms }, at) => at === 0 || ms >= SHARE_LISTED * runMs);
}

export function sliceLines({ slices }: TimeReport): TimeLine[] {
  return slices.map(({ slice, workMs, motionMs }) => ({
    name:
      motionMs > 0
        ? t('slice{slice}, with {time} in its Motion', { slice, time: duration(motionMs) })
        : `slice${slice}`,
    ms: workMs + motionMs,
  }));
}

export function ownTimeText({ ownMs, untimed }: NodeTime, isMotion: boolean): string {
  const time = duration(ownMs);
  const own = isMotion
    ? t('{time} of waiting and receiving, beyond the time of the node that sends', { time })
    : t('{time} without its inputs', { time });
  return untimed ? t('{own}; this includes nodes below that gave no rows, and have no time printed', { own }) : own;
}

/** How far the times can be trusted. `perSegment` if allstat gave them. */
export function timeCaution({ slices }: TimeReport, perSegment: boolean): string {
  const own = t("A step's own time is its time less its inputs'.");
  if (slices.length === 0) return own;
  return sentences(own, perSegment ? t("Each is the slowest segment's.") : t('rough times'), t('overlapping slices'));
}
