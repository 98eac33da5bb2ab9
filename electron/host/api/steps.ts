import { z } from 'zod';
import { bothPlansOfEach } from '../../../engine/runtime/both-plans';
import type { Supervision } from '../../../engine/runtime/supervision';
import { language, type Language } from '../../../engine/trace/language/language';
import { answerSchema, type Answer, type Grade } from '../../../lessons/grading/answer';
import { editionOf } from '../../../lessons/grading/edition';
import { grade, isTask } from '../../../lessons/grading/grade';
import { gradePrediction, observe, promptFor, type Observation } from '../../../lessons/grading/prediction';
import {
  addAttempt,
  emptyRecord,
  isFinished,
  stepStatus,
  type StepRecord,
  type StepStatus,
} from '../../../lessons/grading/record';
import { isBorneOut, recollect } from '../../../lessons/grading/review';
import { causeIn } from '../../../lessons/grading/secrets';
import { withShownComments } from '../../../lessons/format/figures';
import { solutionFor, withSeed } from '../../../lessons/grading/state';
import { isCase, NOTHING_WRONG } from '../../../lessons/format/cases';
import { openCase, revealCase } from '../../../lessons/grading/case';
import { isOn, rehearse, revealTask } from '../../../lessons/grading/task';
import { Trial } from '../../../lessons/grading/trial';
import { stageSchema } from '../class/classroom';
import { jobSchema } from '../jobs';
import { procedure } from '../procedure';
import { keepShown, toRunView, TRACES_SHOWN, type RunView } from '../run-view';
import type { Services } from '../services';
import { toOutcome, toStepView, type Outcome } from '../step-view';
import { findStep, type Study } from '../study';
import { t } from '../study-messages';
import { optimizerSchema, scriptSchema, toRun, typedScript } from '../typed-script';
import { Workbenches } from '../workbenches';

const atStep = z.object({ step: z.string().max(200), stage: stageSchema.optional() });
const jobAtStep = atStep.extend({ job: jobSchema });

/** A prediction that has changed is asked anew, and so has no outcome. */
type Review = (Outcome & { changed: boolean }) | { changed: true };

/** What a step's job has to show. */
type StepResult = (RunView & { carriedOver: boolean }) | Outcome | Review;

/** One learner at one step. */
interface Visit {
  trial: Trial;
  study: Study;
  record: StepRecord;
  edition: string;
  /** The step's status, if it is finished. No later answer changes it. */
  mark?: StepStatus;
  /** Names the step's workbench. It changes when the learner, the step or its data does. */
  place: string;
  save: (change: (record: StepRecord) => void) => Promise<boolean>;
}

function supervised(visit: Visit, supervision: Supervision): Visit {
  const { runner, lesson, step, variation } = visit.trial;
  return { ...visit, trial: new Trial(runner, lesson, step, variation, supervision) };
}

function noteReveal({ trial, edition, save }: Visit): Promise<boolean> {
  return save((record) => {
    if (!isFinished(stepStatus(trial.step, record)))
      Object.assign(record, { revealed: true, revealedEdition: edition });
  });
}

export function stepsApi(services: Services) {
  const { jobs, signals } = services;
  const runner = services.newRunner();
  const workbenches = new Workbenches(runner);
  /** The language of each place's last job. */
  const worded = new Map<string, Language>();

  async function visit({ step: key, stage }: z.output<typeof atStep>): Promise<Visit> {
    const study = await services.study(stage);
    const { lesson, step } = findStep(study, key);
    const trial = new Trial(runner, lesson, step, await study.variation(lesson));
    const record = (await study.progress.read()).steps[key] ?? emptyRecord();
    const [edition, status] = [editionOf(lesson, step), stepStatus(step, record)];
    return {
      trial,
      study,
      record,
      edition,
      mark: isFinished(status) ? status : undefined,
      place: JSON.stringify([study.progress.path, key, edition, trial.start]),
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

  async function visitGreenplum(at: z.output<typeof atStep>): Promise<Visit> {
    const visited = await visit(at);
    if (visited.trial.lesson.engine !== 'greenplum') throw new Error(t('Only Greenplum has two optimizers.'));
    return visited;
  }

  /** A page that opens the step finds the job there. */
  function job<Input extends z.output<typeof jobAtStep> & { aside?: boolean }, Result extends StepResult>(
    work: (visit: Visit, input: Input) => Promise<Result>,
  ) {
    return async (input: Input): Promise<Result> => {
      const visited = await visit(input);
      const place = input.aside ? undefined : visited.place;
      if (place) worded.set(place, language());
      return jobs.run(input.job, (supervision) => work(supervised(visited, supervision), input), { place });
    };
  }

  /** The workbench goes on from the lesson's own scripts, so that the learner can look around in what they left. */
  function adopt({ trial, place }: Visit, { run }: Pick<Grade, 'run'>, ...scripts: (string | undefined)[]): void {
    const shown = scripts.flatMap((script) => (script ? withSeed(script, trial.variation) : []));
    workbenches.replace(place, run.statements.some(({ changed }) => changed) ? { shown } : {});
    workbenches.noteOrigin(place, shown[0] ?? '', run);
  }

  /** The same from a graded run. */
  async function graded(visit: Visit, answer: Answer): Promise<Grade> {
    const result = await grade(visit.trial, answer, (workspace) => workbenches.replace(visit.place, { workspace }));
    if ('sql' in answer) workbenches.noteOrigin(visit.place, answer.sql, result.run);
    else adopt(visit, result, visit.trial.step.sql);
    return result;
  }

  function unpredicted(trial: Trial, { run, figures, right }: Observation): Outcome {
    return toOutcome(trial, { run, figures, observed: right[0] });
  }

  /** With `aside`, the workbench stays as it is. */
  async function review(visit: Visit, aside = false): Promise<Review> {
    const { trial, record, mark } = visit;
    const { attempts, shown, changed } = recollect(trial, record);
    const [first] = attempts;
    if (!first && !shown) throw new Error(t('This step has not been answered yet.'));
    if (first && 'sql' in first.answer) {
      const { answer } = first;
      const result = await (aside ? grade(trial, answer) : graded(visit, answer));
      return { ...toOutcome(trial, result), answer, keptMark: mark, changed: changed || !result.correct };
    }
    const observation = await observe(trial);
    const attempt = attempts.find((one) => isBorneOut(trial, observation, one));
    if (first && !attempt) return { changed: true };
    if (!aside) adopt(visit, observation, trial.step.sql);
    if (!attempt || 'sql' in attempt.answer) return { ...unpredicted(trial, observation), changed };
    const outcome = toOutcome(trial, gradePrediction(trial, observation, attempt.answer));
    return { ...outcome, answer: attempt.answer, keptMark: mark, changed: changed || attempt !== first };
  }

  return {
    /** Needs no engine, so a lesson can be read while the engine starts. */
    'steps.open': procedure(atStep, async (at) => {
      const { trial, record, study, save, place } = await visit(at);
      void save((own) => (own.seen ||= trial.step.sql === undefined));
      // A verdict in another language is not shown again. A review words it anew.
      if (worded.get(place) !== language() && !jobs.at(place)?.running) jobs.forget(place);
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
      else if (workbenches.isRunning(place)) jobs.stop(last.job);
      workbenches.replace(place);
    }),

    /** Does ahead of the first run what can be done while the learner reads. */
    'steps.prepare': procedure(jobAtStep, ({ job, ...at }) =>
      jobs.run(job, async (supervision) => {
        const { trial } = supervised(await visit(at), supervision);
        const { question } = trial.step;
        const prompt = await promptFor(trial);
        // A case shows its plan at once, and leaves its solution for the first check.
        const opened = isCase(question) ? await openCase(trial, question) : undefined;
        if (isTask(question) && !opened) await rehearse(trial, question);
        const { tables, optimizer } = opened?.run ?? (await trial.run(''));
        return { prompt, tables, optimizer, score: opened?.score };
      }),
    ),

    /** Runs the learner's text in the workbench. Nothing here is graded. */
    'steps.run': procedure(
      jobAtStep.extend({ ...typedScript.shape, fresh: z.boolean().optional(), optimizer: optimizerSchema.optional() }),
      job(async ({ trial, place }, { fresh, optimizer, ...script }) => {
        const { sql, undone } = toRun(script);
        if (fresh) workbenches.replace(place);
        const options = { ...trial.supervision, undone, switchedTo: optimizer, inspect: true, keep: keepShown() };
        const { carriedOver, ...run } = await workbenches.run(place, trial.start, sql, options);
        return { ...toRunView(run), carriedOver };
      }),
    ),

    /** For a statement that ran in the workbench. It has no place, so a reload still finds that run. */
    'steps.bothPlans': procedure(jobAtStep.extend({ sql: scriptSchema }), ({ job, sql, ...at }) =>
      jobs.run(job, async (supervision) => {
        const { trial, place } = await visitGreenplum(at);
        return workbenches.bothPlans(place, trial.start, sql, supervision);
      }),
    ),

    /** For scripts that ran from the step's start: an experiment, an answer or the solution. */
    'steps.bothPlansOfEach': procedure(
      jobAtStep.extend({ scripts: z.array(scriptSchema).max(2) }),
      ({ job, scripts, ...at }) =>
        jobs.run(job, async (supervision) => {
          const { start } = (await visitGreenplum(at)).trial;
          const plans = await runner.use(start, supervision, (fresh) => bothPlansOfEach(fresh, scripts, supervision));
          return plans.slice(-TRACES_SHOWN);
        }),
    ),

    /** Runs the experiment with no prediction. */
    'steps.experiment': procedure(
      jobAtStep,
      job(async (visit, { stage }) => {
        const { trial, study, mark, save } = visit;
        const { question, sql } = trial.step;
        if (isTask(question)) throw new Error(t('This step is a task, not an experiment.'));
        // On the projector, the room has predicted.
        if (question && !mark && !stage && !study.allows.solutions) throw new Error(t('Make a prediction first.'));
        const observation = await observe(trial);
        adopt(visit, observation, sql);
        await (question ? noteReveal(visit) : save((record) => (record.seen = true)));
        return unpredicted(trial, observation);
      }),
    ),

    'steps.answer': procedure(
      jobAtStep.extend({ answer: answerSchema }),
      job(async (visit, { answer }) => {
        const result = await graded(visit, answer);
        const attempt = { answer, correct: result.correct, at: Date.now(), edition: visit.edition };
        const saved = await visit.save((record) => addAttempt(record, attempt));
        return { ...toOutcome(visit.trial, result), answer, keptMark: visit.mark, saved };
      }),
    ),

    /** Runs a settled step again, since no figure is ever stored. */
    'steps.review': procedure(
      jobAtStep.extend({ aside: z.boolean().optional() }),
      job((visit, { aside }) => review(visit, aside)),
    ),

    'steps.hint': procedure(atStep.extend({ count: z.int().positive() }), async ({ count, ...at }) => {
      const { trial, study, save } = await visit(at);
      if (!study.allows.hints) throw new Error(t('This assignment has no hints.'));
      const hints = trial.step.prose.hints.slice(0, count);
      await save((record) => {
        if (!isFinished(stepStatus(trial.step, record))) record.hints = Math.max(record.hints, hints.length);
      });
      return hints;
    }),

    'steps.solution': procedure(
      jobAtStep,
      job(async (visit): Promise<Outcome> => {
        const { trial, study } = visit;
        const task = trial.step.question;
        if (!isTask(task)) throw new Error(t('This step has no solution to show.'));
        if (!study.allows.solutions) throw new Error(t('This assignment has no solutions.'));
        const { run, figures, score } = await (isCase(task) ? revealCase(trial, task) : revealTask(trial, task));
        await noteReveal(visit);
        const sql = withShownComments(solutionFor(trial.step, task, trial.variation), trial.step);
        adopt(visit, { run }, sql, task.type === 'sql' && task.form !== 'query' ? task.afterwards : undefined);
        const present = task.type === 'verdict' ? isOn(trial.start, task) : undefined;
        const cause = isCase(task) && task.healthy ? NOTHING_WRONG : causeIn(trial.variation.secret, trial.step);
        return { ...toOutcome(trial, { run, figures, score }), solution: { sql, present, cause: cause?.id } };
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
