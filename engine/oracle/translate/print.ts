import { typeName } from '../datatypes';
import type { Expression } from '../sql/query-syntax';

/** An expression as a plan's Predicate Information prints it. */
export function print(node: Expression): string {
  const list = (items: Expression[], separator = ','): string => items.map(print).join(separator);
  const tight = (part: Expression): string => (part.kind === 'operator' ? `(${print(part)})` : print(part));
  switch (node.kind) {
    case 'number':
      return node.text;
    case 'string':
      return `'${node.text.replaceAll("'", "''")}'`;
    case 'date':
      return `DATE'${node.text}'`;
    case 'null':
      return 'NULL';
    case 'pseudocolumn':
      return node.name;
    case 'reference':
      return (
        node.parts.map((part) => (part.startsWith(':') ? part : `"${part}"`)).join('.') + (node.outer ? '(+)' : '')
      );
    case 'call':
      return node.args.length || node.star ? `${node.name}(${node.star ? '*' : list(node.args)})` : node.name;
    case 'operator':
      return `${/[*/]/.test(node.operator) ? tight(node.left) : print(node.left)}${node.operator}${tight(node.right)}`;
    case 'compare':
      return `${print(node.left)}${node.operator}${node.quantifier ? `${node.quantifier} ` : ''}${print(node.right)}`;
    case 'negate':
      return `(-${tight(node.operand)})`;
    case 'not':
      return node.operand.kind === 'is-null'
        ? `${print(node.operand.operand)} IS NOT NULL`
        : `NOT (${print(node.operand)})`;
    case 'is-null':
      return `${print(node.operand)} IS NULL`;
    case 'cast':
      return `CAST(${print(node.operand)} AS ${typeName(node.type)})`;
    case 'like':
      return `${print(node.operand)} LIKE ${print(node.pattern)}${node.escape ? ` ESCAPE ${print(node.escape)}` : ''}`;
    case 'subquery':
      return '(SELECT ...)';
    case 'exists':
      return 'EXISTS (SELECT ...)';
    case 'list':
      return `(${list(node.items)})`;
    case 'and':
      return list(node.items, ' AND ');
    case 'or':
      return `(${list(node.items, ' OR ')})`;
    case 'case': {
      const branches = node.branches.map(({ when, then }) => `WHEN ${print(when)} THEN ${print(then)}`);
      return [
        'CASE',
        node.operand && print(node.operand),
        ...branches,
        node.otherwise && `ELSE ${print(node.otherwise)}`,
        'END',
      ]
        .filter(Boolean)
        .join(' ');
    }
  }
}
