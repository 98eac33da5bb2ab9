// A lesson as one commented script for real psql or SQL*Plus.
import type { Lesson, Step } from '../format/model';
import { startState, withSeed, type Variation } from '../grading/state';
import { comment, heading, prose } from './comments';
import { parse, PREFIX, prefixed, targetsOf } from './names';
import { psql } from './psql';
import { ScriptWriter } from './script-writer';
import { sqlplus } from './sqlplus';

interface ExportOptions {
  seed: number;
  hints: boolean;
  /** Solutions of tasks, and explanations, which give the predictions away. */
  solutions: boolean;
}

export function exportLesson(lesson: Lesson, options: ExportOptions): { name: string; text: string } {
  const dialect = lesson.engine === 'oracle' ? sqlplus : psql;
  const name = `${lesson.id.replace('/', '-')}.sql`;
  // The secret stays out of it: a real database has the bugs that it has.
  const variation: Variation = { seed: options.seed, secret: [] };
  const setupOf = (step: Step): string[] => startState(lesson, step, variation).setup;
  const scripts = lesson.steps.flatMap((step) => [...setupOf(step), step.sql ?? '', ...solutionOf(step, options)]);
  const statements = [...new Set(scripts)]
    .flatMap((script) => dialect.split(withSeed(script, variation)))
    .map(({ text }) => parse(text));
  const exported = statements.filter((statement) => !dialect.objection(statement));
  const own = new Set(exported.flatMap(targetsOf).map(({ value }) => value.toLowerCase()));
  const writer = new ScriptWriter(dialect, own);

  const stepParts = (step: Step, at: number): string[] => {
    const { title, body, question, options: choices, conditions, hints, explanation } = step.prose;
    const experiment = (label: string, sql: string[]): string[] => [
      ...writer.startFrom(setupOf(step)),
      label,
      ...sql.map((script) => writer.write(withSeed(script, variation))),
    ];
    const asked = [question, ...[...choices, ...conditions].map(({ text }) => `  - ${text}`)].join('\n');
    const solution = solutionOf(step, options);
    const announced = dialect.announce(`Step ${at + 1}: ${step.id}`);
    return [
      heading(`Step ${at + 1}. ${title}`),
      body && prose(body),
      ...labOnly(lesson, step).map(comment),
      question && prose(`${solution.length > 0 || step.question?.type === 'sql' ? 'Task' : 'Question'}: ${asked}`),
      ...(step.sql ? experiment(announced, [step.sql]) : []),
      ...(options.hints ? hints.map((hint) => prose(`Hint: ${hint}`)) : []),
      ...(solution.length > 0 ? experiment(`${announced} solved`, solution) : []),
      options.solutions && explanation ? prose(`What the lab shows: ${explanation}`) : '',
    ];
  };

  const parts = [
    heading(`${lesson.title}\nA lesson from Segment Lab: ${lesson.id}`),
    prose(lesson.summary),
    comment(dialect.howToRun(name)),
    comment(
      `Its tables are named ${PREFIX}..., and it drops them at the end. If it is interrupted, drop those listed below. ` +
        'The text calls them by their short names, and <name> in it stands for a figure that your run gives. ' +
        'Where the text speaks of pictures or buttons, it means those of the lab.',
    ),
    lesson.engine === 'greenplum' ? comment(`The lab runs this lesson on ${lesson.segments} segments.`) : '',
    dialect.opening(own.size > 0 ? [...own].map(prefixed) : [PREFIX]),
    ...lesson.steps.flatMap(stepParts),
    heading('Cleaning up'),
    writer.cleanUp(),
  ];
  return { name, text: `${parts.filter(Boolean).join('\n\n')}\n` };
}

function solutionOf({ question }: Step, { solutions }: ExportOptions): string[] {
  if (!solutions || (question?.type !== 'sql' && question?.type !== 'verdict')) return [];
  return question.type === 'sql' && question.afterwards
    ? [question.solution, question.afterwards]
    : [question.solution];
}

/** What the step asks of the lab that no script can ask of a real database. */
function labOnly(lesson: Lesson, step: Step): string[] {
  const bugs =
    step.sql && lesson.engine === 'oracle'
      ? (step.bugs ?? (lesson.bugs === 'secret' ? 'secret' : undefined))
      : undefined;
  const notes = [
    step.segments && `Lab only: this step runs on ${step.segments} segments. Your cluster keeps its own number.`,
    bugs === 'secret' && 'Lab only: the bugs are switched in secret. Here the experiment tests your own database.',
    Array.isArray(bugs) &&
      `Lab only: this step runs with ${bugs.length > 0 ? `bug ${bugs.join(' and ')}` : 'no bug'} switched on. Your database keeps the bugs that it has.`,
    step.errors.length > 0 && `This step means to cause an error: ${step.errors.join(', ')}.`,
  ];
  return notes.filter((note) => typeof note === 'string');
}
