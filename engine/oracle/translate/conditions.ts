// Translates expressions that are true, false or unknown.
import { ora } from '../errors';
import type { Predicate } from '../plan/operations';
import type { Comparison, Expression } from '../sql/query-syntax';
import type { Arguments } from './arguments';
import { comparable, toText, type Operand } from './conversions';
import { regexpFlags } from './string-functions';
import { print } from './print';
import { translateSubquery } from './query';
import type { Scope } from './scope';
import type { Value } from './translation';
import { translateArguments, translateValue } from './values';

export function translateCondition(node: Expression, scope: Scope): string {
  const text = (part: Expression): string => toText(scope.translation, translateValue(part, scope), part.at).sql;
  switch (node.kind) {
    case 'and':
    case 'or':
      return `(${node.items.map((item) => translateCondition(item, scope)).join(` ${node.kind.toUpperCase()} `)})`;
    case 'not':
      return `(NOT ${translateCondition(node.operand, scope)})`;
    case 'is-null':
      return `(${translateValue(node.operand, scope).sql} IS NULL)`;
    case 'like':
      return `(${text(node.operand)} LIKE ${text(node.pattern)} ESCAPE ${node.escape ? text(node.escape) : "''"})`;
    case 'exists':
      return `EXISTS ${translateSubquery(node.query, scope).placeholder([])}`;
    case 'compare':
      return comparison(node, scope);
    default:
      if (node.kind !== 'call' || node.name !== 'REGEXP_LIKE') throw ora(920, node.at);
      return regexpLike(translateArguments(node, scope));
  }
}

function regexpLike(a: Arguments): string {
  if (a.all.length < 2) throw ora(938, a.call.at);
  return `regexp_like(${a.text(0)}, ${a.text(1)}, ${regexpFlags(a, 2)})`;
}

export function itemsOf(node: Expression): Expression[] {
  return node.kind === 'list' ? node.items : [node];
}

/** Pairs the values on the left with a subquery's columns, each pair of one type. */
export function pairUp(node: Comparison, columns: Value[], scope: Scope): [string, string][] {
  const left = itemsOf(node.left).map((item) => translateValue(item, scope));
  if (left.length !== columns.length) throw ora(left.length < columns.length ? 913 : 947, node.right.at);
  return left.map(
    (value, index) =>
      comparable(scope.translation, [value, { ...(columns[index] as Value), at: node.right.at }]) as [string, string],
  );
}

function comparison(node: Comparison, scope: Scope): string {
  const { operator, quantifier, left, right } = node;
  const isRow = left.kind === 'list';
  if (isRow && operator !== '=' && operator !== '<>') throw ora(920, node.at);
  if (right.kind === 'subquery' && (quantifier || isRow)) {
    const { columns, placeholder } = translateSubquery(right.query, scope);
    const pairs = pairUp(node, columns, scope);
    return `((${pairs.map(([value]) => value).join(', ')}) ${operator} ${quantifier ?? ''} ${placeholder(pairs.map(([, column]) => column))})`;
  }
  if (isRow) {
    const rows = itemsOf(right).every(({ kind }) => kind === 'list') ? itemsOf(right) : [right];
    const matches = rows.map((row): Expression => {
      if (itemsOf(row).length !== left.items.length) throw ora(920, row.at);
      const items = left.items.map((item, index): Expression => ({
        kind: 'compare',
        at: node.at,
        operator: '=',
        left: item,
        right: itemsOf(row)[index] ?? row,
      }));
      return { kind: 'and', at: row.at, items };
    });
    const any: Expression = { kind: 'or', at: node.at, items: matches };
    return translateCondition(operator === '=' ? any : { kind: 'not', at: node.at, operand: any }, scope);
  }
  const operands = [left, ...(quantifier ? itemsOf(right) : [right])].map((part): Operand =>
    translateValue(part, scope),
  );
  const [subject, ...others] = comparable(scope.translation, operands);
  return `(${subject} ${operator} ${quantifier ? `${quantifier} (ARRAY[${others.join(', ')}])` : others.join()})`;
}

/** One conjunct of a WHERE or ON clause. An equality keeps its sides apart, since it may become a join key. */
export function translatePredicate(node: Expression, scope: Scope): Predicate {
  const text = print(node);
  if (node.kind !== 'compare' || node.operator !== '=' || node.quantifier || node.left.kind === 'list') {
    return { sql: translateCondition(node, scope), text };
  }
  const [left = '', right = ''] = comparable(
    scope.translation,
    [node.left, node.right].map((side) => translateValue(side, scope)),
  );
  return equality({ sql: left, text: print(node.left) }, { sql: right, text: print(node.right) });
}

export function equality(...sides: NonNullable<Predicate['sides']>): Predicate {
  return { sql: `(${sides[0].sql} = ${sides[1].sql})`, text: `${sides[0].text}=${sides[1].text}`, sides };
}
