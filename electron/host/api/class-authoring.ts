import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Fault } from '../../../lessons/format/model';
import { verifyLesson } from '../../../lessons/grading/verify';
import { isOccupied, writeStarterCourse } from '../class/authoring';
import { reach } from '../class/share';
import { jobSchema } from '../jobs';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { existingFolder, folderSchema } from './class-folders';

/** The shared data, and two learners' own. */
const SEEDS = [0, 1, 2];

export function authoringApi({ classroom, library, jobs, newRunner }: Services) {
  const runner = newRunner();
  const remember = (folder?: string) => classroom.change((register) => (register.authoring = folder));

  return {
    'authoring.state': procedure(z.object({}), async () => {
      await classroom.demandInstructor();
      const authored = await library.authored();
      if (!authored) return { faults: [], lessons: [] };
      const { folder, faults, course } = authored;
      const lessons = course?.lessons.map(({ id, title, steps }) => ({ id, title, steps: steps.length })) ?? [];
      return { folder, faults, title: course?.title, lessons };
    }),

    'authoring.open': procedure(z.object({ folder: folderSchema }), async (input) => {
      await classroom.demandInstructor();
      const folder = await existingFolder(input.folder);
      if (!(await reach(folder, () => stat(join(folder, 'course.yaml')).catch(() => undefined)))) {
        throw new Error(`There is no course.yaml in ${folder}. Choose the folder that holds it.`);
      }
      await remember(folder);
    }),

    /** In a folder that holds other things, the course gets a folder of its own. */
    'authoring.create': procedure(z.object({ folder: folderSchema }), async ({ folder: chosen }) => {
      await classroom.demandInstructor();
      const folder = (await reach(chosen, () => isOccupied(chosen))) ? join(chosen, 'my-course') : chosen;
      await reach(folder, () => writeStarterCourse(folder));
      await remember(folder);
    }),

    'authoring.close': procedure(z.object({}), () => remember(undefined)),

    'authoring.verify': procedure(z.object({ job: jobSchema }), ({ job }) =>
      jobs.run(job, async ({ signal }) => {
        await classroom.demandInstructor();
        const faults: Fault[] = [];
        signal?.addEventListener('abort', () => runner.close());
        try {
          for (const lesson of (await library.authored())?.course?.lessons ?? []) {
            if (!signal?.aborted) faults.push(...(await verifyLesson(runner, lesson, SEEDS)));
          }
        } finally {
          runner.close();
        }
        if (signal?.aborted) throw new Error('The check was stopped.');
        return faults;
      }),
    ),
  };
}
