import { z } from 'zod';
import type { StatementError } from '../../engine/core/session';
import { errorText } from '../../engine/runtime/halted';
import type { Run } from '../../engine/runtime/run';
import type { Halt } from '../../engine/trace/halts';
import type { Evidence } from './compare';
import { t } from './messages';
import type { Score, Standing } from './score';

export const ANSWER_CHARACTERS = 100_000;

const sql = z.string().max(ANSWER_CHARACTERS, {
  error: () => t('An answer may have up to {most, number} characters.', { most: ANSWER_CHARACTERS }),
});

export const answerSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('choice'), option: z.string().max(60) }),
  z.object({ type: z.literal('number'), value: z.number() }),
  z.object({
    type: z.literal('place'),
    cards: z.array(z.object({ label: z.string().max(200), worker: z.int() })).max(200),
  }),
  z.object({ type: z.literal('node'), node: z.int() }),
  z.object({ type: z.literal('sql'), sql, cause: z.string().max(60).optional() }),
  z.object({ type: z.literal('verdict'), sql, present: z.boolean() }),
]);

export type Answer = z.output<typeof answerSchema>;
export type Prediction = Exclude<Answer, { sql: string }>;
export type TaskAnswer = Extract<Answer, { sql: string }>;

/** One thing that a task demands. `text` is Markdown; `detail` is plain text. */
export interface Check {
  holds: boolean;
  text: string;
  detail?: string;
  /** Why the lab cut a statement short, if that is what failed the check. */
  halt?: Halt['cause'];
  evidence: Evidence[];
}

export const failed = (text: string, detail?: string): Check => ({ holds: false, text, detail, evidence: [] });

export function failedBy(text: string, error?: StatementError): Check {
  return { ...failed(text, error && errorText(error)), halt: error?.interruption?.cause };
}

export interface Grade {
  correct: boolean;
  /** For a prediction, what the run showed. */
  observed?: Prediction;
  checks: Check[];
  /** The values for the explanation, in their English form. Empty while a task is unsolved. */
  figures: Record<string, string>;
  /** The experiment, or the learner's script on the data that they can see. */
  run: Run;
  /** In a case, the measured work. */
  score?: Score;
  /** In a case, how a cure compares with par. */
  standing?: Standing;
}
