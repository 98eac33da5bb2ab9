// Turns PostgreSQL's expression nodes into `Expr`. Only what the planner reasons about is opened up; for all the rest
// PostgreSQL writes the SQL back, with a hole for each column.
import { BOOLEAN, call, columnsOf, computed, INTEGER, newColumn } from '../executor/expression';
import type { Call, Column, Constant, Expr, ValueType } from '../executor/expression';
import { FIRST_USER_OID } from '../catalog/tables';
import { nodesIn, printTree, type TreeNode } from './node-tree';
import {
  NoSegmentId,
  SEGMENT_ID,
  Undistributable,
  WHOLE_ROW,
  type Aggregate,
  type Source,
  type Sublink,
} from './query';
import { columnOf, type Scope } from './scope';
import { ENTRY, functionOf, isSegmentId, resultType, traitsOf } from './traits';

const SYSTEM_COLUMNS = ['', 'ctid', 'xmin', 'cmin', 'xmax', 'cmax', 'tableoid'];
const SUBLINK_KINDS: Record<number, Sublink['kind']> = { 0: 'exists', 1: 'all', 2: 'any', 4: 'scalar', 6: 'array' };
const SUBLINK_PARAMETER = 2;
const HOLES = new Set(['VAR', 'PARAM', 'AGGREF', 'GROUPINGFUNC', 'WINDOWFUNC', 'SUBLINK']);
const CAST_FORMATS = ['funcformat', 'relabelformat', 'coerceformat', 'coercionformat', 'convertformat'];
export const [EXPLICIT_CAST, IMPLICIT_CAST] = ['1', '2'];

export function bindExpression(node: TreeNode, scope: Scope): Expr {
  const { catalog } = scope.binding;
  const type = catalog.types.at(resultType(node));
  const bindAll = (nodes: TreeNode[]): Expr[] => nodes.map((arg) => bindExpression(arg, scope));
  if (isSegmentId(node, catalog)) return bindSegmentId(node, scope);
  switch (node.tag) {
    case 'VAR':
      return bindVariable(node, scope.up(node.number('varlevelsup')), type);
    case 'PARAM':
      if (node.number('paramkind') !== SUBLINK_PARAMETER) throw new Undistributable('parameter');
      return scope.compared[node.number('paramid') - 1] as Column;
    case 'AGGREF':
    case 'GROUPINGFUNC':
      if (node.number('agglevelsup') > 0) throw new Undistributable('outer-aggregate');
      return node.tag === 'AGGREF' ? bindAggregate(node, scope, type) : bindGroupingMarker(node, scope);
    case 'WINDOWFUNC':
      return bindWindowFunction(node, scope, type);
    case 'SUBLINK':
      return bindSublink(node, scope, type);
    default:
  }
  const parts = nodesIn(node);
  const traits = traitsOf(parts, catalog);
  if (!parts.some(({ tag }) => HOLES.has(tag)) && !traits.volatile && !traits.returnsSet) {
    const constant: Constant = { kind: 'constant', sql: '', type, stable: traits.stable };
    scope.binding.unwritten.push({ expr: constant, dump: printTree(showingCast(node)) });
    return constant;
  }

  if (node.tag === 'BOOLEXPR') {
    const [form, args] = [node.text('boolop') as 'and' | 'or' | 'not', bindAll(node.list('args'))];
    const template = form === 'not' ? 'NOT $1' : args.map((_, at) => `$${at + 1}`).join(` ${form.toUpperCase()} `);
    return call(`(${template})`, args, type, { form, strict: form === 'not' });
  }
  if (node.tag === 'NULLTEST' && !node.flag('argisrow')) {
    const [form, test] =
      node.number('nulltesttype') === 0 ? (['is-null', 'NULL'] as const) : (['is-not-null', 'NOT NULL'] as const);
    return call(`($1 IS ${test})`, bindAll([node.node('arg')]), type, { form });
  }
  if (node.tag === 'RELABELTYPE') {
    const arg = bindExpression(node.node('arg'), scope);
    return type.name.startsWith('any')
      ? arg
      : call(`($1)::${type.name}`, [arg], type, { form: 'relabel', strict: true });
  }
  if ((node.optionalNumber('opno') ?? Infinity) < FIRST_USER_OID && node.list('args').length === 2) {
    const comparison = bindOperator(node, scope, type);
    if (comparison) return comparison;
  }
  return bindOpaque(node, scope, type);
}

function bindOperator(node: TreeNode, scope: Scope, type: ValueType): Call | undefined {
  const { catalog, unevaluated } = scope.binding;
  const operator = catalog.operators.at(node.number('opno'));
  const quantifier = node.tag === 'SCALARARRAYOPEXPR' && node.flag('useOr') ? 'any' : 'all';
  const shapes: Record<string, [Call['form'], string]> = {
    OPEXPR: ['operator', `($1 ${operator.name} $2)`],
    DISTINCTEXPR: ['distinct', '($1 IS DISTINCT FROM $2)'],
    SCALARARRAYOPEXPR: [quantifier, `($1 ${operator.name} ${quantifier.toUpperCase()} ($2))`],
  };
  const [form, template] = shapes[node.tag] ?? [];
  if (!template) return undefined;
  const args = node.list('args').map((arg) => bindExpression(arg, scope));
  unevaluated.push(...args.filter((arg) => arg.kind === 'constant'));
  const { strict, volatile, cost } = traitsOf([node], catalog);
  return call(template, args, type, { form, operator, strict: strict && form === 'operator', volatile, cost });
}

function bindOpaque(node: TreeNode, scope: Scope, type: ValueType): Call {
  const { catalog, unwritten } = scope.binding;
  const args: Expr[] = [];
  const own: TreeNode[] = [];
  const dump = printTree(showingCast(node), (part) => {
    if (HOLES.has(part.tag) || isSegmentId(part, catalog)) return hole(args, bindExpression(part, scope));
    own.push(part);
    return part;
  });
  const { stable: _stable, ...traits } = traitsOf(own, catalog);
  const expr = call('', args, type, traits);
  unwritten.push({ expr, dump });
  return expr;
}

function hole(args: Expr[], arg: Expr): string {
  return `{PARAM :paramkind 0 :paramid ${args.push(arg)} :paramtype ${arg.type.oid} :paramtypmod -1 :paramcollid 0 :location -1}`;
}

/** PostgreSQL leaves out an implicit cast at the top of what it writes. */
function showingCast(node: TreeNode): TreeNode {
  const format = CAST_FORMATS.find((name) => node.optionalText(name) === IMPLICIT_CAST);
  return format ? node.with(format, EXPLICIT_CAST) : node;
}

function bindVariable(node: TreeNode, scope: Scope, type: ValueType): Expr {
  const [index, number] = [node.number('varno'), node.number('varattno')];
  const [entry, bound] = [scope.entry(index), scope.entries.get(index)];
  const kind = entry.number('rtekind');
  const isTable = !Array.isArray(bound) && bound?.origin.kind === 'table';
  if (number === WHOLE_ROW && !isTable) throw new Undistributable('whole-row');
  if (kind === ENTRY.join) return bindExpression(entry.list('joinaliasvars')[number - 1] as TreeNode, scope);
  if (kind === ENTRY.group) return read(scope, scope.grouping?.keys[number - 1]?.column as Column);
  if (Array.isArray(bound)) return readRow(scope, bound[number - 1] as Expr);
  if (!bound) throw new Undistributable('lateral');
  const name = number > 0 ? entry.node('eref').strings('colnames')[number - 1] : SYSTEM_COLUMNS[-number];
  return readRow(scope, columnOf(bound, number, name || '*', type, node.number('vartypmod')));
}

function bindSegmentId(node: TreeNode, from: Scope): Expr {
  const variable = node.list('args')[0] as TreeNode;
  if (variable.tag !== 'VAR') throw new Undistributable('segment-id');
  const scope = from.up(variable.number('varlevelsup'));
  const entry = scope.entry(variable.number('varno'));
  const source = scope.entries.get(variable.number('varno')) as Source | undefined;
  if (!source || entry.number('rtekind') !== ENTRY.table) throw new Undistributable('segment-id');
  if (source.origin.kind === 'table' && source.origin.table.policy?.kind === 'replicated') throw new NoSegmentId();
  return readRow(scope, columnOf(source, SEGMENT_ID, 'gp_segment_id', INTEGER));
}

/** A grouped query may read a column that depends on its key, which is as good as grouping by it too. */
function readRow(scope: Scope, expr: Expr): Expr {
  if (!scope.grouped || !scope.grouping) return read(scope, expr);
  if (scope.grouping.sets) throw new Undistributable('dependent-column');
  const key = computed(expr);
  scope.grouping.keys.push(key);
  return read(scope, key.column);
}

function read(scope: Scope, expr: Expr): Expr {
  scope.binding.noteRead(scope, columnsOf(expr));
  return expr;
}

function bindAggregate(node: TreeNode, scope: Scope, type: ValueType): Column {
  const { catalog, unwritten } = scope.binding;
  const signature = printTree(node);
  const known = scope.aggregatesByDump.get(signature);
  if (known) return known;
  if (nodesIn(node.list('aggdirectargs')).some(({ tag }) => HOLES.has(tag))) {
    throw new Undistributable('ordered-set-argument');
  }

  const args: Expr[] = [];
  const filter = node.child('aggfilter');
  const operands = [...node.list('args').map((target) => target.node('expr')), ...(filter ? [filter] : [])];
  const dump = scope.ungrouped(() =>
    printTree(node, (part) => (operands.includes(part) ? hole(args, bindExpression(part, scope)) : part)),
  );
  const expr = call('', args, type, { cost: 1 });
  unwritten.push({ expr, dump });
  const { name } = functionOf(node, catalog);
  const aggregate: Aggregate = {
    column: computed(expr, name).column,
    expr,
    builtin: node.number('aggfnoid') < FIRST_USER_OID ? name : undefined,
    distinct: node.list('aggdistinct').length > 0,
    ordered: node.list('aggorder').length > 0,
    filtered: filter !== undefined,
  };
  scope.grouping?.aggregates.push(aggregate);
  scope.aggregatesByDump.set(signature, aggregate.column);
  return aggregate.column;
}

function bindGroupingMarker(node: TreeNode, scope: Scope): Expr {
  const { grouping } = scope;
  if (!grouping?.sets) return { kind: 'constant', sql: '0', type: INTEGER };
  const references = scope.node.list('groupClause').map((clause) => clause.number('tleSortGroupRef'));
  const keys = node.numbers('refs').map((reference) => grouping.keys[references.indexOf(reference)]?.column as Column);
  const column = newColumn('grouping', INTEGER);
  grouping.markers.push({ column, keys });
  return column;
}

function bindWindowFunction(node: TreeNode, scope: Scope, type: ValueType): Column {
  if (node.number('ignore_nulls') !== 0) throw new Undistributable('ignore-nulls');
  const { name, schema } = functionOf(node, scope.binding.catalog);
  const args = node.list('args').map((arg) => bindExpression(arg, scope));
  const callee = schema === 'pg_catalog' ? name : `${schema}."${name.replaceAll('"', '""')}"`;
  let template = `${callee}(${node.flag('winstar') ? '*' : args.map((_, at) => `$${at + 1}`).join(', ')})`;
  const filter = node.child('aggfilter');
  if (filter) template += ` FILTER (WHERE $${args.push(bindExpression(filter, scope))})`;
  const output = computed(call(template, args, type, { cost: 1 }), name);
  scope.windows.get(node.number('winref'))?.functions.push(output);
  return output.column;
}

function bindSublink(node: TreeNode, scope: Scope, type: ValueType): Call {
  const { binding } = scope;
  const kind = SUBLINK_KINDS[node.number('subLinkType')];
  if (!kind) throw new Undistributable('row-subquery');
  const [query, outer] = binding.watching(() => binding.bindQuery(node.node('subselect'), scope));

  const test = node.child('testexpr');
  const tests = (test?.tag === 'BOOLEXPR' ? test.list('args') : test ? [test] : []).map((comparison) => {
    const enclosing = scope.compared;
    scope.compared = query.targets.map(({ column }) => column);
    const bound = bindExpression(comparison, scope);
    scope.compared = enclosing;
    if (bound.kind !== 'call' || bound.form !== 'operator') throw new Undistributable('subquery-comparison');
    return bound;
  });
  if (tests.length > 1 && tests[0]?.operator?.name !== '=') throw new Undistributable('subquery-comparison');

  const id = binding.sublinks.size + 1;
  binding.sublinks.set(id, { kind, query, tests });
  const args = tests.map((comparison) => comparison.args[0] as Expr);
  const quantified = `((${args.map((_, at) => `$${at + 1}`).join(', ')}) ${tests[0]?.operator?.name} ${kind.toUpperCase()} $0)`;
  const template = { exists: '(EXISTS $0)', scalar: '$0', array: '(ARRAY$0)', any: quantified, all: quantified }[kind];
  return call(template, args, kind === 'exists' ? BOOLEAN : type, { subquery: { id, outer }, cost: tests.length });
}
