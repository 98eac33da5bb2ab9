import { LabRefusal } from '../../core/errors';
import type { Hint } from '../sql/hints';

export function cannotApply(hint: Hint, why: string): LabRefusal {
  return new LabRefusal(`the hint ${hint.text} cannot apply: ${why}`, hint.position);
}
