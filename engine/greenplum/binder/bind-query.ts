// One level of a query: its targets, groups, windows, order and limit.
import {
  BOOLEAN,
  call,
  computed,
  contains,
  type Column,
  type Expr,
  type Output,
  type SortKey,
} from '../executor/expression';
import { bindExpression } from './bind-expression';
import { bindCondition, bindFrom, bindSetOperation } from './bind-from';
import type { TreeNode } from './node-tree';
import { Undistributable, type Grouping, type Query, type Window } from './query';
import type { Scope } from './scope';
import { ENTRY } from './traits';

const WITH_TIES = 1;
const GROUPING_SET = { empty: 0, simple: 1, rollup: 2, cube: 3 };
const FRAME = { explicit: 0x1, rows: 0x4, groups: 0x8 };
const FRAME_STARTS = {
  'UNBOUNDED PRECEDING': 0x20,
  'CURRENT ROW': 0x200,
  '$1 PRECEDING': 0x800,
  '$1 FOLLOWING': 0x2000,
};
const FRAME_ENDS = {
  'UNBOUNDED FOLLOWING': 0x100,
  'CURRENT ROW': 0x400,
  '$2 PRECEDING': 0x1000,
  '$2 FOLLOWING': 0x4000,
};
const FRAME_EXCLUSIONS = { 'EXCLUDE CURRENT ROW': 0x8000, 'EXCLUDE GROUP': 0x10000, 'EXCLUDE TIES': 0x20000 };

/** `adapt` may rewrite a target's expression before it is bound. */
export function bindQuery(scope: Scope, adapt = (target: TreeNode): TreeNode => target): Query {
  const { node } = scope;
  if (node.flag('hasModifyingCTE')) throw new Undistributable('writing-cte');
  if (node.list('rowMarks').length > 0) throw new Undistributable('for-update');
  if (node.number('limitOption') === WITH_TIES) throw new Undistributable('with-ties');

  const setOperation = node.child('setOperations');
  const from = setOperation ? bindSetOperation(setOperation, scope) : bindFrom(node.node('jointree'), scope);
  const grouping = (scope.grouping = bindGrouping(scope));
  scope.grouped = true;
  if (grouping) grouping.having = bindCondition(node.child('havingQual'), scope);

  const entries = node.list('targetList');
  const entryFor = (clause: TreeNode): TreeNode =>
    entries.find((entry) => entry.number('ressortgroupref') === clause.number('tleSortGroupRef')) as TreeNode;
  for (const clause of node.list('windowClause'))
    scope.windows.set(clause.number('winref'), bindWindow(clause, scope, entryFor));

  const outputs = new Map<TreeNode, Output>();
  const output = (entry: TreeNode): Output => {
    const bound =
      outputs.get(entry) ??
      computed(bindExpression(adapt(entry.node('expr')), scope), entry.text('resname') || undefined);
    outputs.set(entry, bound);
    return bound;
  };
  const columnFor = (clause: TreeNode): Column => output(entryFor(clause)).column;
  const targets = entries.filter((entry) => !entry.flag('resjunk')).map(output);
  const order = node.list('sortClause').map((clause) => sortKey(clause, columnFor(clause), scope));
  const keys = node.list('distinctClause').map(columnFor);
  return {
    from,
    grouping,
    windows: [...scope.windows.values()].filter(({ functions }) => functions.length > 0),
    targets,
    hidden: [...outputs.values()].slice(targets.length),
    distinct: keys.length > 0 ? { keys, firstRow: node.flag('hasDistinctOn') } : undefined,
    order,
    limit: bindBound(node.child('limitCount'), scope),
    offset: bindBound(node.child('limitOffset'), scope),
  };
}

function bindBound(node: TreeNode | undefined, scope: Scope): Expr | undefined {
  const bound = node && bindExpression(node, scope);
  if (bound && bound.kind !== 'constant') throw new Undistributable('variable-limit');
  if (bound) scope.binding.unevaluated.push(bound);
  return bound;
}

function sortKey(clause: TreeNode, column: Column, scope: Scope): SortKey {
  const operator = scope.binding.catalog.operators.get(clause.number('sortop'))?.name;
  if (operator !== '<' && operator !== '>') throw new Undistributable('sort-order');
  return { column, descending: operator === '>', nullsFirst: clause.flag('nulls_first') };
}

function bindGrouping(scope: Scope): Grouping | undefined {
  const { node } = scope;
  const [clauses, sets] = [node.list('groupClause'), node.list('groupingSets')];
  if (!node.flag('hasAggs') && !node.child('havingQual') && clauses.length + sets.length === 0) return undefined;

  const entry = node.list('rtable').find((each) => each.number('rtekind') === ENTRY.group);
  const keys = (entry?.list('groupexprs') ?? []).map((key) => computed(bindExpression(key, scope)));
  if (keys.some(({ expr }) => contains(expr, 'returnsSet'))) throw new Undistributable('set-returning-key');
  const grouping: Grouping = { keys, aggregates: [], markers: [], having: [] };
  if (sets.length === 0) return grouping;

  const references = clauses.map((clause) => clause.number('tleSortGroupRef'));
  const spelled = sets
    .map(spellOut)
    .reduce((left, right) => left.flatMap((one) => right.map((other) => [...one, ...other])));
  grouping.sets = spelled.map((set) =>
    keys.filter((_, at) => set.includes(references[at] ?? 0)).map(({ column }) => column),
  );
  grouping.rollup = sets.length === 1 && sets[0]?.number('kind') === GROUPING_SET.rollup;
  const different = new Set(grouping.sets.map((set) => set.map(({ id }) => id).join()));
  if (different.size < spelled.length) throw new Undistributable('repeated-grouping-set');
  return spelled.length > 1 ? grouping : { ...grouping, sets: undefined };
}

function spellOut(set: TreeNode): number[][] {
  const kind = set.number('kind');
  if (kind === GROUPING_SET.empty || kind === GROUPING_SET.simple) return [set.numbers('content')];
  const parts = set.list('content').flatMap(spellOut);
  if (kind === GROUPING_SET.rollup) return [[], ...parts.map((_, at) => parts.slice(0, at + 1).flat())].reverse();
  if (kind !== GROUPING_SET.cube) return parts;
  return parts.reduce<number[][]>((sets, part) => sets.flatMap((each) => [[...each, ...part], each]), [[]]);
}

function bindWindow(clause: TreeNode, scope: Scope, entryFor: (clause: TreeNode) => TreeNode): Window {
  const keys: Output[] = [];
  const key = (item: TreeNode): Column => {
    const output = computed(bindExpression(entryFor(item).node('expr'), scope));
    if (contains(output.expr, 'volatile') || contains(output.expr, 'returnsSet')) {
      throw new Undistributable('window-key');
    }
    keys.push(output);
    return output.column;
  };
  const partition = clause.list('partitionClause').map(key);
  const order = clause.list('orderClause').map((item) => sortKey(item, key(item), scope));

  const options = clause.number('frameOptions');
  const pick = (choices: Record<string, number>): string =>
    Object.entries(choices).find(([, bit]) => options & bit)?.[0] ?? '';
  const unit = options & FRAME.rows ? 'ROWS' : options & FRAME.groups ? 'GROUPS' : 'RANGE';
  const frame = `${unit} BETWEEN ${pick(FRAME_STARTS)} AND ${pick(FRAME_ENDS)} ${pick(FRAME_EXCLUSIONS)}`;
  const offsets = ['startOffset', 'endOffset'].map(
    (name): Expr => bindBound(clause.child(name), scope) ?? { kind: 'constant', sql: '', type: BOOLEAN },
  );
  return {
    keys,
    partition,
    order,
    frame: call(options & FRAME.explicit ? frame : '', offsets, BOOLEAN),
    functions: [],
  };
}
