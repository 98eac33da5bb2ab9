// What a user can say about a CSV file. Whatever they leave unsaid is worked out from the file.
import { z } from 'zod';
import { WordedError } from '../worded-error';
import { t } from './messages';

export const CSV_LIMITS = { megabytes: 50, lines: 2_000_000, columns: 1600 } as const;

export const COLUMN_TYPES = [
  ...['text', 'integer', 'bigint', 'numeric', 'double precision'],
  ...['boolean', 'date', 'timestamp', 'timestamptz'],
] as const;
export type ColumnType = (typeof COLUMN_TYPES)[number];

/** In the order in which they win a tie: the rarer a character is in text, the more it means. */
export const SEPARATORS = { tab: '\t', semicolon: ';', bar: '|', comma: ',', none: '\0' } as const;
export type Separator = keyof typeof SEPARATORS;

const line = z.number().int().min(1);

export const choicesSchema = z.object({
  separator: z.enum(['tab', 'semicolon', 'bar', 'comma', 'none']).optional(),
  firstLine: line.optional(),
  lastLine: line.optional(),
  /** Whether the first line has the columns' names. */
  header: z.boolean().optional(),
  /** These three are asked only where the file does not settle them. */
  shortLines: z.enum(['fill', 'skip']).optional(),
  decimal: z.enum(['point', 'comma']).optional(),
  dateOrder: z.enum(['dmy', 'mdy']).optional(),
  /** By the column's place, from 0. */
  types: z.record(z.string(), z.enum(COLUMN_TYPES)).optional(),
});
export type Choices = z.infer<typeof choicesSchema>;

/** The file can be read in more than one way, and nothing is loaded until the user has said which. */
export interface Question {
  about: 'shortLines' | 'decimal' | 'dateOrder';
  text: string;
}

/** Something in the file that stops the load, and that the user can act on. */
export class CsvProblem extends WordedError {}

const QUOTED_CHARACTERS = 40;

export function quoted(text: string): string {
  return t('“{text}”', { text: text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text });
}
