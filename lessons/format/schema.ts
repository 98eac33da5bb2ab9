// The lesson format. docs/authoring.md explains it with examples.
import { z } from 'zod';
import { OPTIMIZERS } from '../../engine/trace/optimizers';
import { ALL_BUGS, FIRST_BUGS } from '../../engine/trace/oracle-bugs';
import { t } from './messages';

/**
 * In format 1, a task without `mayChange` lets an answer change anything. Since 2, it lets it change nothing.
 * Since 3, a lesson may name its optimizer. Since 4, a course may have `chapters`, a lesson its own `engine`,
 * a task `causes`, and a step may be a case. Since 5, a course may name its `language`.
 */
export const COURSE_FORMAT = 5;

const idSchema = z
  .string()
  .max(60)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, { error: () => t('use lower-case letters, digits and hyphens') });

const script = z.string().describe('A psql or SQL*Plus script. {{seed}} stands for the learner’s seed.');
const measure = z.string().min(1).describe('A PostgreSQL query over the facts of a run.');
const bug = z.coerce.string().pipe(z.enum(ALL_BUGS));
const engine = z.enum(['greenplum', 'oracle']);
const segments = z.int().min(1).max(32);
const optimizer = z.enum(OPTIMIZERS).optional().describe('Greenplum. Without it, the Postgres planner.');
const bugs = z.union([z.array(bug), z.literal('secret')]).describe('The Oracle bugs that are switched on.');

const conditionSchema = z.strictObject({
  holds: measure.describe('True when the learner’s run meets the condition.'),
  evidence: measure.optional().describe('Rows to show with the verdict.'),
});
const conditions = z.record(idSchema, conditionSchema).default({});

const causeSchema = z.strictObject({
  before: script.describe('Brings the cause about, after all other setup. The learner is not shown it.'),
  fits: conditionSchema.describe('Met by a script that does no more than this cause calls for.'),
  cure: script.describe('Follows the task’s solution.'),
  alsoRight: z.array(script).default([]),
});

const names = z
  .union([z.literal('any'), z.array(z.string())], { error: () => t('give "any", or a list of names') })
  .optional();

const allowanceSchema = z
  .strictObject({
    ...{ data: names, definition: names, options: names, policy: names, segment: names, statistics: names },
    ...{ setting: names, created: names, dropped: names },
  })
  .describe('What a script may leave different. Any other change fails it.');

/** To all that runs, stores or marks an answer, a case is one more form of a task in SQL. */
const caseSchema = z
  .strictObject({
    type: z.literal('case'),
    query: script.optional().describe('The statement of the workload that the learner may rewrite.'),
    fixed: script.optional().describe('The statements that they may not.'),
    mayChange: allowanceSchema.default({}),
    solution: script.optional().describe('Its work is par. Without it, nothing is wrong.'),
    alsoRight: z.array(script).default([]),
    wrong: z.array(script).default([]),
  })
  .refine(({ query, fixed }) => Boolean(query ?? fixed), {
    error: () => t('a case needs a `query`, `fixed` statements, or both'),
  })
  .transform(({ fixed, solution, ...rest }) => ({
    ...rest,
    ...({ type: 'sql', form: 'case', compare: 'rows', forcing: false, causes: undefined } as const),
    conditions: conditions.parse({}),
    afterwards: fixed,
    healthy: solution === undefined,
    solution: solution ?? `-- Nothing is wrong, so nothing changes.\n${rest.query ?? ''}`,
  }));

const questionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('choice'), answer: measure.describe('The id of the right option.') }),
  z.strictObject({
    type: z.literal('number'),
    answer: measure,
    tolerance: z.number().min(0).max(1).default(0).describe('The share by which a prediction may be off.'),
  }),
  z.strictObject({ type: z.literal('place'), answer: measure.describe('One row per card: its label and its worker.') }),
  z.strictObject({
    type: z.literal('node'),
    answer: measure.describe('The id of each right node of the last plan.'),
    actuals: z.boolean().default(false).describe('Show actual rows while the learner chooses.'),
  }),
  z.strictObject({
    type: z.literal('sql'),
    form: z.enum(['query', 'script']).default('query'),
    afterwards: script.optional().describe('Runs after the answer. Its results are the ones compared.'),
    compare: z.enum(['rows', 'ordered', 'none']).default('rows'),
    forcing: z.boolean().default(false).describe('Accept motion hints.'),
    mayChange: allowanceSchema.optional(),
    causes: z.record(idSchema, causeSchema).optional().describe('One is drawn in secret, for the learner to find.'),
    conditions,
    solution: script,
    alsoRight: z.array(script).default([]),
    wrong: z.array(script).default([]),
  }),
  caseSchema,
  z.strictObject({
    type: z.literal('verdict'),
    bug,
    conditions,
    solution: script,
    alsoRight: z.array(script).default([]),
    wrong: z.array(script).default([]),
  }),
]);

const PICTURES = ['output', 'tables', 'cluster', 'plan', 'compare', 'timeline'] as const;

const stepSchema = z.strictObject({
  id: idSchema,
  segments: segments.optional(),
  optimizer,
  optimizers: z
    .enum(['differ', 'differ-in-detail'])
    .optional()
    .describe('The other optimizer gives other Motions, or the same Motions and another answer.'),
  bugs: bugs.optional(),
  before: script.optional().describe('Runs after the lesson’s setup, for this step alone.'),
  unseen: script.optional().describe('Replaces the lesson’s unseen data for this step.'),
  sql: script.optional().describe('The experiment, or a task’s starter.'),
  hideSql: z
    .boolean()
    .optional()
    .describe('Keeps a prediction’s experiment and setup from the learner until it is made.'),
  errors: z.array(z.coerce.string()).default([]).describe('Error codes that the step means to cause.'),
  show: z.array(z.enum(PICTURES)).default([]).describe('The pictures to offer. The first opens after a run.'),
  figures: z.record(z.string().regex(/^[a-z][a-z0-9_]*$/), measure).default({}),
  claims: z.array(measure).default([]).describe('What the explanation says, as queries that must be true.'),
  question: questionSchema.optional(),
});

export const lessonSchema = z.strictObject({
  minutes: z.coerce.number().int().positive(),
  engine: engine.optional().describe('Replaces the course’s.'),
  segments: segments.default(3),
  optimizer,
  bugs: bugs.default(FIRST_BUGS),
  use: z
    .array(z.string().regex(/^[\w-]+\.sql$/i, { error: () => t("name a .sql file in the course's own folder") }))
    .default([])
    .describe('Shared scripts that run before the setup.'),
  setup: script.optional(),
  unseen: script.optional().describe('Changes the data for a second, hidden run of each task.'),
  steps: z.array(stepSchema).min(1).max(100),
});

const lessonNames = z.array(idSchema).min(1).max(100);

const chapterSchema = z.strictObject({ id: idSchema, title: z.string().min(1), lessons: lessonNames });

export const courseSchema = z.strictObject({
  format: z.coerce.number().pipe(
    z.literal([1, 2, 3, 4, COURSE_FORMAT], {
      error: () => t('this version of Segment Lab reads course formats up to {format}', { format: COURSE_FORMAT }),
    }),
  ),
  id: idSchema,
  engine,
  language: z
    .string()
    .regex(/^[a-z]{2}(-([A-Z]{2}|[A-Z][a-z]{3}))?$/, {
      error: () => t('give a language’s code, such as en, ru or pt-BR'),
    })
    .optional()
    .describe('The one that it is written in. Without it, English.'),
  title: z.string().min(1),
  summary: z.string().default(''),
  position: z.int().optional().describe('Courses are listed by this, and then by their folders’ names. Without it, 0.'),
  lessons: lessonNames.optional(),
  chapters: z.array(chapterSchema).min(1).max(30).optional().describe('In the place of `lessons`: groups of them.'),
});

export type Picture = (typeof PICTURES)[number];
export type Allowance = z.output<typeof allowanceSchema>;
export type Condition = z.output<typeof conditionSchema>;
export type Cause = z.output<typeof causeSchema>;
export type Question = z.output<typeof questionSchema>;
export type Task = Extract<Question, { type: 'sql' | 'verdict' }>;
export type Case = z.output<typeof caseSchema>;
export type StepLogic = z.output<typeof stepSchema>;
export type LessonLogic = z.output<typeof lessonSchema>;
export type CourseManifest = z.output<typeof courseSchema>;
