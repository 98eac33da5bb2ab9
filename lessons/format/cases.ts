// What all cases have in common: their measures, their starter, and the answer that nothing is wrong.
import type { EngineName } from '../../engine/trace/trace';
import type { Labelled, StepProse } from './model';
import type { Case, Question } from './schema';
import { t } from './task-messages';

export type MeasureId = 'moved' | 'read' | 'busiest' | 'gets';

export const MEASURES_OF: Record<EngineName, MeasureId[]> = {
  greenplum: ['moved', 'read', 'busiest'],
  oracle: ['gets'],
};

/** Every case offers it, so that the offer tells nothing. An answer names it as it would name a cause. */
export const NOTHING_WRONG: Labelled = {
  id: 'none',
  get text() {
    return t('Nothing is wrong: leave the workload as it is.');
  },
};

export function isCase(question: Question | undefined): question is Case {
  return question?.type === 'sql' && question.form === 'case';
}

/** The same in every case, unless its author asks otherwise. */
export function caseProse(prose: StepProse): StepProse {
  const question = prose.question || t('Get the same rows for less work, or say that nothing is wrong.');
  return { ...prose, question, options: [{ ...NOTHING_WRONG }] };
}

/** Where every statement is fixed, the editor still has them, to experiment with. */
export function starterOf({ query, afterwards = '' }: Case): string {
  return query ?? `-- Put your changes here. Below is a copy of the workload, to try them on.\n\n${afterwards}`;
}

/** The figures that every case's explanation may use. */
export function caseFigureNames(engine: EngineName): string[] {
  return MEASURES_OF[engine].flatMap((id) => [`before_${id}`, `par_${id}`]);
}
