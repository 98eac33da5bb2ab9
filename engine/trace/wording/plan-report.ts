import type { Gap } from '../gaps';
import type { Basis, GporcaFallback, PlanReport } from '../plan-report';
import { runTime } from '../times';
import { sentences } from './lists';
import { nodeText } from './mentions';
import { t } from './report-messages';
import { duration, stepText } from './times';

const BASES = {
  shape: 'This plan has no figures, only a shape. Use EXPLAIN ANALYZE to get findings.',
  estimates: 'Estimates only. Wrong estimates, skew and spills show only in EXPLAIN ANALYZE.',
  'busiest-segment': 'Actual rows are those of the busiest segment. The plan has no figure for the others.',
  'every-segment': 'Its allstat lines give the rows of each segment.',
  'one-server': 'It ran on one server, so its rows are totals.',
} as const satisfies Record<Basis, string>;

/** What a plan can and cannot show. */
export const basisText = (basis: Basis): string => t(BASES[basis]);

/** What is to be said of the plan as a whole. Nothing, if its findings say it all. */
export function verdictText({ verdict, cutOff, findings, time, trace }: PlanReport): string | undefined {
  switch (verdict) {
    case 'cut-off':
      return cutOff && t('cut-off', { gap: gapText(cutOff) });
    case 'findings':
      return undefined;
    case 'slow': {
      const [step] = time?.steps ?? [];
      return sentences(
        t('No rule is broken, but the statement took {time}.', {
          time: duration((trace.planningMs ?? 0) + (runTime(trace) ?? 0)),
        }),
        step
          ? t('Its longest step is {step}, with {time}.', { step: stepText(step), time: duration(step.ms) })
          : t('The plan has no times for its steps: run EXPLAIN ANALYZE without TIMING OFF.'),
      );
    }
    case 'unconfirmed':
      return sentences(findings.length === 0 && t('No rule finds anything in these lines.'), t('unconfirmed'));
    case 'not-run':
      return t('Nothing stands out so far. EXPLAIN ANALYZE would show what really happens.');
    case 'clear':
      return t('clear');
  }
}

function gapText(gap: Gap): string {
  switch (gap.code) {
    case 'top':
      return t('it starts below its top node');
    case 'input':
      return t('{node} lacks the node that gives it rows', { node: nodeText(gap.node) });
    case 'branches':
      return t('{node} adds up to more than the branches below it', { node: nodeText(gap.node) });
    case 'slice':
      return t('it has figures for slice {slice}, but no node of that slice', { slice: gap.slice });
    case 'subplan':
      return t('it uses {name}, which is not there', { name: gap.name });
    case 'indent':
      return t('the node that line {line} belongs under is not there', { line: gap.line });
    case 'omission':
      return t('something is left out at line {line}', { line: gap.line });
    case 'within-line':
      return t('it ends in the middle of line {line}', { line: gap.line });
    case 'line-count':
      return t('psql counted {lines, number} lines, and there are fewer', { lines: gap.counted });
    case 'footer':
      return t('it ends before its execution time');
  }
}

const FALLBACK_SIGNS = {
  message: 'GPORCA fell back to the Postgres planner, which made this plan.',
  setting: 'GPORCA fell back: optimizer is on, yet the Postgres planner made this plan.',
  default: 'fallback by default',
} as const satisfies Record<GporcaFallback['sign'], string>;

export function gporcaFallbackText({ sign, cause }: GporcaFallback): string {
  return sentences(
    t(FALLBACK_SIGNS[sign]),
    cause
      ? t('The cause given is: {cause}', { cause })
      : t('To learn why, run it again after SET optimizer_trace_fallback = on.'),
  );
}
