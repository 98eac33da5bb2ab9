import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { isOccupied, writeStarterCourse } from '../class/authoring';
import type { CourseCheck } from '../class/course-check';
import { reach } from '../class/share';
import { jobSchema } from '../jobs';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { existingFolder, folderSchema } from './class-folders';
import { t } from './class-messages';

export function authoringApi({ classroom, library, jobs }: Services, check: CourseCheck) {
  const remember = (folder?: string) => classroom.change((register) => (register.authoring = folder));

  return {
    'authoring.state': procedure(z.object({}), async () => {
      await classroom.demandInstructor();
      const authored = await library.authored();
      if (!authored) return { folder: undefined, title: undefined, lessons: [], ...check.findings({ faults: [] }) };
      const { folder, course } = authored;
      const lessons = course?.lessons.map(({ id, title, steps }) => ({ id, title, steps: steps.length })) ?? [];
      return { folder, title: course?.title, lessons, ...check.findings(authored) };
    }),

    'authoring.open': procedure(z.object({ folder: folderSchema }), async (input) => {
      await classroom.demandInstructor();
      const folder = await existingFolder(input.folder);
      if (!(await reach(folder, () => stat(join(folder, 'course.yaml')).catch(() => undefined)))) {
        throw new Error(t('There is no course.yaml in {folder}. Choose the folder that holds it.', { folder }));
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

    /** What it finds is in the state. */
    'authoring.verify': procedure(z.object({ job: jobSchema }), ({ job }) =>
      jobs.run(job, async ({ signal }) => {
        await classroom.demandInstructor();
        await check.run(() => true, signal);
      }),
    ),
  };
}
