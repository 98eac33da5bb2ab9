// GPORCA computes a result with several readers once, in the first input of a Sequence. The planner repeats the work.
import type { PlanNode } from './trace';
import { inputs, planNodes, tablesBelow } from './tree';

const isShared = ({ share }: PlanNode): boolean => share !== undefined;

export const storesShare = (node: PlanNode): boolean => isShared(node) && inputs(node).length > 0;

export const readsShare = (node: PlanNode): boolean => isShared(node) && inputs(node).length === 0;

/** The node that stores what `reader` reads. */
export function storeOf(reader: PlanNode, root: PlanNode): PlanNode | undefined {
  return planNodes(root).find((node) => storesShare(node) && node.share === reader.share);
}

/** The tables that a node's rows come from, each once, also through a shared result. */
export function sourceTables(node: PlanNode, root: PlanNode): string[] {
  const stores = planNodes(node).flatMap((each) => (readsShare(each) && storeOf(each, root)) || []);
  return [...new Set([...tablesBelow(node), ...stores.flatMap((store) => sourceTables(store, root))])].sort();
}
