// What the app keeps in its data folder. docs/manual.md describes each format; a change needs a new version.
import { z } from 'zod';
import { LANGUAGES } from '../../../engine/trace/language/language';
import { ALL_BUGS } from '../../../engine/trace/oracle-bugs';
import { stepRecordSchema } from '../../../lessons/grading/record';
import { drawnSecret } from '../../../lessons/grading/secrets';
import type { Format } from './format';

/** Version 1 stored the number that was drawn. */
const secretSchema = z.union([
  z.array(z.union([z.enum(ALL_BUGS), z.templateLiteral([z.string(), ':', z.string()])])),
  z
    .int()
    .min(0)
    .transform((draw) => drawnSecret(draw)),
]);

const progressSchema = z.object({
  /** By `course/lesson/step`. */
  steps: z.record(z.string(), stepRecordSchema),
  /** The step that Continue opens. */
  last: z.string().optional(),
  /** The secret bugs and causes, by `course/lesson`; and by a step's key, if it was answered under others. */
  secrets: z.record(z.string(), secretSchema).default({}),
});
export type LearnerProgress = z.output<typeof progressSchema>;
export const PROGRESS: Format<LearnerProgress> = { name: 'progress', version: 4, schema: progressSchema };

export const themeSchema = z.enum(['system', 'light', 'dark']);
export const languageSchema = z.enum(['system', ...LANGUAGES]);
/** Version 1 had no language. */
const settingsSchema = z.object({ theme: themeSchema, language: languageSchema.default('system') });
export type Settings = z.output<typeof settingsSchema>;
export const SETTINGS: Format<Settings> = { name: 'settings', version: 2, schema: settingsSchema };
