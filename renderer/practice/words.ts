import type { SkillView } from '../../electron/host/practice/desk';
import type { DrillOutcome } from '../../electron/host/practice/question-view';
import { decimal } from '../../engine/trace/wording/numbers';
import type { Verdict } from '../lesson/verdict';
import { t } from './messages';

export function isDue({ standing }: SkillView): boolean {
  return standing?.days === 0;
}

/** When a skill that has been practised comes back. */
export function whenBack(days: number): string {
  if (days === 0) return t('Due');
  return days === 1 ? t('Back tomorrow') : t('Back in {days} days', { days });
}

export function standingText({ days, missed, right, asked }: NonNullable<SkillView['standing']>): string {
  const parts = [
    whenBack(days),
    missed && t('missed last time'),
    t('{right} of {asked} right so far', { right, asked }),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function toleranceText(tolerance: number): string {
  return tolerance > 0
    ? t('Within {percent}% counts as right.', { percent: Math.round(tolerance * 100) })
    : t('The exact number counts.');
}

export function verdictOn({ given, right, observed }: DrillOutcome): Verdict {
  const text = typeof observed === 'number' ? t('It gave {value}.', { value: decimal(observed) }) : '';
  if (given === null) return { tone: '', title: t('Here is what the run showed.'), text };
  return right
    ? { tone: 'good', title: t('The run agrees with you.'), text }
    : { tone: 'warn', title: t('The run says otherwise.'), text };
}
