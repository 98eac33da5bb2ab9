import { Undistributable } from '../binder/query';
import type { Expr } from '../executor/expression';

/** The number in a LIMIT or OFFSET. */
export function boundOf(bound: Expr | undefined): number | undefined {
  if (bound?.kind !== 'constant' || typeof bound.value !== 'string') return undefined;
  if (!/^\d{1,15}$/.test(bound.value)) throw new Undistributable('limit-value');
  return Number(bound.value);
}
