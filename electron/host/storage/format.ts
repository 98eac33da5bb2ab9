import { z } from 'zod';
import { WordedError } from '../worded-error';
import { t } from './messages';

/** A kind of JSON file. Each file names its kind and version, so that a later release can migrate it. */
export interface Format<Value extends object> {
  /** `kindOfFile` makes it a noun for messages. */
  name: string;
  version: number;
  schema: z.ZodType<Value>;
}

export const FILE_CHARACTERS = 100_000_000;

export class UnreadableFile extends WordedError {
  constructor(
    readonly kind: 'damaged' | 'foreign' | 'newer',
    wording: () => string,
  ) {
    super(wording);
  }
}

const KINDS = [
  ...['progress', 'practice', 'settings', 'class', 'assignment', 'assignment copy', 'hand-in'],
  ...['sandbox editor', 'sandbox database', 'sandbox owner'],
] as const;

/** A kind that the window never meets, or that a later release has added, keeps its name. */
export function kindOfFile(name: string): string {
  const known = KINDS.find((kind) => kind === name);
  return known ? t(known) : name;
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
    throw new UnreadableFile('damaged', () =>
      t('It is cut short, or it is not a Segment Lab {kind} file.', { kind: kindOfFile(name) }),
    );
  }
  const header = headerSchema.safeParse(json).data;
  if (header?.format !== `segment-lab ${name}`) {
    const other = header?.format.match(/^segment-lab ([a-z -]{1,30})$/)?.[1];
    throw new UnreadableFile('foreign', () =>
      other
        ? t('It is not a Segment Lab {kind} file, but one of the kind "{other}".', {
            kind: kindOfFile(name),
            other: kindOfFile(other),
          })
        : t('It is not a Segment Lab {kind} file.', { kind: kindOfFile(name) }),
    );
  }
  if (header.version > version)
    throw new UnreadableFile('newer', () => t('It was written by a newer version of Segment Lab.'));
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [{ path = [], message = '' } = {}] = parsed.error.issues;
  throw new UnreadableFile('damaged', () =>
    t('It is damaged at {place}: {cause}.', { place: path.join('.'), cause: message }),
  );
}
