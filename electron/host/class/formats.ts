// The files of a class. docs/instructors.md describes each format; a change needs a new version.
import { z } from 'zod';
import { assignmentSchema, termsSchema, unpackAssignment, type Assignment } from '../../../lessons/class/assignment';
import type { AssignmentFile } from '../../../lessons/class/assignment';
import { handInSchema, type HandIn } from '../../../lessons/class/hand-in';
import { deserialize, type Format } from '../storage/format';

export const ASSIGNMENT_BYTES = 50_000_000;
export const ASSIGNMENT: Format<AssignmentFile> = { name: 'assignment', version: 3, schema: assignmentSchema };
export const HAND_IN: Format<HandIn> = { name: 'hand-in', version: 4, schema: handInSchema };

const copySchema = z.object({ assignment: assignmentSchema.optional() });
export type AssignmentCopy = z.output<typeof copySchema>;
export const ASSIGNMENT_COPY: Format<AssignmentCopy> = { name: 'assignment copy', version: 3, schema: copySchema };

/** One learner's part in one assignment. */
const enrolmentSchema = z.object({
  identity: z.uuid(),
  firstIssue: z.int(),
  /** The latest issue that work from another computer answers. This computer's may be older. */
  broughtIssue: z.int().optional(),
  /** Where the hand-in is kept up to date, and what was last written there. */
  folder: z.string().optional(),
  delivered: z.object({ file: z.string(), seal: z.string(), at: z.string() }).optional(),
});

const learnerSchema = z.object({
  /** The name of the learner's folder. */
  id: z.string().regex(/^[\w-]+$/),
  /** Empty until the first learner gives one. */
  name: z.string(),
  formerNames: z.array(z.string()),
  /** By assignment id. */
  enrolments: z.record(z.string(), enrolmentSchema),
  /** Taken off the list of learners. The work stays, and the name brings it back. */
  removed: z.boolean().optional(),
  /** The assignments that this learner took off their list. */
  removedAssignments: z.array(z.string()).optional(),
});

const shelvedSchema = termsSchema.extend({
  id: z.uuid(),
  issue: z.int(),
  /** Names the content, so that a parsed copy can be kept. */
  digest: z.string(),
  lessons: z.array(z.string()),
  minutes: z.number(),
  audience: assignmentSchema.shape.audience,
  /** Listed among the instructor's, whose board follows `folder`. */
  teaching: z.boolean(),
  folder: z.string().optional(),
});

const registerSchema = z.object({
  learners: z.array(learnerSchema).min(1),
  current: z.string(),
  /** The assignment that is open, for whoever works on this computer. */
  open: z.uuid().optional(),
  shelf: z.array(shelvedSchema),
  /** The folder of the course that is being written. */
  authoring: z.string().optional(),
});

export type Enrolment = z.output<typeof enrolmentSchema>;
export type Learner = z.output<typeof learnerSchema>;
export type Shelved = z.output<typeof shelvedSchema>;
export type Register = z.output<typeof registerSchema>;
export const REGISTER: Format<Register> = { name: 'class', version: 2, schema: registerSchema };

export function parseAssignment(text: string): Assignment {
  return unpackAssignment(deserialize(ASSIGNMENT, text));
}
