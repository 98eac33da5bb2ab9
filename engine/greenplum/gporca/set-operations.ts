// UNION ALL is an Append. GPORCA makes the other set operations of aggregates and joins.
import type { MotionReason } from '../../trace/greenplum-reasons';
import type { SetTree } from '../binder/query';
import { BIGINT, BOOLEAN, call, computed, type Column, type Expr } from '../executor/expression';
import { setNode } from '../planning/nodes';
import { commonLocus } from '../planning/set-locus';
import { aggregate } from './aggregates';
import { COST } from './costs';
import { appended } from './estimates/estimate';
import { joined } from './estimates/joins';
import { keysOf, nullSafe } from './join-keys';
import { joinPlans } from './joins';
import { Group, type Scope } from './memo';
import { step, type Plan } from './plan';
import { ANY, beside, type Distribution, type Requirement } from './requirement';
import { selectGroup, type Result } from './select';
import { windowGroup } from './windows';

export function setGroup(tree: SetTree, scope: Scope): Result {
  if (!('operator' in tree)) return selectGroup(tree, scope);
  const { operator } = tree;
  const flattened = (branch: SetTree): SetTree[] =>
    'operator' in branch && operator.startsWith('UNION') && [operator, 'UNION ALL'].includes(branch.operator)
      ? [branch.left, branch.right].flatMap(flattened)
      : [branch];
  const branches = [tree.left, tree.right].flatMap(flattened).map((branch) => setGroup(branch, scope));
  const [first, second] = branches as [Result, Result];
  const meeting = (): MotionReason => ({ code: 'equal-rows', operator });
  const distinct = ({ group, columns }: Result): Result => ({
    group: aggregate(group, columns, [], { reason: meeting }),
    columns,
  });

  if (operator.startsWith('UNION')) {
    const columns = first.columns.map((column) => computed(column).column);
    const all = { group: append(branches, columns), columns };
    if (operator === 'UNION ALL') return all;
    // Duplicates may also be dropped in each branch first.
    const groups = [all, { group: append(branches.map(distinct), columns), columns }].map(
      (each) => distinct(each).group,
    );
    return { group: anyOf(groups), columns };
  }
  const type = operator.startsWith('EXCEPT') ? 'anti' : 'semi';
  if (operator.endsWith('ALL'))
    return { ...matchRows(type, numbered(first), numbered(second), meeting), columns: first.columns };
  const matched = distinct(matchRows(type, first, second, meeting));
  if (type === 'anti') return matched;
  return {
    group: anyOf([matched.group, matchRows('inner', distinct(first), distinct(second), meeting).group]),
    columns: first.columns,
  };
}

/** Several ways to the same result. */
function anyOf(groups: Group[]): Group {
  const [{ scope, estimate, empty }] = groups as [Group];
  return new Group(scope, estimate, (required) => groups.flatMap((group) => group.ways(required)), empty);
}

/** The rows of `left` that have, or lack, an equal in `right`. NULL equals NULL here. */
function matchRows(type: 'inner' | 'semi' | 'anti', left: Result, right: Result, reason: () => MotionReason): Result {
  const on = left.columns.map((column, at) => nullSafe(column, right.columns[at] as Column));
  const { keys, conditions } = keysOf(on, left.group, right.group);
  const estimate = joined(
    type,
    left.group.estimate,
    right.group.estimate,
    keys.map(({ equality }) => equality),
  );
  const join = { type, left: left.group, right: right.group, keys, conditions, estimate };
  const ways = ({ columns }: Requirement): Plan[] =>
    joinPlans(join, columns).map(({ plan }) => ({ ...plan, demands: reason }));
  return { group: new Group(left.group.scope, estimate, ways), columns: left.columns };
}

/** With a number that tells a row from its duplicates. */
function numbered({ group, columns }: Result): Result {
  const number = computed(call('row_number()', [], BIGINT, { cost: 1 }), 'row_number');
  const window = { keys: [], partition: columns, order: [], frame: call('', [], BOOLEAN), functions: [number] };
  return { group: windowGroup(group, window), columns: [...columns, number.column] };
}

/** Branches run side by side, so the first one's distribution decides what is required of the others. */
export function append(all: Result[], columns: Column[]): Group {
  const live = all.filter(({ group }) => !group.empty);
  const branches = live.length > 0 ? live : all;
  const { scope } = (branches[0] as Result).group;
  const estimate = appended(
    branches.map(({ group, columns: own }) => ({ estimate: group.estimate, columns: own })),
    columns,
  );

  const ways = (required: Requirement): Plan[] => {
    const own = (branch: Result, column: Expr): Column => branch.columns[columns.indexOf(column as Column)] as Column;
    const read = (branch: Result, distribution: Distribution): Plan =>
      branch.group.best({ columns: required.columns.map((column) => own(branch, column)), distribution, order: [] });
    const leader = read(branches[0] as Result, ANY);
    const choices = [[leader, ...branches.slice(1).map((branch) => read(branch, beside(leader)))]];
    const { distribution } = required;
    if (distribution.kind === 'hashed' && distribution.keys.every(([key]) => columns.includes(key as Column))) {
      const keysIn = (branch: Result): Expr[][] => distribution.keys.map(([key]) => [own(branch, key as Column)]);
      choices.unshift(branches.map((branch) => read(branch, { kind: 'hashed', keys: keysIn(branch), exact: true })));
    }
    return choices.map((inputs) => {
      const demands: Plan['demands'] = inputs[0] === leader ? () => ({ code: 'beside-branch' }) : undefined;
      const locus = commonLocus(inputs, required.columns);
      const delivered = { node: setNode('UNION ALL'), estimate, columns: required.columns, locus, demands };
      return step(inputs, { kind: 'combine', operator: 'UNION ALL' }, delivered, COST.pass);
    });
  };
  return new Group(scope, estimate, ways, live.length === 0);
}
