import { z } from 'zod';

/** A kind of JSON file. Each file names its kind and version, so that a later release can migrate it. */
export interface Format<Value extends object> {
  /** Also reads as a noun in messages: "progress". */
  name: string;
  version: number;
  schema: z.ZodType<Value>;
}

export const FILE_CHARACTERS = 100_000_000;

export class UnreadableFile extends Error {
  constructor(
    readonly kind: 'damaged' | 'foreign' | 'newer',
    cause: string,
  ) {
    super(cause);
  }
}

const headerSchema = z.object({ format: z.string(), version: z.int().positive() });

export function serialize<Value extends object>({ name, version }: Format<Value>, value: Value): string {
  return `${JSON.stringify({ format: `segment-lab ${name}`, version, ...value }, undefined, 1)}\n`;
}

export function deserialize<Value extends object>({ name, version, schema }: Format<Value>, text: string): Value {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new UnreadableFile('damaged', `It is cut short, or it is not a Segment Lab ${name} file.`);
  }
  const header = headerSchema.safeParse(json).data;
  if (header?.format !== `segment-lab ${name}`) {
    const other = header?.format.match(/^segment-lab ([a-z -]{1,30})$/)?.[1];
    throw new UnreadableFile(
      'foreign',
      `It is not a Segment Lab ${name} file${other ? `, but one of the kind "${other}"` : ''}.`,
    );
  }
  if (header.version > version) throw new UnreadableFile('newer', 'It was written by a newer version of Segment Lab.');
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new UnreadableFile('damaged', `It is damaged at ${issue?.path.join('.')}: ${issue?.message}.`);
}
