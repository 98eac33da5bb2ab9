// One hand-in, set against the instructor's copy of the assignment. No later issue has a say in its marks.
import type { Answer } from '../grading/answer';
import { digest } from '../grading/digest';
import type { Attempt, StepRecord, StepStatus } from '../grading/record';
import { usedBy } from '../grading/secrets';
import { variationFor, type Assignment } from './assignment';
import { decisiveAttempts, isIntact, type HandIn } from './hand-in';
import type { Case, Marker, Verdict } from './marker';
import type { Edition, SetQuestion } from './questions';
import { t } from './board-messages';

/** An attempt that is run again. */
export interface Rerun {
  attempt: Attempt;
  /** The edition that it was given to; or, where that is not known, each that the file had. */
  editions: Edition[];
  cases: Case[];
  /** An untouched file names an edition that the instructor's copy lacks. */
  foreign: boolean;
}

export interface Entry {
  record?: StepRecord;
  /** The editions of the issues that the file had. */
  had: Edition[];
  reruns: Rerun[];
}

export interface Sheet {
  handIn: HandIn;
  intact: boolean;
  /** One for each question. */
  entries: Entry[];
}

export type CellStatus = Exclude<StepStatus, 'seen'> | 'waiting' | 'endless' | 'ungraded';

const foreignVerdict = (): Verdict => ({
  outcome: 'ungraded',
  text: t('It answers a version of the question that your copy of the assignment lacks.'),
});

export function toSheet({ file }: Assignment, questions: SetQuestion[], handIn: HandIn): Sheet {
  function toCase({ id: logic, lesson, step, seeded }: Edition, answer: Answer): Case {
    const { seed, secret } = variationFor(file, lesson, handIn.learner.identity);
    // What the step does not use must not keep two learners' equal answers apart.
    const variation = { seed: seeded ? seed : 0, secret: usedBy(lesson, step, secret) };
    const trimmed = 'sql' in answer ? { ...answer, sql: answer.sql.trim() } : answer;
    return { key: digest([logic, variation, trimmed]), logic, lesson, step, variation, answer };
  }

  const intact = isIntact(handIn);
  // Release 0.1.0 wrote the two in the wrong order if a learner carried on under an older issue.
  const ends = [handIn.assignment.firstIssue, handIn.assignment.issue];
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  const entries = questions.map(({ key, editions }): Entry => {
    const record = handIn.steps[key];
    const had = editions.filter(({ firstIssue, lastIssue }) => firstIssue <= last && lastIssue >= first);
    const isForeign = ({ edition }: Attempt): boolean =>
      intact && edition !== undefined && !had.some(({ id }) => id === edition);
    const attempts = record?.attempts.filter((one) => isForeign(one) || editionsAnswered(had, one).length > 0) ?? [];
    const reruns = decisiveAttempts(attempts).map((attempt) => {
      const answered = editionsAnswered(had, attempt);
      const cases = answered.map((edition) => toCase(edition, attempt.answer));
      return { attempt, editions: answered, cases, foreign: isForeign(attempt) };
    });
    return { record, had, reruns };
  });
  return { handIn, intact, entries };
}

export function editionsAnswered(had: Edition[], { answer, edition }: Attempt): Edition[] {
  const fitting = had.filter(({ step }) => step.question?.type === answer.type);
  const named = fitting.filter(({ id }) => id === edition);
  return named.length > 0 ? named : fitting;
}

/** Of several editions, the one that bears out what the learner was told is the one they had. Undefined until known. */
export function verdictOf(marker: Marker, { attempt, cases, foreign }: Rerun): Verdict | undefined {
  const verdicts = cases.flatMap((one) => marker.verdict(one) ?? []);
  const borneOut = verdicts.find(({ outcome }) => outcome !== 'ungraded' && (outcome === 'right') === attempt.correct);
  if (borneOut || verdicts.length < cases.length) return borneOut;
  return foreign ? foreignVerdict() : (verdicts.find(({ outcome }) => outcome !== 'wrong') ?? verdicts[0]);
}

/** The status, and the latest attempt that has it. As on the learner's screen, the first to earn the mark settles it. */
export function judge(marker: Marker, { record, reruns }: Entry): { status: CellStatus; by?: Rerun } {
  const statuses = reruns.map((rerun) => statusOf(rerun.attempt, verdictOf(marker, rerun), record?.hints ?? 0));
  const unsettled: CellStatus[] = ['waiting', 'ungraded', 'endless', 'tried'];
  const status = statuses.find(earnsMark) ?? unsettled.find((one) => statuses.includes(one)) ?? 'new';
  return { status: record?.revealed ? 'revealed' : status, by: reruns[statuses.lastIndexOf(status)] };
}

function statusOf({ answer }: Attempt, verdict: Verdict | undefined, hints: number): CellStatus {
  if (verdict?.outcome === 'right') return hints > 0 ? 'hinted' : 'solved';
  if (verdict?.outcome === 'wrong') return 'sql' in answer ? 'tried' : 'missed';
  return verdict?.outcome ?? 'waiting';
}

/** A wrong prediction costs nothing: making one is what is asked. A shown answer earns nothing. */
export function earnsMark(status: CellStatus): boolean {
  return status === 'solved' || status === 'hinted' || status === 'missed';
}
