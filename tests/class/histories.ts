// Small lessons that are easy to change, and learners who answer them from issue to issue.
import { randomUUID } from 'node:crypto';
import { stringify } from 'yaml';
import { HAND_IN } from '../../electron/host/class/formats';
import { serialize } from '../../electron/host/storage/format';
import { issueAssignment, unpackAssignment, type AssignmentFile } from '../../lessons/class/assignment';
import { sealWork } from '../../lessons/class/hand-in';
import { parseCourse } from '../../lessons/format/parse';
import type { Answer } from '../../lessons/grading/answer';
import { editionOf } from '../../lessons/grading/edition';
import { addAttempt, emptyRecord, type StepRecord } from '../../lessons/grading/record';
import { OPEN_TERMS } from './hand-ins';

/** A step whose right answer is `value`. */
export interface Asking {
  type: 'number' | 'choice' | 'sql' | 'prose';
  value: number;
}

/** By lesson, and then by step. A step's title is its id. */
export type Plan = Record<string, Record<string, Asking>>;

function logic(id: string, { type, value }: Asking) {
  const sql = `SELECT ${value} AS n;`;
  if (type === 'prose') return { id };
  if (type !== 'sql') return { id, sql, question: { type, answer: 'SELECT n FROM result' } };
  return { id, sql: 'SELECT 0;', question: { type, solution: sql } };
}

function prose(id: string, { type }: Asking) {
  const options = type === 'choice' ? '### Options\n\n- 1: One\n- 2: Two\n\n' : '';
  return `## ${id} {#${id}}\n\n${type === 'prose' ? '' : '### Question\n\nWhich?\n\n'}${options}`;
}

/** The first issue, or the one after `previous`. */
export function issue(plan: Plan, previous?: AssignmentFile): AssignmentFile {
  const lessons = Object.keys(plan);
  const files = { 'course.yaml': stringify({ format: 1, id: 'c', engine: 'greenplum', title: 'C', lessons }) };
  for (const [name, steps] of Object.entries(plan)) {
    const each = (write) => Object.entries(steps).map(([id, asking]) => write(id, asking));
    files[`${name}/lesson.yaml`] = stringify({ minutes: 1, steps: each(logic) });
    files[`${name}/en.md`] = `# ${name}\n\n${each(prose).join('')}`;
  }
  const { course, faults } = parseCourse(files);
  if (faults[0]) throw new Error(faults[0].cause);
  const ids = lessons.map((name) => `c/${name}`);
  return issueAssignment(OPEN_TERMS, ids, [course], previous && unpackAssignment(previous));
}

export class Pupil {
  readonly steps: Record<string, StepRecord> = {};
  private readonly had: AssignmentFile[] = [];

  /** A `released` app records no edition. */
  constructor(
    readonly name: string,
    private readonly released = false,
  ) {}

  open(file: AssignmentFile) {
    this.had.push(file);
    return this;
  }

  /** Answers a step of the issue that is open. `correct` is what the screen said. */
  answer(key: string, value: number, correct: boolean) {
    const lesson = unpackAssignment(this.had.at(-1)).courses[0].lessons.find(({ id }) => key.startsWith(`${id}/`));
    const step = lesson.steps.find(({ id }) => key === `${lesson.id}/${id}`);
    const { type } = step.question;
    const given = { number: { value }, choice: { option: String(value) }, sql: { sql: `SELECT ${value};` } }[type];
    const edition = this.released ? undefined : editionOf(lesson, step);
    const record = (this.steps[key] ??= emptyRecord());
    addAttempt(record, { answer: { type, ...given } as Answer, correct, at: record.attemptCount, edition });
    return this;
  }

  /** Each has an identity of its own, so that none is taken for a duplicate. */
  handIn(steps = this.steps) {
    const { id, title, issue } = this.had.at(-1);
    const assignment = { id, title, firstIssue: this.had[0].issue, issue };
    const learner = { identity: randomUUID(), name: this.name, formerNames: [] };
    return serialize(HAND_IN, sealWork({ assignment, learner, steps }, new Date()));
  }
}
