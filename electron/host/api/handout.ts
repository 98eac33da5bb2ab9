import { z } from 'zod';
import { Stopped } from '../../../engine/runtime/turns';
import { paperFor, type Paper } from '../../../lessons/class/paper';
import { layOut } from '../../../lessons/class/script';
import type { Course, Lesson } from '../../../lessons/format/model';
import type { Variation } from '../../../lessons/grading/state';
import { Trial } from '../../../lessons/grading/trial';
import { stageSchema } from '../class/classroom';
import { jobSchema } from '../jobs';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { spareRunner } from '../spare-runner';
import { findLesson, stepKey } from '../study';
import { lessonIds } from './class-teaching';
import { t } from './class-messages';

export function handoutApi({ study, jobs, newRunner }: Services) {
  const withRunner = spareRunner(newRunner());
  return {
    /** Lessons from end to end. Without a stage they are the learner's own, less what is withheld. */
    'class.script': procedure(
      z.object({ stage: stageSchema.optional(), lessons: lessonIds.optional() }),
      async ({ stage, lessons }) => {
        const source = await study(stage);
        const picked = (course: Course): Course => ({
          ...course,
          lessons: course.lessons.filter(({ id }) => lessons?.includes(id) ?? true),
        });
        const courses = source.courses.map(picked);
        const variations = new Map<Lesson, Variation>();
        for (const lesson of courses.flatMap((course) => course.lessons)) {
          variations.set(lesson, await source.variation(lesson));
        }
        const solutions = stage !== undefined || source.allows.solutions;
        const variationOf = (lesson: Lesson): Variation => variations.get(lesson) ?? { seed: 0, secret: [] };
        return courses.flatMap((course) => layOut(course, variationOf, { solutions }));
      },
    ),

    /** One lesson's pictures, by step. It records nothing, and only a stage gets the answers. */
    'class.papers': procedure(
      z.object({ stage: stageSchema.optional(), lesson: z.string(), answers: z.boolean(), job: jobSchema }),
      ({ stage, lesson: id, answers, job }) =>
        jobs.run(job, async (supervision) => {
          if (answers && !stage) throw new Error(t('Only an instructor’s copy has the answers.'));
          const source = await study(stage);
          const lesson = findLesson(source, id);
          const papers: Record<string, Paper> = {};
          for (const step of lesson.steps) {
            const variation = await source.variation({ ...lesson, at: step });
            papers[stepKey(lesson, step)] = await withRunner((runner) =>
              paperFor(new Trial(runner, lesson, step, variation, supervision), { answers }),
            ).catch((error: Error) => {
              if (error instanceof Stopped) throw error;
              return { problem: error.message };
            });
          }
          return papers;
        }),
    ),
  };
}
