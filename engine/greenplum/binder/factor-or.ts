// `(A AND B) OR (A AND C)` is `A AND (B OR C)`, in which an optimizer can see that A joins two tables. See prepqual.c.
import { printTree, type TreeNode } from './node-tree';

type Connective = 'and' | 'or';

export function factorOr(node: TreeNode): TreeNode {
  const connective = node.tag === 'BOOLEXPR' ? node.text('boolop') : undefined;
  if (connective !== 'and' && connective !== 'or') return node;
  const args = node.list('args').flatMap((arg) => operands(factorOr(arg), connective));
  const joined = (by: Connective, parts: TreeNode[]): TreeNode =>
    parts.length === 1 ? (parts[0] as TreeNode) : node.with('boolop', by).with('args', parts);
  if (connective === 'and') return joined('and', args);

  const arms = args.map((arm) => new Map(operands(arm, 'and').map((part) => [printTree(part), part])));
  const common = new Map([...(arms[0] ?? [])].filter(([dump]) => arms.every((arm) => arm.has(dump))));
  if (common.size === 0) return joined('or', args);
  const rests = arms.map((arm) => [...arm].flatMap(([dump, part]) => (common.has(dump) ? [] : [part])));
  // An arm with nothing left is true whenever the common part is.
  if (rests.some((rest) => rest.length === 0)) return joined('and', [...common.values()]);
  const choices = rests.flatMap((rest) => operands(joined('and', rest), 'or'));
  return joined('and', [...common.values(), joined('or', choices)]);
}

function operands(node: TreeNode, connective: Connective): TreeNode[] {
  return node.tag === 'BOOLEXPR' && node.text('boolop') === connective ? node.list('args') : [node];
}
