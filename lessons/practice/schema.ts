// The format of a course's drills. docs/practice.md explains it with examples.
import { z } from 'zod';
import { t } from './messages';

const PRACTICE_FORMAT = 1;

/** Short enough that a step of an assigned round can add its number. */
const idSchema = z
  .string()
  .max(50)
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, {
    error: () => t('begin with a letter, and use lower-case letters, digits and hyphens'),
  });

const nameSchema = z.string().regex(/^[a-z][a-z0-9_]*$/);

/** A list gives one of its items, and a map all of its fields. A text may be a range or a sum. */
export type Draw = string | number | Draw[] | { [field: string]: Draw };

const drawSchema: z.ZodType<Draw> = z.lazy(() =>
  z.union([z.string(), z.number(), z.array(drawSchema).min(1).max(100), z.record(nameSchema, drawSchema)], {
    error: () => t('give a text, a number, a list that is not empty, or a map with lower-case names'),
  }),
);
const draws = z.record(nameSchema, drawSchema).default({});

const measure = z.string().min(1).describe('A PostgreSQL query over the facts of the run.');
const measures = z.record(nameSchema, measure).default({});

// What a step has too is checked as a step's, once the parameters are filled in.
const drillSchema = z.strictObject({
  id: idSchema,
  use: z.array(nameSchema).default([]).describe('Shared parameters, drawn before the drill’s own.'),
  draw: draws,
  segments: z.union([z.int(), z.string()]).optional(),
  optimizer: z.string().optional().describe('Without it, the answer must be the same under both.'),
  bugs: z.array(z.coerce.string()).optional(),
  setup: z.string().optional(),
  sql: z.string().min(1).describe('The experiment.'),
  hideSql: z.boolean().default(false).describe('The prose shows all that the learner is to see.'),
  show: z.array(z.string()).default([]),
  question: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('choice'), answer: measure }),
    z.strictObject({ type: z.literal('number'), answer: measure, tolerance: z.number().optional() }),
  ]),
  given: measures.describe('Figures that the learner sees before answering.'),
  figures: measures,
  guards: z.array(measure).default([]).describe('A seed for which one is not true is passed over.'),
  claims: z.array(measure).default([]).describe('Must be true for every seed that the guards let through.'),
});

export const skillSchema = z.strictObject({
  taughtIn: z
    .string()
    .regex(/^[a-z0-9-]+\/[a-z0-9-]+$/, { error: () => t('name a step of this course, as "lesson/step"') }),
  drills: z.array(drillSchema).min(1).max(20),
});

export const practiceSchema = z.strictObject({
  format: z.literal(PRACTICE_FORMAT, {
    error: () => t('this version of Segment Lab reads drills of format {format}', { format: PRACTICE_FORMAT }),
  }),
  skills: z.array(idSchema).min(1).max(100),
  shared: draws,
});

export type DrillLogic = z.output<typeof drillSchema>;
