// A case's measured work, laid out for a page: before, under the answer, and at par.
import type { OracleBug } from '../../engine/trace/oracle-bugs';
import type { Trace } from '../../engine/trace/trace';
import type { MeasureId } from '../format/cases';
import { amountOf, busiestShare, excesses, MEASURES, ruleText } from './work';
import type { Measured } from './workload';

export type Side = 'before' | 'answer' | 'par';
export type Standing = 'better' | 'par' | 'above';

export interface Amount {
  text: string;
  /** The busiest segment's part of the rows, from 0 to 1, if it is far from even. */
  share?: number;
}

export interface ScoreColumn {
  side: Side;
  /** For each statement of the workload. */
  statements: Amount[];
  total: Amount;
  /** Of the answer's total, where par is shown. */
  standing?: Standing;
}

export interface Score {
  measures: { name: string; counts: string; columns: ScoreColumn[] }[];
  plans: { side: Side; statements: { sql: string; trace: Trace; bugs?: OracleBug[] }[] }[];
  rule: string;
}

export const tracesOf = (measured: Measured[]): Trace[] => measured.map(({ trace }) => trace);

export function standingOf(ids: MeasureId[], own: Measured[], par: Measured[]): Standing {
  if (excesses(ids, tracesOf(own), tracesOf(par)).length > 0) return 'above';
  return excesses(ids, tracesOf(par), tracesOf(own)).length > 0 ? 'better' : 'par';
}

/** Par's plans are the solution, so they come only with `settled`. */
export function toScore(ids: MeasureId[], runs: Partial<Record<Side, Measured[]>>, settled = false): Score {
  const sides = (['before', 'answer', 'par'] as const).flatMap((side) => {
    const measured = runs[side];
    return measured ? { side, measured } : [];
  });
  const amount = (id: MeasureId, measured: Measured[]): Amount => ({
    text: MEASURES[id].format(amountOf(id, tracesOf(measured))),
    share: id === 'busiest' ? busiestShare(tracesOf(measured)) : undefined,
  });
  return {
    measures: ids.map((id) => ({
      name: MEASURES[id].name(),
      counts: MEASURES[id].counts(),
      columns: sides.map(({ side, measured }) => ({
        side,
        statements: measured.map((one) => amount(id, [one])),
        total: amount(id, measured),
        standing: side === 'answer' && runs.par ? standingOf([id], measured, runs.par) : undefined,
      })),
    })),
    plans: sides
      .filter(({ side }) => settled || side !== 'par')
      .map(({ side, measured }) => ({
        side,
        statements: measured.map(({ text, trace, bugs }) => ({ sql: text.trim(), trace, bugs })),
      })),
    rule: ruleText(ids),
  };
}
