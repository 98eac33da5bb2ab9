// Which questions a round asks.
import type { Drill, Skill } from './model';

interface Dealt {
  skill: Skill;
  drill: Drill;
  /** Where the search for a seed that can be asked begins. */
  seed: number;
}

/** The skills take turns, and so do the drills of each. One drill's seeds are in a row, so its cases differ. */
export function dealQuestions(skills: Skill[], count: number, seed: number): Dealt[] {
  return Array.from({ length: count }).flatMap((_, at) => {
    const skill = skills[at % skills.length];
    const turn = Math.floor(at / skills.length);
    const drill = skill?.drills[(seed + turn) % skill.drills.length];
    return skill && drill ? { skill, drill, seed: seed + Math.floor(turn / skill.drills.length) } : [];
  });
}
