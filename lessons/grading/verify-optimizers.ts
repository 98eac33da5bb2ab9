// A learner's cluster may run either optimizer, so a step holds under both or says that it does not.
import type { Run } from '../../engine/runtime/run';
import { motionsDiffer } from '../../engine/trace/motion-matching';
import { planNodes, tablesBelow } from '../../engine/trace/tree';
import type { Task } from '../format/schema';
import type { Prediction } from './answer';
import { attempt } from './attempt';
import { isTask } from './grade';
import { agrees, askedTrace, rightAnswers } from './prediction';
import { optimizerOf, withOtherOptimizer } from './state';
import { LessonFault, Trial } from './trial';
import { t } from './verify-messages';
import { listed, verifyListed } from './verify-task';

/** For a step that is sound under its own optimizer. */
export async function verifyOtherOptimizer(own: Trial): Promise<LessonFault[]> {
  const { runner, lesson, step, variation } = own;
  if (step.sql === undefined || !(step.optimizer ?? lesson.optimizer)) return [];
  const other = new Trial(runner, lesson, withOtherOptimizer(lesson, step), variation);
  const misfit = (cause: string): LessonFault[] => [new LessonFault(['optimizers'], cause)];
  const departures = step.optimizers === 'differ' ? [] : await departuresUnder(own, other);
  if (!step.optimizers && departures.length === 0) return [];
  const fitting = (await partInMotions(own, other)) ? 'differ' : 'differ-in-detail';

  if (!step.optimizers) {
    const optimizer = optimizerOf(lesson, other.step);
    return departures.map(
      ({ path, message }) =>
        new LessonFault(path, t('stepDeparts', { optimizer, fault: message.replace(/[.。]$/, ''), fitting })),
    );
  }
  if (step.optimizers === 'differ')
    return fitting === 'differ' ? [] : misfit(t('the two optimizers’ plans have the same Motions'));
  if (fitting === 'differ') return misfit(t('the two optimizers’ Motions differ, so say `optimizers: differ`'));
  return departures.length > 0 ? [] : misfit(t('the step comes out the same under both optimizers'));
}

/** Figures and claims are left out: they speak of the step's own optimizer. */
async function departuresUnder(own: Trial, other: Trial): Promise<LessonFault[]> {
  const { question } = own.step;
  try {
    return isTask(question) ? await verifyListed(other, question) : await compareAnswers(own, other);
  } catch (error) {
    if (error instanceof LessonFault) return [error];
    throw error;
  }
}

async function compareAnswers(own: Trial, other: Trial): Promise<LessonFault[]> {
  const { question, sql = '' } = own.step;
  const [ownRun, otherRun] = [await own.runOwn(['sql'], sql), await other.runOwn(['sql'], sql)];
  const [wanted, got] = [await rightAnswers(own, ownRun), await rightAnswers(other, otherRun)];
  const [ownWords, otherWords] = [inWords(wanted, ownRun), inWords(got, otherRun)];
  const same =
    question?.type === 'number'
      ? got.every((given) => wanted.some((right) => agrees(given, right, question.tolerance)))
      : ownWords === otherWords;
  return same
    ? []
    : [
        new LessonFault(
          ['question', 'answer'],
          t('the right answer is {other}, not {own}', { other: otherWords, own: ownWords }),
        ),
      ];
}

/** A node is named by what it does, since its number differs between plans. */
function inWords(answers: Prediction[], run: Run): string {
  const words = answers.flatMap((answer) => {
    if (answer.type === 'choice') return answer.option;
    if (answer.type === 'number') return String(answer.value);
    if (answer.type === 'place')
      return answer.cards.map(({ label, worker }) => t('{label} on {worker}', { label, worker }));
    return planNodes(askedTrace(run).root)
      .filter(({ id }) => id === answer.node)
      .map((node) =>
        t('{node} of {tables}', {
          node: `${node.exchange?.kind ?? ''} ${node.kind}`.trim(),
          tables: tablesBelow(node).join(t(' and ')),
        }),
      );
  });
  return `"${words.sort().join(', ')}"`;
}

/** Whether any statement of the experiment, or of a task's listed answers, gets other Motions. */
async function partInMotions(own: Trial, other: Trial): Promise<boolean> {
  const { question } = own.step;
  const [ownRuns, otherRuns] = isTask(question)
    ? [await answerRuns(own, question), await answerRuns(other, question)]
    : [[await own.runOwn(['sql'], own.step.sql ?? '')], [await other.runOwn(['sql'], own.step.sql ?? '')]];
  return ownRuns.some(({ statements }, run) =>
    statements.some(({ trace }, at) => {
      const counterpart = otherRuns[run]?.statements[at]?.trace;
      return trace && counterpart && motionsDiffer(trace, counterpart);
    }),
  );
}

async function answerRuns(trial: Trial, task: Task): Promise<Run[]> {
  const { right, wrong } = listed(trial, task);
  const runs: Run[] = [];
  for (const { sql } of [...right, ...wrong])
    runs.push((await attempt(trial, task, sql, { state: trial.start, rowLimit: 1 })).run);
  return runs;
}
