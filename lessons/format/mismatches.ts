// What the schema cannot check: where a lesson's parts do not fit together, or its course's format.
import type { EngineName } from '../../engine/trace/trace';
import { caseFigureNames, isCase } from './cases';
import { isDemand } from './demands';
import { FIGURE } from './figures';
import { t } from './messages';
import type { StepProse } from './model';
import type { CourseManifest, LessonLogic, StepLogic } from './schema';

export function needsFormat(key: string, format: number): string {
  return t('`{key}` needs `format: {format}` in course.yaml', { key, format });
}

export function misplacedOptimizers(
  { engine, format }: CourseManifest,
  { optimizer, steps }: LessonLogic,
): { path: (string | number)[]; cause: string }[] {
  const named = steps.flatMap((step, at) => (step.optimizer ? [['steps', at, 'optimizer']] : []));
  const path = optimizer ? ['optimizer'] : named[0];
  if (path && engine !== 'greenplum') return [{ path, cause: t('only a Greenplum lesson has an `optimizer`') }];
  // An earlier release then refuses the course by its format, and not by a key that it does not know.
  if (path && format < 3) return [{ path, cause: needsFormat('optimizer', 3) }];
  return steps.flatMap((step, at) =>
    step.optimizers && !((step.sql ?? isCase(step.question)) && (step.optimizer ?? optimizer))
      ? {
          path: ['steps', at, 'optimizers'],
          cause: t('`optimizers` needs `sql`, and an `optimizer` in the step or its lesson'),
        }
      : [],
  );
}

export function caseFaults(step: StepLogic, prose: StepProse, format: number, hasUnseen: boolean): string[] {
  return [
    format < 4 && t('a case needs `format: 4` in course.yaml'),
    step.sql !== undefined && t('a case has a `query` in the place of `sql`'),
    prose.options.length > 0 && t('a case takes no "### Options"'),
    !hasUnseen && t('a case needs `unseen` data'),
  ].filter((cause) => typeof cause === 'string');
}

/** Where a step's prose and its logic do not fit together. */
export function mismatches(step: StepLogic, prose: StepProse, engine: EngineName): string[] {
  const { question } = step;
  const causes: string[] = [];
  const figuresIn = (text: string): string[] => [...text.matchAll(FIGURE)].map(([, name]) => name ?? '');
  if (question && !prose.question) causes.push(t('the step needs a "### Question"'));
  if (!question && prose.question) causes.push(t('the step has no question in lesson.yaml'));
  if (step.sql === undefined && (question ?? prose.explanation)) causes.push(t('the step needs `sql` in lesson.yaml'));
  if (question?.type === 'sql' && question.form === 'query' && Object.keys(question.mayChange ?? {}).length > 0)
    causes.push(t('`mayChange` needs `form: script`'));
  if (question?.type === 'choice' && prose.options.length < 2)
    causes.push(t('a choice needs two or more "### Options"'));
  if (question?.type === 'sql' && question.causes) {
    const ids = Object.keys(question.causes);
    if (question.form !== 'script' || ids.length < 2) causes.push(t('`causes` needs `form: script`, and two or more'));
    if (
      ids.toSorted().join() !==
      prose.options
        .map(({ id }) => id)
        .sort()
        .join()
    )
      causes.push(t('"### Options" must list the same ids as `causes`: {ids}', { ids: ids.join(', ') }));
  }
  const wanted = question && 'conditions' in question ? Object.keys(question.conditions) : [];
  const given = prose.conditions.filter((item) => !isDemand(item)).map(({ id }) => id);
  if (wanted.toSorted().join() !== given.toSorted().join()) {
    causes.push(
      t('"### Conditions" must list the same ids as lesson.yaml: {ids}', { ids: wanted.join(', ') || t('none') }),
    );
  }
  const figures = [...Object.keys(step.figures), ...(isCase(question) ? caseFigureNames(engine) : [])];
  for (const name of figuresIn(prose.explanation)) {
    if (!figures.includes(name)) causes.push(t("{figure} is not among the step's figures", { figure: `{{${name}}}` }));
  }
  const early = [
    prose.body,
    prose.question,
    ...prose.hints,
    ...[...prose.options, ...prose.conditions].map((item) => item.text),
  ];
  for (const name of early.flatMap(figuresIn)) {
    causes.push(t('{figure} is known only after the run, so it belongs in the Explanation', { figure: `{{${name}}}` }));
  }
  return causes;
}
