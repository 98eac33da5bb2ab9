// What the feedback says of an outcome. Where that differs from the step's dot, it says why.
import type { Outcome } from '../../electron/host/step-view';
import { sentences } from '../../engine/trace/wording/lists';
import { decimal } from '../../engine/trace/wording/numbers';
import { t } from './feedback-messages';
import { statusName } from './status';

export interface Verdict {
  tone: '' | 'good' | 'warn';
  title: string;
  text: string;
}

export function bugVerdict(present: boolean): string {
  return present ? t('The bug is there.') : t('The bug is not there.');
}

/** `changed` says that the mark is for another edition of the question. */
export function verdictOn(outcome: Outcome, isTask: boolean, changed: boolean): Verdict | undefined {
  const { correct, observed, keptMark, solution, standing } = outcome;
  const figure = observed?.type === 'number' ? t('It gave {value}.', { value: decimal(observed.value) }) : '';
  if (solution) return { tone: '', title: t('Solution shown and run.'), text: '' };
  if (correct === undefined) return figure ? { tone: '', title: t('The run has finished.'), text: figure } : undefined;

  const wasRight = keptMark === 'solved' || keptMark === 'hinted';
  const stays = (why: string): string =>
    t('{why}, so this step stays marked “{mark}”.', { why, mark: statusName(keptMark ?? 'new') });
  const shownFirst = keptMark === 'revealed' && t('The answer was shown first');
  if (isTask) {
    if (correct && keptMark && !wasRight) {
      return { tone: '', title: t('Solved this time.'), text: stays(shownFirst || t('Your first answer counts')) };
    }
    const text = { better: t('Better than par.'), par: t('At par.'), above: '' }[standing ?? 'above'];
    if (correct) return { tone: 'good', title: t('Solved.'), text };
    if (!wasRight) return { tone: 'warn', title: t('Not yet.'), text: t('Here is what the run showed.') };
    if (changed) return { tone: 'warn', title: t('This SQL does not solve the task as it now stands.'), text: '' };
    return { tone: 'warn', title: t('Not this time.'), text: stays(t('You solved it before')) };
  }
  if (keptMark && (correct ? !wasRight : keptMark !== 'missed')) {
    const title = correct ? t('The run agrees with you this time.') : t('The run says otherwise this time.');
    return { tone: '', title, text: sentences(figure, stays(shownFirst || t('Only your first prediction counts'))) };
  }
  return correct
    ? { tone: 'good', title: t('The run agrees with you.'), text: figure }
    : { tone: 'warn', title: t('The run says otherwise.'), text: figure || t('That costs nothing.') };
}
