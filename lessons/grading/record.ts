// What a learner did on each step.
import { z } from 'zod';
import { answerSchema } from './answer';
import { mergeDrafts } from './drafts';
import { isTask } from './grade';
import type { Step } from '../format/model';

const ATTEMPTS_KEPT = 30;

const attemptSchema = z.object({
  answer: answerSchema,
  correct: z.boolean(),
  at: z.number(),
  /** The edition of the step that was answered. Before version 3 it was not recorded. */
  edition: z.string().max(40).optional(),
});

export type Attempt = z.output<typeof attemptSchema>;

export const stepRecordSchema = z.object({
  /** The editor's text, once it differs from the step's. */
  draft: z.string().optional(),
  // These two have no default, because the seal of a version 1 hand-in is taken after parsing.
  /** When the draft was last changed. Version 1 did not record it. */
  draftAt: z.number().optional(),
  /** Drafts that a merge had no room for in the editor. */
  spareDrafts: z.array(z.object({ text: z.string(), at: z.number().optional() })).optional(),
  /** The first attempt, the first right one, and the latest ones. */
  attempts: z.array(attemptSchema).default([]),
  attemptCount: z.int().min(0).default(0),
  /** Hints that were opened before the question was settled. */
  hints: z.int().min(0).default(0),
  /** The answer was shown before the question was settled. */
  revealed: z.boolean().default(false),
  /** A step with no question was read, or run. */
  seen: z.boolean().default(false),
});

export type StepRecord = z.output<typeof stepRecordSchema>;

/** `missed` is a wrong prediction, which finishes a step like a right one. */
export type StepStatus = 'new' | 'tried' | 'seen' | 'missed' | 'revealed' | 'hinted' | 'solved';

export function emptyRecord(): StepRecord {
  return stepRecordSchema.parse({});
}

export function stepStatus({ question }: Step, { attempts, hints, revealed, seen }: StepRecord): StepStatus {
  if (!question) return seen ? 'seen' : 'new';
  if (revealed) return 'revealed';
  // A prediction shows its own answer, so only the first one counts.
  const counted = isTask(question) ? attempts : attempts.slice(0, 1);
  if (counted.some(({ correct }) => correct)) return hints > 0 ? 'hinted' : 'solved';
  if (counted.length === 0) return 'new';
  return isTask(question) ? 'tried' : 'missed';
}

export function isFinished(status: StepStatus): boolean {
  return status !== 'new' && status !== 'tried';
}

export function addAttempt(record: StepRecord, attempt: Attempt): void {
  record.attemptCount++;
  record.attempts.push(attempt);
  if (record.attempts.length <= ATTEMPTS_KEPT) return;
  const firstRight = record.attempts.findIndex(({ correct }) => correct);
  record.attempts.splice(firstRight === 1 ? 2 : 1, 1);
}

/** Joins two records of one step, keeping all that either says. Merging the same record twice changes nothing. */
export function mergeRecords(own: StepRecord, other: StepRecord): StepRecord {
  const [earlier, later] = [own, other].sort((a, b) => settledAt(a) - settledAt(b)) as [StepRecord, StepRecord];
  const settled = settledAt(earlier) < Number.MAX_SAFE_INTEGER;
  const attempts = [
    ...own.attempts,
    ...other.attempts.filter(({ at }) => !own.attempts.some((known) => known.at === at)),
  ];
  return {
    ...mergeDrafts(own, other),
    attempts: attempts.sort((a, b) => a.at - b.at),
    attemptCount: Math.max(own.attemptCount, other.attemptCount, attempts.length),
    hints: settled ? earlier.hints : Math.max(earlier.hints, later.hints),
    revealed: settled ? earlier.revealed : earlier.revealed || later.revealed,
    seen: own.seen || other.seen,
  };
}

/** The attempt that is graded again when the step is opened: a task's last right one, or else the last. */
export function reviewedAttempt({ attempts }: StepRecord): Attempt | undefined {
  return attempts.findLast(({ answer, correct }) => correct && 'sql' in answer) ?? attempts.at(-1);
}

function settledAt({ attempts }: StepRecord): number {
  return attempts.find(({ correct }) => correct)?.at ?? Number.MAX_SAFE_INTEGER;
}
