import { computed, onScopeDispose, reactive, ref, shallowRef, watch } from 'vue';
import type { OutputOf } from '../../electron/host/api';
import type { Stage } from '../../electron/host/class/classroom';
import type { JobTicket } from '../../electron/host/jobs';
import type { ModelView, Outcome, StepView } from '../../electron/host/step-view';
import type { OptimizerName } from '../../engine/trace/optimizers';
import type { TaskAnswer } from '../../lessons/grading/answer';
import type { Prompt } from '../../lessons/grading/prediction';
import type { Score } from '../../lessons/grading/score';
import { call, messageOf } from '../api';
import { useHost } from '../app/host-store';
import { useAutosave } from '../workbench/autosave';
import type { Compare } from '../workbench/comparisons';
import { useJob, type Job } from '../workbench/job';
import { createResults, type Results, type Script } from '../workbench/results';
import { guessFrom, isBlank, toAnswer, type Guess } from './guess';
import { t } from './messages';

/** One visit to one step: its text, the learner's answer, and what came of it. */
export interface StepState {
  readonly view: StepView | undefined;
  readonly model: ModelView | undefined;
  /** Why the step cannot be opened. */
  readonly failure: string | undefined;
  readonly prompt: Prompt | undefined;
  readonly outcome: Outcome | undefined;
  readonly solution: Outcome['solution'];
  /** In a case, the work of the last answer, or of the workload as it came. */
  readonly score: Score | undefined;
  /** The last right answer to a task. */
  readonly solvedWith: TaskAnswer | undefined;
  /** The question has changed since the step got its mark. */
  readonly changed: boolean;
  readonly hints: string[];
  /** What the answer still lacks, once the learner has tried to hand it in. */
  readonly lacking: string | undefined;
  /** The last script, if it ran on a database that earlier runs had changed. */
  readonly carriedOver: Script | undefined;
  readonly isTask: boolean;
  /** Whether the main action is still to run or check, and not to go on. */
  readonly pending: boolean;
  readonly awaitsPrediction: boolean;
  /** Run plans with another optimizer than the step's own. */
  readonly isSwitched: boolean;
  /** Greenplum: what Run plans with. Experiments and checks use the step's own. */
  optimizer: OptimizerName | undefined;
  compare: Compare;
  text: string;
  guess: Guess;
  job: Job;
  preparation: Job;
  results: Results;
  /** Hands in the answer, or says what it lacks. */
  handIn(): Promise<void>;
  /** The main action. An instructor may run the experiment without entering the room's prediction. */
  submit(): Promise<void>;
  run(script: Script, fresh?: boolean): Promise<void>;
  reveal(): Promise<void>;
  nextHint(): Promise<void>;
  reset(): Promise<void>;
}

/** Pages that are flicked past should not each make the engine build a database. */
const SETTLE_MS = 120;

/** On a `stage`, an instructor runs the step and nothing is recorded. */
export function useStep(step: string, stage?: Stage): StepState {
  const host = useHost();
  const view = shallowRef<OutputOf<'steps.open'>>();
  const failure = ref<string>();
  const prepared = shallowRef<OutputOf<'steps.prepare'>>();
  const outcome = shallowRef<Outcome>();
  const solution = shallowRef<Outcome['solution']>();
  const solvedWith = shallowRef<TaskAnswer>();
  const changed = ref(false);
  const hints = ref<string[]>([]);
  const lacking = ref<string>();
  const carriedOver = shallowRef<Script>();
  const text = ref('');
  const guess = ref(guessFrom());
  const [job, preparation, autosave, results] = [
    useJob(),
    useJob(t('Getting the step ready')),
    useAutosave(),
    createResults(),
  ];
  /** The text that the host has, or is about to get. */
  let draft = '';

  const prompt = computed(() => prepared.value?.prompt);
  const score = computed(() => outcome.value?.score ?? prepared.value?.score);
  const isTask = computed(() => ['sql', 'verdict'].includes(view.value?.question?.type ?? ''));
  const pending = computed(
    () => view.value?.sql !== undefined && (!outcome.value || (isTask.value && outcome.value.correct === false)),
  );
  const awaitsPrediction = computed(() => pending.value && !isTask.value && view.value?.question !== undefined);
  const model = computed(
    () => view.value && { ...view.value.model, ...(results.run?.bugs && { bugs: results.run.bugs }) },
  );

  /** What the learner has switched to, or the last run has left the session at. */
  const switchedTo = ref<OptimizerName>();
  const ownOptimizer = computed(() => prepared.value?.optimizer ?? view.value?.optimizer);
  const optimizer = computed({
    get: () => switchedTo.value ?? ownOptimizer.value,
    set: (name) => (switchedTo.value = name),
  });
  const isSwitched = computed(() => optimizer.value !== ownOptimizer.value);
  watch(
    () => results.run,
    // An experiment's own SET is no choice of the learner's, and running it again must not count as switched.
    (ran) => (switchedTo.value = ran === outcome.value?.run ? undefined : ran?.optimizer),
    { flush: 'sync' },
  );

  const scriptOf = ({ answer, solution }: Outcome): string =>
    (answer && 'sql' in answer ? answer : (solution ?? view.value))?.sql ?? '';

  const compare: Compare = async (statement, id) => {
    const shown = outcome.value;
    if (!shown || shown.run !== results.run) {
      const sql = results.traced[statement]?.sql ?? '';
      return { plans: [await call('steps.bothPlans', { step, stage, job: id, sql })], replayed: false };
    }
    const afterwards = shown.run.statements.some(({ start }) => start < 0) && view.value?.question?.afterwards;
    const scripts = afterwards ? [scriptOf(shown), afterwards] : [scriptOf(shown)];
    return { plans: await call('steps.bothPlansOfEach', { step, stage, job: id, scripts }), replayed: true };
  };

  function showStart(): void {
    results.tables = prepared.value?.tables;
    if (prompt.value?.type === 'node') results.open('question');
    else if (view.value?.question?.isCase) results.open('work');
    else if (view.value?.show.includes('tables')) results.open('tables');
  }

  function present(result: Outcome | undefined): void {
    if (!result) return;
    const written = result.answer && 'sql' in result.answer ? result.answer : undefined;
    outcome.value = result;
    solution.value = result.solution ?? solution.value;
    if (written && result.correct) solvedWith.value = written;
    // The verdict is on what was handed in, whatever was picked during the wait.
    if (result.answer && !written) guess.value = guessFrom(result.answer);
    carriedOver.value = undefined;
    // Errors are marked only if the editor still holds the script that they came from.
    const { show = [], optimizersDiffer } = view.value ?? {};
    const tab = result.score ? 'work' : optimizersDiffer ? 'optimizers' : (show[0] ?? 'output');
    results.show(result.run, scriptOf(result) === text.value ? 0 : undefined, tab);
    // The right node is marked there, which matters more than the other plan to whoever has missed it.
    if (prompt.value?.type === 'node' && !(optimizersDiffer && result.correct)) results.open('question');
  }

  async function open(): Promise<void> {
    await autosave.flushAll();
    const opened = await call('steps.open', { step, stage });
    text.value = draft = opened.draft ?? opened.solvedWith?.sql ?? opened.sql ?? '';
    hints.value = opened.question?.hints ?? [];
    guess.value = guessFrom(opened.answer);
    solvedWith.value = opened.solvedWith;
    changed.value = opened.changed;
    results.hidesTables = opened.hasSecretCause && !opened.show.includes('tables');
    results.hidesFindings = opened.question?.isCase;
    view.value = opened;
    if (opened.question?.isCase) results.open('work');
    failure.value = undefined;
    await Promise.all([opened.run && resume(opened.run), prepare(opened)]);
    await review(opened);
  }

  /** Finds what was running before a reload, or when the learner left. */
  async function resume(ticket: JobTicket): Promise<void> {
    const result = await job.follow(ticket, (id) => call('steps.result', { step, stage, job: id }));
    if (!result) return;
    if ('statements' in result) return results.show(result, undefined, 'output');
    if ('changed' in result) changed.value ||= result.changed;
    if (!('run' in result)) return;
    if (result.answer) guess.value = guessFrom(result.answer);
    present(result);
  }

  async function prepare(opened: StepView): Promise<void> {
    if (opened.sql === undefined) return;
    prepared.value = await preparation.run(async (id) => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      return preparation.busy ? call('steps.prepare', { step, stage, job: id }) : undefined;
    });
    if (prepared.value && !results.run) showStart();
  }

  /** Brings back a settled step's verdict. The output of a run that was found here stays. */
  async function review(opened: OutputOf<'steps.open'>): Promise<void> {
    if (!prepared.value || !opened.settled || outcome.value || job.busy || job.error) return;
    if (results.run && !opened.run) return;
    const aside = results.run !== undefined;
    const reviewed = await job.run((id) => call('steps.review', { step, stage, job: id, aside }));
    if (!reviewed) return;
    const found = 'run' in reviewed ? reviewed : undefined;
    changed.value = reviewed.changed;
    if (!isTask.value) guess.value = guessFrom(found?.answer);
    if (aside) outcome.value = found;
    else present(found);
  }

  async function experiment(): Promise<void> {
    present(await job.run((id) => call('steps.experiment', { step, stage, job: id })));
  }

  async function submit(): Promise<void> {
    if (job.busy) return;
    return stage && !isTask.value && isBlank(guess.value) ? reveal() : handIn();
  }

  async function handIn(): Promise<void> {
    const question = view.value?.question;
    if (job.busy) return;
    if (!question) return experiment();
    const answer = toAnswer(
      question,
      guess.value,
      text.value,
      prompt.value?.type === 'place' ? prompt.value.cards.map(({ label }) => label) : undefined,
    );
    lacking.value = typeof answer === 'string' ? answer : undefined;
    if (typeof answer === 'string') return;
    void autosave.flush();
    present(await job.run((id) => call('steps.answer', { step, stage, job: id, answer })));
  }

  async function run({ sql, offset, hint }: Script, fresh = false): Promise<void> {
    // The step's own experiment always starts afresh: a second CREATE TABLE would only fail.
    const isOwn = !isTask.value && !hint && sql === view.value?.sql;
    if (isOwn && awaitsPrediction.value) return submit();
    if (isOwn && !isSwitched.value) return pending.value ? submit() : experiment();
    const script = { sql, hint, fresh: fresh || isOwn, optimizer: switchedTo.value ?? prepared.value?.optimizer };
    const ran = await job.run((id) => call('steps.run', { step, stage, job: id, ...script }));
    if (!ran) return;
    // Work shows what a check measured, which a run does not change.
    results.show(ran, offset, results.run && results.tab !== 'work' ? results.tab : 'output');
    // What a button has sent, such as ROLLBACK, means nothing on a fresh database.
    carriedOver.value = ran.carriedOver && offset !== undefined ? { sql, offset } : undefined;
  }

  async function reveal(): Promise<void> {
    lacking.value = undefined;
    if (!isTask.value) {
      guess.value = guessFrom();
      return experiment();
    }
    present(await job.run((id) => call('steps.solution', { step, stage, job: id })));
  }

  async function nextHint(): Promise<void> {
    try {
      hints.value = await call('steps.hint', { step, stage, count: hints.value.length + 1 });
    } catch (error) {
      job.error = messageOf(error);
    }
  }

  async function reset(): Promise<void> {
    await job.run(() => call('steps.reset', { step, stage }));
    text.value = view.value?.sql ?? '';
    guess.value = guessFrom();
    outcome.value = solution.value = carriedOver.value = switchedTo.value = undefined;
    results.clear();
    showStart();
  }

  function start(): void {
    open().catch((error: unknown) => (failure.value = messageOf(error)));
  }

  host.whenBack(() => {
    if (failure.value) start();
    else if (view.value && preparation.error) void prepare(view.value).then(() => view.value && review(view.value));
  });
  watch(text, (sql) => {
    if (sql === draft) return;
    draft = sql;
    autosave.schedule(() => call('steps.draft', { step, stage, sql: sql === view.value?.sql ? undefined : sql }));
  });
  watch(guess, () => (lacking.value = undefined), { deep: true });
  onScopeDispose(() => void call('steps.leave', { step, stage }).catch(() => undefined));
  start();

  const state = { view, model, failure, prompt, outcome, solution, solvedWith, changed, hints, lacking, carriedOver };
  const actions = { handIn, submit, run, reveal, nextHint, reset, compare };
  const switching = { optimizer, isSwitched, awaitsPrediction };
  return reactive({
    ...state,
    ...switching,
    score,
    isTask,
    pending,
    text,
    guess,
    job,
    preparation,
    results,
    ...actions,
  });
}
