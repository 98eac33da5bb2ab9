import { z } from 'zod';
import type { Supervision } from '../../../engine/runtime/supervision';
import { answerSchema, type Answer, type Grade } from '../../../lessons/grading/answer';
import { editionOf } from '../../../lessons/grading/edition';
import { grade, isTask } from '../../../lessons/grading/grade';
import { observe, promptFor } from '../../../lessons/grading/prediction';
import { addAttempt, emptyRecord, isFinished, stepStatus, type StepRecord } from '../../../lessons/grading/record';
import { withSeed } from '../../../lessons/grading/state';
import { rehearse, runSolution } from '../../../lessons/grading/task';
import { Trial } from '../../../lessons/grading/trial';
import { stageSchema } from '../class/classroom';
import { jobSchema } from '../jobs';
import { procedure } from '../procedure';
import { keepShown, toRunView, type RunView } from '../run-view';
import type { Services } from '../services';
import { toOutcome, toStepView, type Outcome } from '../step-view';
import { findStep, type Study } from '../study';
import { scriptSchema, toRun, typedScript } from '../typed-script';
import { Workbenches } from '../workbenches';

const atStep = z.object({ step: z.string().max(200), stage: stageSchema.optional() });
const jobAtStep = atStep.extend({ job: jobSchema });

/** What a step's job has to show. */
type StepResult = (RunView & { carriedOver: boolean }) | (Outcome & { answer?: Answer });

/** One learner at one step. */
interface Visit {
  trial: Trial;
  study: Study;
  record: StepRecord;
  /** Names the step's workbench. It changes when the learner or the lesson's data does. */
  place: string;
  save: (change: (record: StepRecord) => void) => Promise<boolean>;
}

export function stepsApi(services: Services) {
  const { jobs, signals } = services;
  const runner = services.newRunner();
  const workbenches = new Workbenches(runner);
  const workbenchRuns = new Set<string>();

  async function visit({ step: key, stage }: z.output<typeof atStep>, supervision?: Supervision): Promise<Visit> {
    const study = await services.study(stage);
    const { lesson, step } = findStep(study, key);
    const trial = new Trial(runner, lesson, step, await study.variation(lesson), supervision);
    return {
      trial,
      study,
      record: (await study.progress.read()).steps[key] ?? emptyRecord(),
      place: JSON.stringify([study.progress.path, key, trial.start]),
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

  /** A page that opens the step finds the job there. */
  function job<Input extends z.output<typeof jobAtStep> & { aside?: boolean }, Result extends StepResult>(
    work: (visit: Visit, input: Input) => Promise<Result>,
  ) {
    return async (input: Input): Promise<Result> => {
      const place = input.aside ? undefined : (await visit(input)).place;
      return jobs.run(input.job, async (supervision) => work(await visit(input, supervision), input), { place });
    };
  }

  /** The workbench goes on from the lesson's own scripts, so that the learner can look around in what they left. */
  function adopt({ trial, place }: Visit, { run }: Pick<Grade, 'run'>, ...scripts: (string | undefined)[]): void {
    const shown = scripts.flatMap((script) => (script ? withSeed(script, trial.variation) : []));
    workbenches.replace(place, run.statements.some(({ changed }) => changed) ? { shown } : {});
  }

  /** The same from a graded run. */
  async function graded(visit: Visit, answer: Answer): Promise<Grade> {
    const result = await grade(visit.trial, answer, (workspace) => workbenches.replace(visit.place, { workspace }));
    if (!('sql' in answer)) adopt(visit, result, visit.trial.step.sql);
    return result;
  }

  async function experiment(visit: Visit, aside = false): Promise<Outcome> {
    const { run, figures, right } = await observe(visit.trial);
    if (!aside) adopt(visit, { run }, visit.trial.step.sql);
    return toOutcome(visit.trial, { run, figures, observed: right[0] });
  }

  return {
    /** Needs no engine, so a lesson can be read while the engine starts. */
    'steps.open': procedure(atStep, async (at) => {
      const { trial, record, study, save, place } = await visit(at);
      void save((own) => (own.seen ||= trial.step.sql === undefined));
      return { ...toStepView(trial, record, study.allows), run: jobs.at(place) };
    }),

    /** For a page that did not start the job. */
    'steps.result': procedure(jobAtStep, async ({ job, ...at }) =>
      jobs.result<StepResult>((await visit(at)).place, job),
    ),

    /**
     * A reload is no leaving. A job that is still running is kept, so that the learner finds out what came of it.
     * An answer has a moment to be graded, but a run in the workbench ends with its database.
     */
    'steps.leave': procedure(atStep, async (at) => {
      const { place } = await visit(at);
      const last = jobs.at(place);
      if (!last?.running) jobs.forget(place);
      else if (workbenchRuns.has(last.job)) jobs.stop(last.job);
      workbenches.replace(place);
    }),

    /** Does ahead of the first run what can be done while the learner reads. */
    'steps.prepare': procedure(jobAtStep, ({ job, ...at }) =>
      jobs.run(job, async (supervision) => {
        const { trial } = await visit(at, supervision);
        const prompt = await promptFor(trial);
        if (isTask(trial.step.question)) await rehearse(trial, trial.step.question);
        return { prompt, tables: (await trial.run('')).tables };
      }),
    ),

    /** Runs the learner's text in the workbench. Nothing here is graded. */
    'steps.run': procedure(
      jobAtStep.extend({ ...typedScript.shape, fresh: z.boolean().optional() }),
      job(async ({ trial, place }, { fresh, job, ...script }) => {
        const { sql, undone } = toRun(script);
        if (fresh) workbenches.replace(place);
        const options = { ...trial.supervision, undone, inspect: true, keep: keepShown() };
        workbenchRuns.add(job);
        const { carriedOver, ...run } = await workbenches
          .run(place, trial.start, sql, options)
          .finally(() => workbenchRuns.delete(job));
        return { ...toRunView(run), carriedOver };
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
        const result = await graded(visit, answer);
        const { lesson, step } = visit.trial;
        const attempt = { answer, correct: result.correct, at: Date.now(), edition: editionOf(lesson, step) };
        const saved = await visit.save((record) => addAttempt(record, attempt));
        return { ...toOutcome(visit.trial, result), answer, saved };
      }),
    ),

    /** Runs a settled step again, since no figure is ever stored. With `aside`, the workbench stays as it is. */
    'steps.review': procedure(
      jobAtStep.extend({ aside: z.boolean().optional() }),
      job(async (visit, { aside }) => {
        const { trial, record, study } = visit;
        if (!toStepView(trial, record, study.allows).settled) throw new Error('This step has not been answered yet.');
        const attempts = record.attempts.filter(({ answer }) => answer.type === trial.step.question?.type);
        const answer = attempts.findLast(({ correct }) => correct || !isTask(trial.step.question))?.answer;
        if (answer)
          return { ...toOutcome(trial, await (aside ? grade(trial, answer) : graded(visit, answer))), answer };
        if (isTask(trial.step.question)) throw new Error('The task has changed since you solved it.');
        return { ...(await experiment(visit, aside)), answer };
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
        adopt(
          visit,
          { run },
          task.solution,
          task.type === 'sql' && task.form !== 'query' ? task.afterwards : undefined,
        );
        return { ...toOutcome(trial, { run, figures }), solution: withSeed(task.solution, trial.variation) };
      }),
    ),

    /** No `sql` means the step's own text. */
    'steps.draft': procedure(atStep.extend({ sql: scriptSchema.optional() }), async ({ sql, ...at }) => {
      const { study } = await visit(at);
      const draft = { draft: sql, draftAt: sql === undefined ? undefined : Date.now() };
      return study.progress.update(({ steps }) => Object.assign((steps[at.step] ??= emptyRecord()), draft));
    }),

    /** Puts the step's database back to its start. */
    'steps.reset': procedure(atStep, async (at) => {
      const { place } = await visit(at);
      await jobs.stopAt(place);
      jobs.forget(place);
      workbenches.replace(place);
    }),
  };
}
