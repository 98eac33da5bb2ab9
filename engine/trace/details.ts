// The lines under a node that decide which rows it gives.
import type { PlanNode } from './trace';

export const filtersRows = ({ details }: PlanNode): boolean => details.some(({ use }) => use === 'filter');

/** A node's first key or condition. */
export const conditionOf = ({ details }: PlanNode): string | undefined => details.find(({ use }) => use)?.value;
