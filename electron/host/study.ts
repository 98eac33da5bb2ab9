import { randomInt } from 'node:crypto';
import type { Course, Lesson, Step } from '../../lessons/model';
import { mergeRecords } from '../../lessons/record';
import { SECRETS, type Variation } from '../../lessons/state';
import type { Library } from './library';
import type { DataFolder } from './storage/data-folder';
import { PROGRESS, type LearnerProgress } from './storage/formats';
import type { StoredFile } from './storage/stored-file';

/** Who is working on what, and under which rules. */
export interface Study {
  /** The learner's own folder, inside the data folder. */
  folder: string;
  courses: Course[];
  progress: Pick<StoredFile<LearnerProgress>, 'path' | 'read' | 'update'>;
  allows: { hints: boolean; solutions: boolean; notes: boolean; restart: boolean };
  variation(lesson: Lesson): Promise<Variation>;
}

export function progressFile(data: DataFolder, name: string): StoredFile<LearnerProgress> {
  return data.file(name, PROGRESS, () => ({ steps: {}, secrets: {} }));
}

export function addProgress(own: LearnerProgress, other: Pick<LearnerProgress, 'steps' | 'last'>): void {
  for (const [key, record] of Object.entries(structuredClone(other.steps))) {
    const known = Object.hasOwn(own.steps, key) ? own.steps[key] : undefined;
    own.steps[key] = known ? mergeRecords(known, record) : record;
  }
  own.last ??= other.last;
}

export async function selfStudy(library: Library, data: DataFolder, folder: string): Promise<Study> {
  const progress = progressFile(data, `${folder}/progress.json`);
  return {
    folder,
    courses: await library.courses(),
    progress,
    allows: { hints: true, solutions: true, notes: true, restart: true },
    async variation(lesson) {
      if (![lesson, ...lesson.steps].some(({ bugs }) => bugs === 'secret')) return { seed: 0, secret: 0 };
      const drawn = randomInt(SECRETS.length);
      if ((await progress.read()).secrets[lesson.id] === undefined) {
        await progress.update(({ secrets }) => (secrets[lesson.id] ??= drawn));
      }
      return { seed: 0, secret: (await progress.read()).secrets[lesson.id] ?? drawn };
    },
  };
}

export function findLesson({ courses }: Study, id: string): Lesson {
  const lesson = courses.flatMap((course) => course.lessons).find((candidate) => candidate.id === id);
  if (!lesson) throw new Error(`There is no lesson "${id}" here.`);
  return lesson;
}

/** `key` is `course/lesson/step`. */
export function findStep(study: Study, key: string): { lesson: Lesson; step: Step } {
  const lesson = findLesson(study, key.replace(/\/[^/]*$/, ''));
  const step = lesson.steps.find((candidate) => stepKey(lesson, candidate) === key);
  if (!step) throw new Error(`There is no step "${key}" here.`);
  return { lesson, step };
}

export function stepKey(lesson: Lesson, step: Step): string {
  return `${lesson.id}/${step.id}`;
}
