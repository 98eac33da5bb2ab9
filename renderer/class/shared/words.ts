import { counted } from '../../../engine/trace/wording/numbers';
import type { Shelved } from '../../../electron/host/class/formats';

export function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(' ');
}

export function describeTerms({ lessons, minutes, hints, solutions, ownData, issue }: Shelved): string {
  const help = hints === solutions ? (hints ? 'hints and solutions' : 'no hints or solutions') : undefined;
  return [
    counted(lessons.length, 'lesson'),
    duration(minutes),
    help ?? (hints ? 'hints, no solutions' : 'solutions, no hints'),
    ownData && 'own data for each learner',
    issue > 1 && `issue ${issue}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The time alone for today, and otherwise the day too. */
export function moment(at: string | number): string {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, { timeStyle: 'short', dateStyle: today ? undefined : 'medium' });
}
