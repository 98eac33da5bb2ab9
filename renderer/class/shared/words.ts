import { language } from '../../../engine/trace/language/language';
import type { Shelved } from '../../../electron/host/class/formats';
import { t } from './messages';

export function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (hours === 0) return t('{minutes} min', { minutes });
  return rest === 0 ? t('{hours} h', { hours }) : t('{hours} h {minutes} min', { hours, minutes: rest });
}

function describeHelp({ hints, solutions }: Shelved): string {
  if (hints) return solutions ? t('hints and solutions') : t('hints, no solutions');
  return solutions ? t('solutions, no hints') : t('no hints or solutions');
}

export function describeTerms(assignment: Shelved): string {
  const { lessons, minutes, ownData, issue } = assignment;
  return [
    t('{lessons, plural, one {# lesson} other {# lessons}}', { lessons: lessons.length }),
    duration(minutes),
    describeHelp(assignment),
    ownData && t('own data for each learner'),
    issue > 1 && t('issue {issue}', { issue }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The time alone for today, and otherwise the day too. */
export function moment(at: string | number): string {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  // The system's region, as in en-GB, decides between 12 and 24 hours.
  const locale = navigator.languages.find((tag) => tag.split('-')[0] === language()) ?? language();
  return date.toLocaleString(locale, { timeStyle: 'short', dateStyle: today ? undefined : 'medium' });
}
