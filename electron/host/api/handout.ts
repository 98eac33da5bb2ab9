import { z } from 'zod';
import { layOut } from '../../../lessons/class/script';
import type { Course, Lesson } from '../../../lessons/format/model';
import type { Variation } from '../../../lessons/grading/state';
import { stageSchema } from '../class/classroom';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { lessonIds } from './class-teaching';

export function handoutApi({ study }: Services) {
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
  };
}
