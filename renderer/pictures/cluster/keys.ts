// Finds the columns that a plan node names as its keys. Anything but plain columns gives no key.
import type { PlanNode } from '../../../engine/trace/trace';

const plain = (expression: string): string => expression.replace(/::\w+|[()]/g, '');

/** The position of `o.id` among columns that are called `o.id` or just `id`; -1 if it is not there. */
export function columnIndex(columns: string[], expression: string): number {
  const name = plain(expression);
  return columns.indexOf(columns.includes(name) ? name : name.slice(name.lastIndexOf('.') + 1));
}

/** Each equality of a join's condition, as the first input's side and the second's. */
export function equalities(join: PlanNode): [string, string][] {
  const condition = plain(join.details.find(({ name }) => name.endsWith('Cond'))?.value ?? '');
  return [...condition.matchAll(/([\w.]+) = ([\w.]+)/g)].map(([, left = '', right = '']) => [left, right]);
}
