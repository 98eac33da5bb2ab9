import { z } from 'zod';
import { LIMITS } from '../../engine/core/limits';
import { withoutMotionHints } from '../../engine/greenplum/sql/hints';
import { tooLongText } from '../../engine/runtime/workspace';
import { OPTIMIZERS } from '../../engine/trace/optimizers';

export const optimizerSchema = z.enum(OPTIMIZERS);

export const scriptSchema = z.string().max(LIMITS.scriptCharacters, { error: tooLongText });

/** What a workbench sends. With `hint`, it is a statement to try again another way. */
export const typedScript = z.object({ sql: scriptSchema, hint: z.string().max(10_000).optional() });

/** A trial is rolled back, so that it does not repeat a write. */
export function toRun({ sql, hint }: z.output<typeof typedScript>): { sql: string; undone: boolean } {
  return hint === undefined ? { sql, undone: false } : { sql: `${hint}\n${withoutMotionHints(sql)}`, undone: true };
}
