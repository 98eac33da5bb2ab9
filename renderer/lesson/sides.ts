import type { Side } from '../../lessons/grading/score';
import { t } from './feedback-messages';

export const sideName = (side: Side): string => ({ before: t('Before'), answer: t('Yours'), par: t('Par') })[side];
