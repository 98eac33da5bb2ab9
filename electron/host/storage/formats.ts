// What the app keeps in its data folder. docs/files.md describes each format; a change needs a new version.
import { z } from 'zod';
import { LIMITS } from '../../../engine/core/limits';
import { stepRecordSchema } from '../../../lessons/record';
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

const editorSchema = z.object({ text: z.string().optional(), history: z.array(z.string()) });
export type SandboxEditor = z.output<typeof editorSchema>;
export const SANDBOX_EDITOR: Format<SandboxEditor> = { name: 'sandbox editor', version: 1, schema: editorSchema };

export const segmentsSchema = z.int().min(1).max(LIMITS.segments);
export const bugSchema = z.enum(['9078678', '9329566']);
// Statements, not a data directory: they outlive a PostgreSQL version and any change inside the models.
const databaseSchema = z.object({
  segments: segmentsSchema,
  /** The bugs that are on after the last statement. */
  bugs: z.array(bugSchema),
  journal: z.array(z.object({ statement: z.string(), clock: z.number(), failed: z.boolean().optional() })),
});
export type SandboxDatabase = z.output<typeof databaseSchema>;
export const SANDBOX_DATABASE: Format<SandboxDatabase> = {
  name: 'sandbox database',
  version: 1,
  schema: databaseSchema,
};
