// The lines under a node that decide which rows it gives.
import type { Detail, PlanNode } from './trace';

/** A source that does not say what a line is for names it as PostgreSQL does. */
function useOf({ name, use }: Detail): Detail['use'] {
  if (use) return use;
  if (name === 'Filter') return 'filter';
  return /^(?!rows removed).*(cond|key|filter)$/i.test(name) ? 'match' : undefined;
}

export const filtersRows = ({ details }: PlanNode): boolean => details.some((detail) => useOf(detail) === 'filter');

/** A node's first key or condition. */
export const conditionOf = ({ details }: PlanNode): string | undefined => details.find(useOf)?.value;
