import { z } from 'zod';
import { LIMITS } from '../../../engine/core/limits';
import type { Supervision } from '../../../engine/runner';
import type { JournalEntry } from '../../../engine/state';
import { answerSchema, type Grade } from '../../../lessons/answer';
import { grade, isTask } from '../../../lessons/grade';
import { observe, promptFor } from '../../../lessons/prediction';
import { addAttempt, emptyRecord, isFinished, stepStatus, type StepRecord } from '../../../lessons/record';
import { withSeed } from '../../../lessons/state';
import { rehearse, runSolution } from '../../../lessons/task';
import { Trial } from '../../../lessons/trial';
import { stageSchema } from '../class/classroom';
import { jobSchema } from '../jobs';
import { procedure } from '../procedure';
import { keepShown, toRunView } from '../run-view';
import type { Services } from '../services';
import { toOutcome, toStepView, type Outcome } from '../step-view';
import { findStep, type Study } from '../study';

const atStep = z.object({ step: z.string().max(200), stage: stageSchema.optional() });
const jobAtStep = atStep.extend({ job: jobSchema });
export const scriptSchema = z
  .string()
  .max(
    LIMITS.scriptCharacters,
    `The lab takes scripts of up to ${LIMITS.scriptCharacters.toLocaleString('en')} characters.`,
  );

/** What the learner has done to a step's database since the step was opened or reset. */
interface Workbench {
  journal: JournalEntry[];
}

/** One learner at one step. */
interface Visit {
  trial: Trial;
  study: Study;
  record: StepRecord;
  workbench: Workbench;
  /** Begins a new workbench, so that a run that is still under way leaves nothing in it. */
  clear: () => void;
  save: (change: (record: StepRecord) => void) => Promise<boolean>;
}

export function stepsApi(services: Services) {
  const { jobs, signals } = services;
  const runner = services.newRunner();
  const workbenches = new Map<string, Workbench>();

  async function visit({ step: key, stage }: z.output<typeof atStep>, supervision?: Supervision): Promise<Visit> {
    const study = await services.study(stage);
    const { lesson, step } = findStep(study, key);
    const trial = new Trial(runner, lesson, step, await study.variation(lesson), supervision);
    // The name changes when the learner or the lesson's data does.
    const name = JSON.stringify([study.progress.path, key, trial.start]);
    const workbench = workbenches.get(name) ?? { journal: [] };
    workbenches.set(name, workbench);
    return {
      trial,
      study,
      record: (await study.progress.read()).steps[key] ?? emptyRecord(),
      workbench,
      clear: () => void workbenches.delete(name),
      async save(change) {
        const saved = await study.progress.update((progress) => {
          change((progress.steps[key] ??= emptyRecord()));
          progress.last = key;
        });
        signals.changed('progress');
        return saved;
      },
    };
  }

  function job<Input extends z.output<typeof jobAtStep>, Result>(
    work: (visit: Visit, input: Input) => Promise<Result>,
  ) {
    return (input: Input): Promise<Result> =>
      jobs.run(input.job, async (supervision) => work(await visit(input, supervision), input));
  }

  /** The workbench goes on from a graded run, so that the learner can look around in what it left. */
  function adopt({ trial, workbench }: Visit, result: Pick<Grade, 'run' | 'figures'> & Partial<Grade>): Outcome {
    workbench.journal = result.run.state.journal;
    return toOutcome(trial, result);
  }

  async function experiment(visit: Visit): Promise<Outcome> {
    const { run, figures, right } = await observe(visit.trial);
    return adopt(visit, { run, figures, observed: right[0] });
  }

  return {
    /** Needs no engine, so a lesson can be read while the engine starts. */
    'steps.open': procedure(atStep, async (at) => {
      const { trial, record, study, save, clear } = await visit(at);
      clear();
      void save((own) => (own.seen ||= trial.step.sql === undefined));
      return toStepView(trial, record, study.allows);
    }),

    /** Does ahead of the first run what can be done while the learner reads. */
    'steps.prepare': procedure(
      jobAtStep,
      job(async ({ trial }) => {
        const prompt = await promptFor(trial);
        if (isTask(trial.step.question)) await rehearse(trial, trial.step.question);
        return { prompt, tables: (await trial.run('')).tables };
      }),
    ),

    /** Runs the learner's text in the workbench. Nothing here is graded. */
    'steps.run': procedure(
      jobAtStep.extend({ sql: scriptSchema, fresh: z.boolean().optional() }),
      job(async ({ trial, workbench }, { sql, fresh }) => {
        const state = { ...trial.start, journal: fresh ? [] : workbench.journal };
        const run = await runner.run(state, sql, { ...trial.supervision, inspect: true, keep: keepShown() });
        workbench.journal = run.state.journal;
        return { ...toRunView(run), carriedOver: state.journal.length > 0 };
      }),
    ),

    /** Runs the experiment with no prediction. */
    'steps.experiment': procedure(
      jobAtStep,
      job(async (visit, { stage }) => {
        const { step } = visit.trial;
        if (isTask(step.question)) throw new Error('This step is a task, not an experiment.');
        // On the projector, the room has predicted.
        const predicted = visit.record.attempts.length > 0 || stage !== undefined;
        if (step.question && !predicted && !visit.study.allows.solutions) throw new Error('Make a prediction first.');
        const outcome = await experiment(visit);
        await visit.save((record) => {
          if (step.question) record.revealed ||= record.attempts.length === 0;
          else record.seen = true;
        });
        return outcome;
      }),
    ),

    'steps.answer': procedure(
      jobAtStep.extend({ answer: answerSchema }),
      job(async (visit, { answer }) => {
        const result = await grade(visit.trial, answer);
        const at = Date.now();
        const saved = await visit.save((record) => addAttempt(record, answer, result.correct, at));
        return { ...adopt(visit, result), saved };
      }),
    ),

    /** Runs a settled step again, since no figure is ever stored. */
    'steps.review': procedure(
      jobAtStep,
      job(async (visit) => {
        const { trial, record, study } = visit;
        if (!toStepView(trial, record, study.allows).settled) throw new Error('This step has not been answered yet.');
        const attempts = record.attempts.filter(({ answer }) => answer.type === trial.step.question?.type);
        const answer = attempts.findLast(({ correct }) => correct || !isTask(trial.step.question))?.answer;
        if (answer) return { ...adopt(visit, await grade(trial, answer)), answer };
        if (isTask(trial.step.question)) throw new Error('The task has changed since you solved it.');
        return { ...(await experiment(visit)), answer };
      }),
    ),

    'steps.hint': procedure(atStep.extend({ count: z.int().positive() }), async ({ count, ...at }) => {
      const { trial, study, save } = await visit(at);
      if (!study.allows.hints) throw new Error('This assignment has no hints.');
      const hints = trial.step.prose.hints.slice(0, count);
      await save((record) => {
        if (!isFinished(stepStatus(trial.step, record))) record.hints = Math.max(record.hints, hints.length);
      });
      return hints;
    }),

    'steps.solution': procedure(
      jobAtStep,
      job(async (visit): Promise<Outcome> => {
        const { trial, study, save } = visit;
        const task = trial.step.question;
        if (!isTask(task)) throw new Error('This step has no solution to show.');
        if (!study.allows.solutions) throw new Error('This assignment has no solutions.');
        const { run, facts } = await runSolution(trial, task);
        const { figures } = await trial.figures(facts, facts);
        await save((record) => (record.revealed ||= !isFinished(stepStatus(trial.step, record))));
        return { ...adopt(visit, { run, figures }), solution: withSeed(task.solution, trial.variation) };
      }),
    ),

    /** No `sql` means the step's own text. */
    'steps.draft': procedure(atStep.extend({ sql: scriptSchema.optional() }), async ({ sql, ...at }) => {
      const { study } = await visit(at);
      const draft = { draft: sql, draftAt: sql === undefined ? undefined : Date.now() };
      return study.progress.update(({ steps }) => Object.assign((steps[at.step] ??= emptyRecord()), draft));
    }),

    /** Puts the step's database back to its start. */
    'steps.reset': procedure(atStep, async (at) => (await visit(at)).clear()),
  };
}
