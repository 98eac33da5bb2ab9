// GROUPING SETS and ROLLUP: the input is stored once, each set is grouped from it by itself, and the results are appended.
import type { Aggregate, Grouping } from '../binder/query';
import { computed, INTEGER, substitute, type Call, type Column, type Expr } from '../executor/expression';
import { rolledUp } from '../planning/aggregate-stages';
import { aggregate } from './aggregates';
import type { Group } from './memo';
import { within } from './plan';
import type { Result } from './select';
import { append } from './set-operations';
import { Shared } from './shares';
import { project } from './unary';

export function groupingSets(input: Group, { keys: outputs, sets = [], rollup, aggregates, markers }: Grouping): Group {
  const { scope } = input;
  const keys = outputs.map(({ column }) => column);
  const columns = within(
    input.estimate,
    keys,
    aggregates.map(({ expr }) => expr),
  );
  // Inside a correlated subquery nothing can be stored, so there each set reads the input again.
  const shared =
    sets.length > 1 && !scope.planner.copyingBecause
      ? new Shared({ group: input, columns }, scope.planner.shareIds++)
      : undefined;

  // GPORCA takes a list of sets from its end. That matters, as the first branch decides where an Append runs.
  const branches = (rollup ? sets : sets.toReversed()).map((set): Result => {
    const rows = shared?.read() ?? { group: input, columns };
    const renamed = (expr: Expr): Expr => substitute(expr, (part) => rows.columns[columns.indexOf(part as Column)]);
    const own = aggregates.map((each): Aggregate => {
      const expr = renamed(each.expr) as Call;
      return { ...each, expr, column: computed(expr, each.column.name).column };
    });
    const marks = markers.map(({ keys: tested }): Expr => {
      const bits = tested.reduce((sum, key) => 2 * sum + Number(!set.includes(key)), 0);
      return { kind: 'constant', sql: `${bits}`, value: `${bits}`, type: INTEGER };
    });
    const values = [
      ...keys.map((key) => (set.includes(key) ? renamed(key) : rolledUp(key))),
      ...own.map(({ column }) => column),
      ...marks,
    ];
    const results = values.map((value) => computed(value));
    const groups = aggregate(rows.group, set.map(renamed) as Column[], own);
    return { group: project(groups, results), columns: results.map(({ column }) => column) };
  });
  const all = append(branches, [...keys, ...[...aggregates, ...markers].map(({ column }) => column)]);
  return shared?.before(all) ?? all;
}
