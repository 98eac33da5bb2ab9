// GPORCA computes a result with several readers once, in the first input of a Sequence. The planner repeats the work.
import type { PlanNode } from './trace';
import { inputs, planNodes, tablesBelow } from './tree';

const isShared = ({ scan }: PlanNode): boolean => scan?.method === 'cte';

export const storesShare = (node: PlanNode): boolean => isShared(node) && inputs(node).length > 0;

export const readsShare = (node: PlanNode): boolean => isShared(node) && inputs(node).length === 0;

/**
 * The tables that a node's rows come from, each once, also through a shared result. A node does not say which of
 * several such results it reads, so the tables behind those are left out.
 */
export function sourceTables(node: PlanNode, root: PlanNode): string[] {
  const [share, other] = planNodes(node).some(readsShare) ? planNodes(root).filter(storesShare) : [];
  return [...new Set([...tablesBelow(node), ...(share && !other ? tablesBelow(share) : [])])].sort();
}
