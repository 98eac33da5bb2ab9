// What the app keeps in its data folder. docs/manual.md describes each format; a change needs a new version.
import { z } from 'zod';
import { stepRecordSchema } from '../../../lessons/grading/record';
import type { Format } from './format';

const progressSchema = z.object({
  /** By `course/lesson/step`. */
  steps: z.record(z.string(), stepRecordSchema),
  /** The step that Continue opens. */
  last: z.string().optional(),
  /** Picks a lesson's secret bugs, by `course/lesson`; and by a step's key, if it was answered under others. */
  secrets: z.record(z.string(), z.int().min(0)).default({}),
});
export type LearnerProgress = z.output<typeof progressSchema>;
export const PROGRESS: Format<LearnerProgress> = { name: 'progress', version: 2, schema: progressSchema };

export const themeSchema = z.enum(['system', 'light', 'dark']);
const settingsSchema = z.object({ theme: themeSchema });
export type Settings = z.output<typeof settingsSchema>;
export const SETTINGS: Format<Settings> = { name: 'settings', version: 1, schema: settingsSchema };
