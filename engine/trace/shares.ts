// GPORCA computes a result with several readers once, in the first input of a Sequence. The planner repeats the work.
import type { PlanNode } from './trace';
import { inputs, planNodes, tablesBelow } from './tree';

const isShared = ({ scan }: PlanNode): boolean => scan?.method === 'cte';

export const storesShare = (node: PlanNode): boolean => isShared(node) && inputs(node).length > 0;

export const readsShare = (node: PlanNode): boolean => isShared(node) && inputs(node).length === 0;

/** A node does not say which result it reads, so that is known only in a plan that stores just one. */
export function onlyShare(root: PlanNode): PlanNode | undefined {
  const [share, other] = planNodes(root).filter(storesShare);
  return other ? undefined : share;
}

/** The tables that a node's rows come from, each once, also through a shared result. */
export function sourceTables(node: PlanNode, root: PlanNode): string[] {
  const share = planNodes(node).some(readsShare) && onlyShare(root);
  return [...new Set([...tablesBelow(node), ...(share ? tablesBelow(share) : [])])].sort();
}
