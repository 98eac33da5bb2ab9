// A course's practice as the app holds it.
import type { EngineName } from '../../engine/trace/trace';
import type { Fault } from '../format/model';
import type { SkillProse } from './prose';
import type { DrillLogic } from './schema';

export type Place = Omit<Fault, 'cause'>;
export type Path = (string | number)[];

/** Markdown with parameters in it. `text` is all that stands below the heading. */
export interface DrillProse extends Place {
  language: string;
  title: string;
  text: string;
}

export interface Drill extends Omit<DrillLogic, 'use'> {
  /** `course/skill/drill`. */
  key: string;
  /** Its skill's key. */
  skill: string;
  engine: EngineName;
  prose: DrillProse;
  locate(path: Path): Place;
}

export interface Skill {
  id: string;
  /** `course/skill`. */
  key: string;
  /** Of its prose: the current one if it has a translation, or else the original's. */
  language: string;
  title: string;
  summary: string;
  /** The step that teaches it. `key` is `course/lesson/step`. */
  taughtIn: { key: string; lesson: string; title: string };
  drills: Drill[];
  /** Its prose in each language that has it, the original first. */
  wordings(): SkillProse[];
}

/** The drill is at fault, and its author is told where. */
export class DrillFault extends Error {
  constructor(
    readonly place: Place,
    cause: string,
  ) {
    super(cause);
  }

  get fault(): Fault {
    return { file: this.place.file, line: this.place.line, cause: this.message };
  }
}
