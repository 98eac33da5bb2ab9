// What a node of PostgreSQL's tree yields and promises.
import { BOOLEAN, INTEGER } from '../executor/expression';
import type { Catalog, Routine, Wanted } from '../catalog/catalog';
import { LAB_SCHEMA } from '../catalog/setup';
import type { TreeNode } from './node-tree';
import { Undistributable } from './query';

/** The kinds of range table entry. */
export const ENTRY = { table: 0, subquery: 1, join: 2, function: 3, values: 5, cte: 6, group: 9 };

const TYPE_FIELDS = [
  ...['vartype', 'consttype', 'paramtype', 'aggtype', 'wintype', 'funcresulttype', 'opresulttype', 'resulttype'],
  ...['casetype', 'coalescetype', 'minmaxtype', 'array_typeid', 'row_typeid', 'refrestype', 'typeId', 'typid'],
];
const FUNCTION_FIELDS = ['funcid', 'opfuncid', 'aggfnoid', 'winfnoid'];
const PREDICATES = ['BOOLEXPR', 'NULLTEST', 'BOOLEANTEST', 'SCALARARRAYOPEXPR', 'ROWCOMPAREEXPR', 'JSONISPREDICATE'];
const PASS_NULL_ON = ['CONST', 'FUNCEXPR', 'OPEXPR', 'RELABELTYPE', 'COERCEVIAIO', 'COLLATEEXPR'];
const [SCALAR_SUBLINK, ARRAY_SUBLINK] = [4, 6];
const ANY_ARRAY = 2277;

export function resultType(node: TreeNode): number {
  const field = node.tag === 'SQLVALUEFUNCTION' ? 'type' : TYPE_FIELDS.find((name) => node.fields.has(name));
  if (field) return node.number(field);
  if (PREDICATES.includes(node.tag)) return BOOLEAN.oid;
  if (node.tag === 'GROUPINGFUNC') return INTEGER.oid;
  if (node.tag === 'COLLATEEXPR') return resultType(node.node('arg'));
  if (node.optionalChild('returning')) return resultType(node.node('returning'));
  if (node.tag !== 'SUBLINK') throw new Undistributable('rare-expression');
  if (node.number('subLinkType') === ARRAY_SUBLINK) return ANY_ARRAY;
  const [first] = node.node('subselect').list('targetList');
  return node.number('subLinkType') === SCALAR_SUBLINK && first ? resultType(first.node('expr')) : BOOLEAN.oid;
}

/** Everything that binding these nodes will look up. */
export function objectsIn(nodes: TreeNode[]): Required<Wanted> {
  const oids = (fields: string[]): number[] => {
    const found = new Set<number>();
    for (const node of nodes) for (const name of fields) found.add(node.optionalNumber(name) ?? 0);
    return [...found].filter((oid) => oid > 0);
  };
  const setTypes = nodes.flatMap((node) => (node.tag === 'SETOPERATIONSTMT' ? node.numbers('colTypes') : []));
  return {
    types: [BOOLEAN.oid, INTEGER.oid, ANY_ARRAY, ...setTypes, ...oids([...TYPE_FIELDS, 'type'])],
    routines: oids(FUNCTION_FIELDS),
    operators: oids(['opno', 'sortop']),
    tables: oids(['relid']),
  };
}

/** The OID of the table or view that a node of the range table reads; 0 for any other node. */
export function relationOf(node: TreeNode): number {
  const stored = node.tag === 'RANGETBLENTRY' && [ENTRY.table, ENTRY.subquery].includes(node.number('rtekind'));
  return stored ? node.number('relid') : 0;
}

export function functionOf(node: TreeNode, catalog: Catalog): Routine {
  return catalog.routines.at(node.number(FUNCTION_FIELDS.find((name) => node.fields.has(name)) ?? ''));
}

export function isSegmentId(node: TreeNode, catalog: Catalog): boolean {
  const routine = node.tag === 'FUNCEXPR' ? functionOf(node, catalog) : undefined;
  return routine?.name === 'gp_segment_id' && routine.schema === LAB_SCHEMA;
}

export interface Traits {
  strict: boolean;
  stable: boolean;
  volatile: boolean;
  returnsSet: boolean;
  cost: number;
}

/** The traits of an expression that consists of these nodes. */
export function traitsOf(nodes: TreeNode[], catalog: Catalog): Traits {
  const has = (...tags: string[]): boolean => nodes.some(({ tag }) => tags.includes(tag));
  const routines = nodes
    .filter((node) => FUNCTION_FIELDS.some((name) => node.optionalNumber(name)) && !isSegmentId(node, catalog))
    .map((node) => functionOf(node, catalog));
  return {
    strict: nodes.every(({ tag }) => PASS_NULL_ON.includes(tag)) && routines.every(({ strict }) => strict),
    stable: has('SQLVALUEFUNCTION', 'COERCEVIAIO') || routines.some(({ volatility }) => volatility === 's'),
    volatile: has('NEXTVALUEEXPR') || routines.some(({ volatility }) => volatility === 'v'),
    returnsSet: nodes.some((node) =>
      node.tag === 'FUNCEXPR' ? node.flag('funcretset') : node.tag === 'OPEXPR' && node.flag('opretset'),
    ),
    cost: routines.length + 2 * nodes.filter(({ tag }) => tag === 'COERCEVIAIO').length,
  };
}
