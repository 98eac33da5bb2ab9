import type { z } from 'zod';

/** One call of the API: its input is validated once, in the host, whichever transport brought it. */
export interface Procedure<Input, Output> {
  schema: z.ZodType<unknown, Input>;
  run: (input: never) => Output | Promise<Output>;
}

export function procedure<Schema extends z.ZodType, Output>(
  schema: Schema,
  run: (input: z.output<Schema>) => Output | Promise<Output>,
): Procedure<z.input<Schema>, Output> {
  return { schema: schema as z.ZodType<unknown, z.input<Schema>>, run };
}

/** Errors cross IPC as plain data, because a thrown one loses all but its text. */
export type Reply<Value = unknown> = { ok: true; value: Value } | { ok: false; error: string };
