import type { StepStatus } from '../../lessons/grading/record';
import { t } from './messages';

export const statusName = (status: StepStatus): string =>
  ({
    new: t('not started'),
    tried: t('tried'),
    seen: t('done'),
    missed: t('predicted otherwise'),
    revealed: t('answer shown'),
    hinted: t('solved with a hint'),
    solved: t('solved'),
  })[status];
