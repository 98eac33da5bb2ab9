// A lesson as one commented script for real psql or SQL*Plus. Only its comments follow the language.
import type { Runner } from '../../engine/runtime/runner';
import { inLanguage, language } from '../../engine/trace/language/language';
import { listed } from '../../engine/trace/wording/lists';
import { OPTIMIZER_PHRASES, OPTIMIZER_SETTINGS } from '../../engine/trace/wording/optimizers';
import { isCase } from '../format/cases';
import { explanationOf } from '../format/figures';
import type { Lesson, Step } from '../format/model';
import { isTask } from '../grading/grade';
import { causesOf } from '../grading/secrets';
import { optimizerOf, startState, withOtherOptimizer, withSeed, type Variation } from '../grading/state';
import { Trial } from '../grading/trial';
import { comment, heading, prose } from './comments';
import { t } from './messages';
import { parse, PREFIX, prefixed, tableOf, targetsOf } from './names';
import { withPrinting } from './printing';
import { psql } from './psql';
import { ScriptWriter } from './script-writer';
import { sqlplus } from './sqlplus';

interface ExportOptions {
  seed: number;
  hints: boolean;
  /** Solutions of tasks, and explanations, which give the predictions away. */
  solutions: boolean;
}

/** `runner` runs the lesson's queries, to learn which of them return more rows than a terminal can show. */
export async function exportLesson(
  lesson: Lesson,
  options: ExportOptions,
  runner: Runner,
): Promise<{ name: string; text: string }> {
  const dialect = lesson.engine === 'oracle' ? sqlplus : psql;
  const name = `${lesson.id.replace('/', '-')}.sql`;
  // The secret stays out of it: a real database has the bugs that it has.
  const variation: Variation = { seed: options.seed, secret: [] };
  const choosing = (step: Step): string[] =>
    lesson.engine === 'greenplum' ? [`SET ${OPTIMIZER_SETTINGS[optimizerOf(lesson, step)]};`] : [];
  const setupOf = (step: Step): string[] => [...choosing(step), ...startState(lesson, step, variation).setup];
  const scripts = lesson.steps.flatMap((step) => [
    ...setupOf(step),
    ...starterScripts(step),
    ...solutionsOf(step, options).flatMap(({ sql }) => sql),
  ]);
  const statements = [...new Set(scripts)]
    .flatMap((script) => dialect.split(withSeed(script, variation)))
    .map(({ text }) => parse(text, lesson.engine));
  const exported = statements.filter((statement) => !dialect.objection(statement));
  const targets = new Set(exported.flatMap(targetsOf).map(({ value }) => value.toLowerCase()));
  const own = new Set([...targets].map((target) => tableOf(target, targets)));
  const writer = new ScriptWriter(dialect, own);

  const stepParts = async (step: Step, at: number): Promise<string[]> => {
    const { title, body, question, options: choices, conditions, hints } = step.prose;
    const explanation = explanationOf(lesson, step, {}).text;
    const experiment = async (label: string, sql: string[]): Promise<string[]> => {
      const printed = await withPrinting(new Trial(runner, lesson, step, variation), dialect, sql);
      const written = (heading: string, scripts: string[]): string[] => [
        ...writer.startFrom(setupOf(step)),
        heading,
        ...scripts.map((script) => writer.write(script)),
      ];
      if (step.optimizers !== 'differ') return written(label, printed);
      const other = withOtherOptimizer(lesson, step);
      const under = (each: Step): string =>
        inLanguage('en', () => `${label} under ${OPTIMIZER_PHRASES[optimizerOf(lesson, each)]}`);
      return [...written(under(step), printed), ...written(under(other), [...choosing(other), ...printed])];
    };
    const asked = [question, ...[...choices, ...conditions].map(({ text }) => `  - ${text}`)].join('\n');
    const solutions = solutionsOf(step, options);
    // Not the step's id, which may hint at the answer.
    const announced = dialect.announce(`Step ${at + 1}: ${isTask(step.question) ? 'task' : 'experiment'}`);
    const parts = [
      heading(t('Step {number}. {title}', { number: at + 1, title })),
      body && prose(body),
      ...labOnly(lesson, step, options).map(comment),
      question &&
        prose(
          t(solutions.length > 0 || step.question?.type === 'sql' ? 'Task: {text}' : 'Question: {text}', {
            text: asked,
          }),
        ),
      ...(step.sql ? await experiment(announced, starterScripts(step)) : []),
      ...(options.hints ? hints.map((hint) => prose(t('Hint: {text}', { text: hint }))) : []),
    ];
    for (const { label, sql } of solutions) parts.push(...(await experiment(`${announced} ${label}`, sql)));
    return [
      ...parts,
      options.solutions && explanation ? prose(t('What the lab shows: {text}', { text: explanation })) : '',
    ];
  };

  const parts = [
    heading(`${lesson.title}\n${t('A lesson from Segment Lab: {id}', { id: lesson.id })}`),
    lesson.language === language()
      ? ''
      : comment(t('This lesson has no English translation, so its text is the original.')),
    prose(lesson.summary),
    comment(dialect.howToRun(name)),
    comment(t('how to read', { prefix: PREFIX, figure: '<name>' })),
    lesson.engine === 'greenplum'
      ? comment(t('The lab runs this lesson on {segments} segments.', { segments: lesson.segments }))
      : '',
    dialect.opening(own.size > 0 ? [...own].map(prefixed) : [PREFIX]),
  ];
  for (const [at, step] of lesson.steps.entries()) parts.push(...(await stepParts(step, at)));
  parts.push(heading(t('Cleaning up')), writer.cleanUp());
  return { name, text: `${parts.filter(Boolean).join('\n\n')}\n` };
}

/** A case starts with its whole workload, of which the editor may hold only a part. */
function starterScripts({ sql = '', question }: Step): string[] {
  return isCase(question) ? [question.query ?? [], question.afterwards ?? []].flat() : [sql];
}

/** A task with causes has one for each: the cause is brought about, found and cured. */
function solutionsOf(step: Step, { solutions }: ExportOptions): { label: string; sql: string[] }[] {
  const { question } = step;
  if (!solutions || !isTask(question)) return [];
  const afterwards = question.type === 'sql' && question.afterwards ? [question.afterwards] : [];
  const causes = Object.entries(causesOf(step)).map(([id, { before, cure }]) => ({
    label: `solved for the cause ${id}`,
    sql: [before, question.solution, cure, ...afterwards],
  }));
  return causes.length > 0 ? causes : [{ label: 'solved', sql: [question.solution, ...afterwards] }];
}

/** What the step asks of the lab that no script can ask of a real database. */
function labOnly(lesson: Lesson, step: Step, { solutions }: ExportOptions): string[] {
  const bugs =
    step.sql && lesson.engine === 'oracle'
      ? (step.bugs ?? (lesson.bugs === 'secret' ? 'secret' : undefined))
      : undefined;
  const notes = [
    step.segments &&
      t('Lab only: this step runs on {segments} segments. Your cluster keeps its own number.', {
        segments: step.segments,
      }),
    bugs === 'secret' && t('Lab only: the bugs are switched in secret. Here the experiment tests your own database.'),
    Object.keys(causesOf(step)).length > 0 && t('secret cause'),
    Array.isArray(bugs) && t('bugs of a step', { count: bugs.length, bugs: listed(bugs) }),
    step.optimizers === 'differ' &&
      t('The two optimizers plan this step differently, so it runs under each. A cluster picks GPORCA by default.'),
    // The error may be the answer to the prediction.
    (solutions || !step.question) &&
      step.errors.length > 0 &&
      t('This step means to cause an error: {errors}.', { errors: step.errors.join(', ') }),
  ];
  return notes.filter((note) => typeof note === 'string');
}
