// Filters and projections. Each can pass a requirement down to its input, or leave it to an enforcer above.
import { columnsOf, contains, partsOf, type Column, type Expr, type Output } from '../executor/expression';
import { isFalse } from '../planning/conditions';
import { locus, projected } from '../planning/locus';
import { NODES } from '../planning/nodes';
import { COST, type Stream } from './costs';
import { withOutputs } from './estimates/estimate';
import { filtered } from './estimates/filters';
import { Group, type Scope } from './memo';
import { step, within, type Plan } from './plan';
import { ANY, COORDINATOR, type Distribution, type Requirement } from './requirement';
import { withSubplans } from './subplans';

/** A Motion below it is for its subquery, if it has one. */
function demandsOf(exprs: Expr[]): Plan['demands'] {
  return exprs.some((expr) => contains(expr, 'subquery')) ? () => ({ code: 'to-subquery' }) : undefined;
}

export function filterStep(input: Plan, filter: Expr[], own: Pick<Plan, 'estimate' | 'columns'>): Plan {
  const { order, nullableKeys } = input;
  const price = (): number => COST.filter(input, columnsOf(...filter).length);
  return step(
    [input],
    { kind: 'pass' },
    { ...own, node: NODES.result, filter, order, nullableKeys, demands: demandsOf(filter) },
    price,
  );
}

export function filter(input: Group, conditions: Expr[]): Group {
  if (conditions.length === 0) return input;
  const estimate = filtered(input.estimate, conditions);
  const ways = (required: Requirement): Plan[] => {
    const columns = within(estimate, required.columns, conditions);
    return placesFor(conditions, required.distribution).map((distribution) => {
      const rows = input.best({ ...required, columns, distribution });
      return finished(filterStep(rows, conditions, { estimate, columns: required.columns }), conditions, input.scope);
    });
  };
  return new Group(input.scope, estimate, ways, input.empty || conditions.some(isFalse));
}

/** What a step that evaluates `exprs` may require of its input, given what it could pass down. */
function placesFor(exprs: Expr[], wanted: Distribution | undefined): Distribution[] {
  if (exprs.some((expr) => contains(expr, 'subquery'))) return [ANY, COORDINATOR];
  // Copies of a row could come out differently, and a set of rows has to be made only once.
  const early = exprs.some((expr) => contains(expr, 'volatile') || contains(expr, 'returnsSet'));
  return early || !wanted || wanted.kind === 'any' || wanted.kind === 'dealt' ? [ANY] : [wanted, ANY];
}

/** What any process could compute is computed on the coordinator alone, if it can come out differently each time. */
function finished(plan: Plan, exprs: Expr[], { planner }: Scope): Plan {
  const once = plan.locus.kind === 'general' && exprs.some((expr) => contains(expr, 'volatile'));
  return withSubplans(once ? { ...plan, locus: locus('coordinator', plan.locus.segments) } : plan, exprs, planner);
}

export function project(input: Group, outputs: Output[]): Group {
  const estimate = withOutputs(input.estimate, outputs);
  const sources = new Map<Expr, Expr>(outputs.map(({ column, expr }) => [column, expr]));
  const isPlain = (expr: Expr): boolean =>
    sources.get(expr)?.kind === 'column' && input.estimate.columns.has(sources.get(expr) as Column);
  const always = outputs.filter(({ expr }) => contains(expr, 'volatile') || contains(expr, 'returnsSet'));

  /** The same distribution in terms of the input's columns. */
  const translated = (distribution: Distribution): Distribution | undefined => {
    if (distribution.kind !== 'hashed') return distribution;
    const keys = distribution.keys.map((equals) => equals.filter(isPlain).map((key) => sources.get(key) as Expr));
    return distribution.keys.every(([first]) => first && isPlain(first)) ? { ...distribution, keys } : undefined;
  };

  const ways = (required: Requirement): Plan[] => {
    const kept = outputs.filter((output) => required.columns.includes(output.column) || always.includes(output));
    const columns = within(
      input.estimate,
      kept.map(({ expr }) => expr),
    );
    const sortable = required.order.every(({ column }) => isPlain(column));
    const order = sortable ? required.order.map((key) => ({ ...key, column: sources.get(key.column) as Column })) : [];
    const exprs = kept.map(({ expr }) => expr);
    return placesFor(exprs, translated(required.distribution)).map((distribution) => {
      const rows = input.best({ ...required, columns, distribution, order });
      const own = { estimate, columns: required.columns, order: sortable ? required.order : undefined };
      return finished(projectStep(rows, kept, own), exprs, input.scope);
    });
  };
  return new Group(input.scope, estimate, ways, input.empty);
}

function projectStep(input: Plan, outputs: Output[], own: Pick<Plan, 'estimate' | 'columns' | 'order'>): Plan {
  const computes = outputs.filter(({ expr }) => expr.kind !== 'column');
  const calls = computes.some(({ expr }) =>
    partsOf(expr).some((part) => part.kind === 'call' && part.form === 'other' && part.cost > 0),
  );
  const nullable = input.nullableKeys && projected({ ...input.locus, keys: input.nullableKeys }, outputs).keys;
  const delivered = { ...own, locus: projected(input.locus, outputs), nullableKeys: nullable };
  const operation = { kind: 'project', outputs } as const;
  // New names for the same columns are no step to GPORCA.
  if (computes.length === 0) return { ...step([input], operation, delivered), cost: input.cost, transparent: true };
  const price = (result: Stream): number => COST.pass(result) + (calls ? COST.callFunction(result) : 0);
  return step(
    [input],
    operation,
    { ...delivered, node: NODES.result, demands: demandsOf(computes.map(({ expr }) => expr)) },
    price,
  );
}
