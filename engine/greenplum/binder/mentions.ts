import type { Mentions } from '../../core/account';
import type { Catalog } from '../catalog/catalog';
import type { Analysis } from './bind';
import { nodesIn, type TreeNode } from './node-tree';
import { functionOf, isSegmentId } from './traits';

/** PostgreSQL also turns a cast into a function. These are the formats of `f(x)` and of `extract(... FROM x)`. */
const CALL_FORMATS = [0, 3];

function isCall(node: TreeNode): boolean {
  return node.tag === 'FUNCEXPR'
    ? CALL_FORMATS.includes(node.number('funcformat'))
    : /^(AGGREF|WINDOWFUNC)$/.test(node.tag);
}

export function noteMentions({ trees, relations }: Analysis, catalog: Catalog, { calls, reads }: Mentions): void {
  for (const node of nodesIn(trees))
    if (isCall(node) && !isSegmentId(node, catalog)) calls.add(functionOf(node, catalog).name);
  for (const { name } of relations) reads.add(name);
}
