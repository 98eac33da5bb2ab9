// What a learner did on each step.
import { z } from 'zod';
import { answerSchema } from './answer';
import { mergeDrafts } from './drafts';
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
  /** The first attempt, the one that settled the step, and the latest ones. */
  attempts: z.array(attemptSchema).default([]),
  attemptCount: z.int().min(0).default(0),
  /** Hints that were opened before the question was settled. */
  hints: z.int().min(0).default(0),
  /** The answer was shown before the question was settled. */
  revealed: z.boolean().default(false),
  /** The edition of the step whose answer was shown. Before version 3 it was not recorded. */
  revealedEdition: z.string().max(40).optional(),
  /** A step with no question was read, or run. */
  seen: z.boolean().default(false),
});

export type StepRecord = z.output<typeof stepRecordSchema>;

/** `missed` is a wrong prediction, which finishes a step like a right one. */
export type StepStatus = 'new' | 'tried' | 'seen' | 'missed' | 'revealed' | 'hinted' | 'solved';

export function emptyRecord(): StepRecord {
  return stepRecordSchema.parse({});
}

/** Follows from what was answered, whatever the step asks by now, so a mark outlasts a change of the question. */
export function stepStatus({ question }: Step, record: StepRecord): StepStatus {
  const { attempts, hints, revealed, seen } = record;
  const settling = settlingAttempt(record);
  if (!question) return seen || revealed || settling ? 'seen' : 'new';
  if (revealed) return 'revealed';
  if (!settling) return attempts.length > 0 ? 'tried' : 'new';
  if (!settling.correct) return 'missed';
  return hints > 0 ? 'hinted' : 'solved';
}

/** A task's first right answer. A prediction shows its own answer, so its first one counts, right or not. */
export function settlingAttempt({ attempts }: StepRecord): Attempt | undefined {
  return attempts.find(({ answer, correct }) => correct || !('sql' in answer));
}

export function isFinished(status: StepStatus): boolean {
  return status !== 'new' && status !== 'tried';
}

export function addAttempt(record: StepRecord, attempt: Attempt): void {
  record.attemptCount++;
  record.attempts.push(attempt);
  if (record.attempts.length <= ATTEMPTS_KEPT) return;
  record.attempts.splice(settlingAttempt(record) === record.attempts[1] ? 2 : 1, 1);
}

/** Joins two records of one step, keeping all that either says. Merging the same record twice changes nothing. */
export function mergeRecords(own: StepRecord, other: StepRecord): StepRecord {
  const [earlier, later] = [own, other].sort((a, b) => settledAt(a) - settledAt(b)) as [StepRecord, StepRecord];
  const settled = settledAt(earlier) < Number.MAX_SAFE_INTEGER;
  const { revealed, revealedEdition } = settled || earlier.revealed ? earlier : later;
  const attempts = [
    ...own.attempts,
    ...other.attempts.filter(({ at }) => !own.attempts.some((known) => known.at === at)),
  ];
  return {
    ...mergeDrafts(own, other),
    attempts: attempts.sort((a, b) => a.at - b.at),
    attemptCount: Math.max(own.attemptCount, other.attemptCount, attempts.length),
    hints: settled ? earlier.hints : Math.max(earlier.hints, later.hints),
    revealed,
    revealedEdition,
    seen: own.seen || other.seen,
  };
}

/** The attempt that a step shows when it is opened: a task's last right one, the first prediction, or else the last. */
export function reviewedAttempt(record: StepRecord): Attempt | undefined {
  const { attempts } = record;
  const solving = attempts.findLast(({ answer, correct }) => correct && 'sql' in answer);
  return solving ?? settlingAttempt(record) ?? attempts.at(-1);
}

function settledAt(record: StepRecord): number {
  return settlingAttempt(record)?.at ?? Number.MAX_SAFE_INTEGER;
}
