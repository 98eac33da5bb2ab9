// The bugs that are on in a lesson with `bugs: secret`.
import { FIRST_BUGS, type OracleBug } from '../../engine/trace/oracle-bugs';
import type { Lesson } from '../format/model';

/** Each bit of `draw` switches one bug, the lowest bit the first. */
export function drawnSecret(draw: number, among = FIRST_BUGS): OracleBug[] {
  return among.filter((_, bit) => Math.floor(draw / 2 ** bit) % 2 === 1);
}

/** A later bug takes part only where a verdict asks about it, so that its arrival changes no draw in other lessons. */
export function secretBugsOf({ steps }: Lesson): OracleBug[] {
  const asked = steps.flatMap(({ question }) => (question?.type === 'verdict' ? question.bug : []));
  return [...new Set([...FIRST_BUGS, ...asked.sort()])];
}

export function everySecret(lesson: Lesson): OracleBug[][] {
  const among = secretBugsOf(lesson);
  return Array.from({ length: 2 ** among.length }, (_, draw) => drawnSecret(draw, among));
}
