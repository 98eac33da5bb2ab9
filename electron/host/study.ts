import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Course, Lesson, Step } from '../../lessons/format/model';
import { mergeRecords, reviewedAttempt } from '../../lessons/grading/record';
import { hasSecret, secretFor } from '../../lessons/grading/secrets';
import type { Variation } from '../../lessons/grading/state';
import type { Library } from './library';
import type { DataFolder } from './storage/data-folder';
import { PROGRESS, type LearnerProgress } from './storage/formats';
import type { StoredFile } from './storage/stored-file';
import { t } from './study-messages';

/** A lesson, with the step that is being visited if there is one. */
type LessonAt = Lesson & { at?: Step };

/** Who is working on what, and under which rules. */
export interface Study {
  /** The learner's own folder, inside the data folder. */
  folder: string;
  courses: Course[];
  progress: Pick<StoredFile<LearnerProgress>, 'path' | 'read' | 'update'>;
  allows: { hints: boolean; solutions: boolean; notes: boolean; restart: boolean };
  variation(lesson: LessonAt): Promise<Variation>;
}

export function progressFile(data: DataFolder, name: string): StoredFile<LearnerProgress> {
  return data.file(name, PROGRESS, () => ({ steps: {}, secrets: {} }));
}

/** Loses no draft, and changes no answer's grade. A hand-in has no secrets: they follow from its learner's identity. */
export function addProgress(
  own: LearnerProgress,
  brought: Pick<LearnerProgress, 'steps'> & Partial<LearnerProgress>,
): void {
  const other = { secrets: {}, ...structuredClone(brought) };
  const before = { ...own, steps: { ...own.steps } };
  for (const [key, record] of Object.entries(other.steps)) {
    const known = Object.hasOwn(own.steps, key) ? own.steps[key] : undefined;
    own.steps[key] = known ? mergeRecords(known, record) : record;
  }
  own.secrets = mergeSecrets(own.steps, [before, other]);
  own.last ??= other.last;
}

/** A lesson keeps the secret of the first side that has answered in it, and a step the one that its answer was given under. */
function mergeSecrets(merged: LearnerProgress['steps'], sides: LearnerProgress[]): LearnerProgress['secrets'] {
  const secrets = new Map<string, Variation['secret']>();
  const answered = ({ steps }: LearnerProgress, lesson: string): boolean =>
    Object.entries(steps).some(([key, { attempts }]) => lessonOf(key) === lesson && attempts.length > 0);
  const drawn = sides.flatMap((side) =>
    Object.entries(side.secrets)
      .filter(([key]) => !Object.hasOwn(side.steps, key))
      .map(([lesson, secret]) => ({ lesson, secret, used: answered(side, lesson) })),
  );
  for (const { lesson, secret } of [...drawn.filter(({ used }) => used), ...drawn]) {
    if (!secrets.has(lesson)) secrets.set(lesson, secret);
  }
  for (const [key, record] of Object.entries(merged)) {
    const reviewed = reviewedAttempt(record);
    const side = reviewed && sides.find(({ steps }) => steps[key]?.attempts?.some(({ at }) => at === reviewed.at));
    const secret = side?.secrets[key] ?? side?.secrets[lessonOf(key)];
    if (secret !== undefined && !isDeepStrictEqual(secret, secrets.get(lessonOf(key)))) secrets.set(key, secret);
  }
  return Object.fromEntries(secrets);
}

export function countSpareDrafts({ steps }: LearnerProgress): number {
  return Object.values(steps).flatMap(({ spareDrafts = [] }) => spareDrafts).length;
}

export async function selfStudy(library: Library, data: DataFolder, folder: string): Promise<Study> {
  const progress = progressFile(data, `${folder}/progress.json`);
  return {
    folder,
    courses: await library.courses(),
    progress,
    allows: { hints: true, solutions: true, notes: true, restart: true },
    async variation(lesson) {
      if (!hasSecret(lesson)) return { seed: 0, secret: [] };
      const drawn = secretFor(lesson, randomInt(2 ** 32));
      if ((await progress.read()).secrets[lesson.id] === undefined) {
        await progress.update(({ secrets }) => (secrets[lesson.id] ??= drawn));
      }
      const { secrets } = await progress.read();
      const kept = (lesson.at && secrets[stepKey(lesson, lesson.at)]) ?? secrets[lesson.id] ?? drawn;
      // A cause that an update has added must come out the same at every visit.
      return { seed: 0, secret: secretFor(lesson, 0, kept) };
    },
  };
}

export function findLesson({ courses }: Study, id: string): Lesson {
  const lesson = courses.flatMap((course) => course.lessons).find((candidate) => candidate.id === id);
  if (!lesson) throw new Error(t('There is no lesson "{id}" here.', { id }));
  return lesson;
}

/** `key` is `course/lesson/step`. */
export function findStep(study: Study, key: string): { lesson: LessonAt; step: Step } {
  const lesson = findLesson(study, lessonOf(key));
  const step = lesson.steps.find((candidate) => stepKey(lesson, candidate) === key);
  if (!step) throw new Error(t('There is no step "{key}" here.', { key }));
  return { lesson: { ...lesson, at: step }, step };
}

export function stepKey(lesson: Lesson, step: Step): string {
  return `${lesson.id}/${step.id}`;
}

function lessonOf(key: string): string {
  return key.replace(/\/[^/]*$/, '');
}
