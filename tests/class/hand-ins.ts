// Hand-ins as learners' computers write them, for tests and the benchmark.
import { randomUUID } from 'node:crypto';
import { HAND_IN } from '../../electron/host/class/formats';
import { serialize } from '../../electron/host/storage/format';
import type { Answer } from '../../lessons/grading/answer';
import type { AssignmentFile } from '../../lessons/class/assignment';
import { sealWork } from '../../lessons/class/hand-in';
import { emptyRecord, type StepRecord } from '../../lessons/grading/record';

export const OPEN_TERMS = { title: 'Joins', hints: true, solutions: true, ownData: false };

export const sql = (text: string): Answer => ({ type: 'sql', sql: text });

/** The file says that every answer was wrong, which no mark may depend on. */
export function tried(answers: Answer[], rest: Partial<StepRecord> = {}): StepRecord {
  const attempts = answers.map((answer, at) => ({ answer, correct: false, at: Date.now() + at }));
  return { ...emptyRecord(), attempts, attemptCount: answers.length, ...rest };
}

export function handInText(
  { id, title, issue }: AssignmentFile,
  name: string,
  steps: Record<string, StepRecord>,
  { identity = randomUUID() as string, formerNames = [] as string[], last = '', savedAt = new Date() } = {},
) {
  const assignment = { id, title, issue, firstIssue: issue };
  return serialize(HAND_IN, sealWork({ assignment, learner: { identity, name, formerNames }, last, steps }, savedAt));
}
