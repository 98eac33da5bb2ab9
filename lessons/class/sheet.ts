// One hand-in, set against the instructor's copy of the assignment.
import type { Answer } from '../grading/answer';
import { isTask } from '../grading/grade';
import type { Lesson, Step } from '../format/model';
import type { StepRecord, StepStatus } from '../grading/record';
import { stepLogic } from '../grading/edition';
import { variationFor, type Assignment } from './assignment';
import { digest } from '../grading/digest';
import { decisiveAttempts, isIntact, type HandIn } from './hand-in';
import type { Case, Marker, Verdict } from './marker';
import { numberSteps, type NumberedStep } from './outline';

/** A step as it stands now, or as it stood up to `lastIssue`. */
interface Edition {
  lastIssue: number;
  lesson: Lesson;
  step: Step;
  logic: string;
  seeded: boolean;
}

export interface SetQuestion extends NumberedStep {
  editions: Edition[];
}

type Attempt = StepRecord['attempts'][number];

export interface Entry {
  record?: StepRecord;
  /** The attempts that are run again, each on every edition that the learner may have seen. */
  reruns: { attempt: Attempt; cases: Case[] }[];
}

export interface Sheet {
  handIn: HandIn;
  intact: boolean;
  /** One for each question. */
  entries: Entry[];
}

export type CellStatus = Exclude<StepStatus, 'seen'> | 'waiting' | 'endless' | 'ungraded';

export function questionsOf({ courses, replaced }: Assignment): SetQuestion[] {
  const edition = (lastIssue: number, lesson: Lesson, step: Step): Edition => {
    const logic = stepLogic(lesson, step);
    return { lastIssue, lesson, step, logic: digest(logic), seeded: JSON.stringify(logic).includes('{{seed}}') };
  };
  return numberSteps(courses)
    .filter(({ step }) => step.question)
    .map((numbered) => {
      const current = edition(Infinity, numbered.lesson, numbered.step);
      const earlier = replaced.flatMap(({ lastIssue, lesson }) => {
        const step = lesson.id === numbered.lesson.id && lesson.steps.find(({ id }) => id === numbered.step.id);
        return step ? [edition(lastIssue, lesson, step)] : [];
      });
      return { ...numbered, editions: [current, ...earlier.filter(({ logic }) => logic !== current.logic)] };
    });
}

export function toSheet({ file }: Assignment, questions: SetQuestion[], handIn: HandIn): Sheet {
  function toCase({ lesson, step, logic, seeded }: Edition, answer: Answer): Case {
    const { seed, secret } = variationFor(file, lesson, handIn.learner.identity);
    // What the step does not use must not keep two learners' equal answers apart.
    const variation = { seed: seeded ? seed : 0, secret: (step.bugs ?? lesson.bugs) === 'secret' ? secret : [] };
    const trimmed = 'sql' in answer ? { ...answer, sql: answer.sql.trim() } : answer;
    return { key: digest([logic, variation, trimmed]), logic, lesson, step, variation, answer };
  }

  const entries = questions.map(({ key, editions }): Entry => {
    const record = handIn.steps[key];
    const seen = editions.filter(({ lastIssue }) => lastIssue >= handIn.assignment.firstIssue);
    const fitting = ({ answer }: Attempt): Edition[] => seen.filter(({ step }) => step.question?.type === answer.type);
    const attempts = record?.attempts.filter((attempt) => fitting(attempt).length > 0) ?? [];
    // A prediction shows its own answer, so only the first one counts.
    const counted = isTask(editions[0]?.step.question) ? decisiveAttempts(attempts) : attempts.slice(0, 1);
    const reruns = counted.map((attempt) => ({
      attempt,
      cases: fitting(attempt).map((edition) => toCase(edition, attempt.answer)),
    }));
    return { record, reruns };
  });
  return { handIn, intact: isIntact(handIn), entries };
}

/** Right on any edition is right. Undefined until that is known. */
export function verdictOf(marker: Marker, cases: Case[]): Verdict | undefined {
  const verdicts = cases.map((one) => marker.verdict(one));
  return (
    verdicts.find((verdict) => verdict?.outcome === 'right') ?? (verdicts.every(Boolean) ? verdicts[0] : undefined)
  );
}

export function cellStatus(marker: Marker, { step }: SetQuestion, { record, reruns }: Entry): CellStatus {
  if (record?.revealed) return 'revealed';
  if (!record || reruns.length === 0) return 'new';
  const outcomes = reruns.map(({ cases }) => verdictOf(marker, cases)?.outcome);
  if (outcomes.includes('right')) return record.hints > 0 ? 'hinted' : 'solved';
  if (outcomes.includes(undefined)) return 'waiting';
  if (outcomes.includes('ungraded')) return 'ungraded';
  if (outcomes.includes('endless')) return 'endless';
  return isTask(step.question) ? 'tried' : 'missed';
}

/** A wrong prediction costs nothing: making one is what is asked. A shown answer earns nothing. */
export function earnsMark(status: CellStatus): boolean {
  return status === 'solved' || status === 'hinted' || status === 'missed';
}
