// A sandbox's files. docs/manual.md describes each format; a change needs a new version.
import { z } from 'zod';
import { LIMITS } from '../../../engine/core/limits';
import { ALL_BUGS } from '../../../engine/trace/oracle-bugs';
import type { Format } from '../storage/format';

const editorSchema = z.object({ text: z.string().optional(), history: z.array(z.string()) });
export type SandboxEditor = z.output<typeof editorSchema>;
export const SANDBOX_EDITOR: Format<SandboxEditor> = { name: 'sandbox editor', version: 1, schema: editorSchema };

export const segmentsSchema = z.int().min(1).max(LIMITS.segments);

const journalSchema = z.array(z.object({ statement: z.string(), clock: z.number(), failed: z.boolean().optional() }));
export type Journal = z.output<typeof journalSchema>;

const databaseSchema = z.object({
  segments: segmentsSchema,
  /** Those that are on. */
  bugs: z.array(z.enum(ALL_BUGS)),
  /** A transaction was open after the last run, and no orderly end has committed it. */
  uncommitted: z.boolean().optional(),
  /** Version 1 kept the statements that built the tables. They stay here until they have been migrated. */
  journal: journalSchema.optional(),
});
export type SandboxDatabase = z.output<typeof databaseSchema>;
export const SANDBOX_DATABASE: Format<SandboxDatabase> = {
  name: 'sandbox database',
  version: 2,
  schema: databaseSchema,
};

const ownerSchema = z.object({ id: z.uuid(), computer: z.string(), pid: z.int() });
export type SandboxOwner = z.output<typeof ownerSchema>;
export const SANDBOX_OWNER: Format<SandboxOwner> = { name: 'sandbox owner', version: 1, schema: ownerSchema };
