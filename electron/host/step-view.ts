// What a page may know of a step before the learner has answered: never the answer.
import type { OptimizerName } from '../../engine/trace/optimizers';
import type { OracleBug } from '../../engine/trace/oracle-bugs';
import type { EngineName } from '../../engine/trace/trace';
import { explanationOf, withShownComments } from '../../lessons/format/figures';
import type { Answer, Grade, TaskAnswer } from '../../lessons/grading/answer';
import { isTask } from '../../lessons/grading/grade';
import { isCase } from '../../lessons/format/cases';
import type { Labelled, Step } from '../../lessons/format/model';
import { reviewedAttempt, type StepRecord, type StepStatus } from '../../lessons/grading/record';
import { recollect } from '../../lessons/grading/review';
import type { Picture, Question } from '../../lessons/format/schema';
import { causeIn } from '../../lessons/grading/secrets';
import { openSetup, withSeed } from '../../lessons/grading/state';
import type { Trial } from '../../lessons/grading/trial';
import { toRunView, type RunView } from './run-view';
import { stepKey, type Study } from './study';
import { t } from './study-messages';

/** What the workbench says that it is. */
export interface ModelView {
  engine: EngineName;
  segments?: number;
  bugs?: OracleBug[] | 'secret';
}

export interface QuestionView {
  type: Question['type'];
  isCase: boolean;
  text: string;
  /** In a task, the causes of which the learner must name one. In a case, the answer that nothing is wrong. */
  options: Labelled[];
  conditions: Labelled[];
  tolerance: number;
  /** The hints opened so far, and how many there are. */
  hints: string[];
  hintCount: number;
  canReveal: boolean;
  /** What the lab runs after the learner's script. */
  afterwards?: string;
}

export interface StepView {
  key: string;
  /** Of its prose. */
  language: string;
  title: string;
  body: string;
  model: ModelView;
  /** The scripts that built the step's database, apart from a secret cause. A case's would tell what is wrong. */
  setup: string[];
  hasSecretCause: boolean;
  /** Absent when there is only prose. */
  sql?: string;
  draft?: string;
  show: Picture[];
  /** Greenplum: the step's own, under which it is graded. */
  optimizer?: OptimizerName;
  /** The other optimizer gives other Motions, so a run is followed by both plans. */
  optimizersDiffer: boolean;
  question?: QuestionView;
  /** The prediction that counts, or a task's right answer, or else the last one. */
  answer?: Answer;
  /** The last right answer to a task, which the editor may no longer hold. */
  solvedWith?: TaskAnswer;
  /** The question has changed since the step got its mark. `steps.review` may yet find that it has. */
  changed: boolean;
  /** Whether `steps.review` has something to show. */
  settled: boolean;
}

/** A run of the step's experiment or of an answer, and what follows from it. */
export interface Outcome extends Partial<Omit<Grade, 'run' | 'figures'>> {
  run: RunView;
  explanation?: { text: string; figures: Record<string, string> };
  answer?: Answer;
  /** The mark that the step had before this answer, and keeps. */
  keptMark?: StepStatus;
  solution?: { sql: string; present?: boolean; cause?: string };
}

export function toModelView({ start: { options } }: Trial): ModelView {
  return options.engine === 'greenplum'
    ? { engine: 'greenplum', segments: options.segments }
    : { engine: 'oracle', bugs: options.secretBugs ? 'secret' : options.bugs };
}

/** Comments are translated only here, since a step's SQL is part of its edition. */
function editorText(step: Step, isHidden: boolean): string | undefined {
  const { sql, question } = step;
  if (isHidden) return `-- ${t('hiddenScript')}\n`;
  if (!isCase(question) || question.query !== undefined) return sql && withShownComments(sql, step);
  return sql?.replace(/^--.*/, `-- ${t('Put your changes here. Below is a copy of the workload, to try them on.')}`);
}

export function toStepView(trial: Trial, record: StepRecord, { hints, solutions }: Study['allows']): StepView {
  const { lesson, step, variation, start } = trial;
  const { question, prose } = step;
  const { options } = start;
  const allHints = hints ? prose.hints : [];
  const { attempts, shown, changed } = recollect(trial, record);
  const last = isTask(question) ? reviewedAttempt(record) : undefined;
  const written = last && 'sql' in last.answer ? last.answer : undefined;
  const settled = shown || attempts.length > 0;
  const isHidden = step.hideSql === true && !settled;
  const sql = editorText(step, isHidden);
  return {
    key: stepKey(lesson, step),
    language: lesson.language,
    title: prose.title,
    body: prose.body,
    model: toModelView(trial),
    setup: isCase(question) || isHidden ? [] : openSetup(lesson, step, variation),
    hasSecretCause: causeIn(variation.secret, step) !== undefined,
    sql: sql === undefined ? undefined : withSeed(sql, variation),
    draft: record.draft,
    show: isCase(question) ? [...step.show, 'tables'] : step.show,
    optimizer: options.engine === 'greenplum' ? options.optimizer : undefined,
    optimizersDiffer: step.optimizers === 'differ' && !isCase(question),
    question: question && {
      type: question.type,
      isCase: isCase(question),
      text: prose.question,
      options: prose.options,
      conditions: prose.conditions,
      tolerance: question.type === 'number' ? question.tolerance : 0,
      hints: allHints.slice(0, record.hints),
      hintCount: allHints.length,
      canReveal: solutions,
      afterwards: question.type === 'sql' && question.afterwards ? withSeed(question.afterwards, variation) : undefined,
    },
    answer: attempts[0]?.answer ?? written,
    solvedWith: last?.correct ? written : undefined,
    changed,
    settled,
  };
}

export function toOutcome(
  { lesson, step }: Trial,
  { run, figures, ...verdict }: Pick<Grade, 'run' | 'figures'> & Partial<Grade>,
): Outcome {
  const explained = step.prose.explanation !== '' && !(isTask(step.question) && verdict.correct === false);
  return {
    ...verdict,
    run: toRunView(run),
    explanation: explained ? explanationOf(lesson, step, figures) : undefined,
  };
}
