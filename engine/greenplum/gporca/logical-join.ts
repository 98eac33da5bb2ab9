// One join in the memo: two groups, a type and conditions. It says nothing yet of Motions or of a hash table.
import type { Detour } from '../../trace/greenplum-reasons';
import { BIGINT, BOOLEAN, call, INTEGER, newColumn, type Column, type Expr } from '../executor/expression';
import { nameOf } from '../planning/descriptions';
import type { JoinGraph } from '../planning/join-graph';
import type { Input, Strategy } from '../planning/join-motions';
import type { JoinSite, JoinStep } from '../planning/join-step';
import { isSpread } from '../planning/locus';
import { itself } from '../planning/path';
import { aggregate, countAll } from './aggregates';
import { joined } from './estimates/joins';
import type { JoinedTables } from './joined-tables';
import { columnsFor, joinPlans, type Join, type JoinPlan } from './joins';
import { Group } from './memo';
import { loadOf, within, type Plan } from './plan';
import { ANY, together } from './requirement';
import type { Result } from './select';
import { filterStep, project } from './unary';

/** How a join came into the memo. */
export interface Provenance {
  /** It keeps the equalities that follow from others. GPORCA removes them from only the best order of its search. */
  untidy?: boolean;
  /** It has changed places with another join. */
  swapped?: boolean;
}

/** How a plan's join was made, for its reasons and for hints. */
export interface Made extends JoinPlan {
  logical: LogicalJoin;
  detour?: Detour;
  forced?: { strategy: Strategy; sides: [Input, Input]; site: JoinSite };
}

type Filtered = Join & { filter: Expr[] };

export class LogicalJoin {
  readonly join: Filtered;
  private readonly detour?: Filtered;
  private readonly known = new Map<string, Plan[]>();

  constructor(
    readonly node: JoinedTables,
    readonly step: JoinStep<JoinedTables>,
    readonly graph: JoinGraph,
    join: Join,
    readonly from: Provenance,
  ) {
    this.join = { ...join, filter: step.filter };
    this.detour = this.withUniqueKeys();
  }

  get conditions(): number {
    return this.join.keys.length + this.join.conditions.length;
  }

  /** What a join requires of its inputs does not depend on what is required of it, but for the columns. */
  plans(columns: Column[]): Plan[] {
    const key = `${this.join.left.scope.planner.round} ${columns.map(({ id }) => id).join()}`;
    const plans = this.known.get(key) ?? [
      ...this.carriedOut(this.join, columns, joinPlans),
      ...(this.detour ? this.carriedOut(this.detour, columns, joinPlans, { detour: 'unique-before-join' }) : []),
      ...(this.detour ? [] : this.withRepeatsRemoved(columns)),
    ];
    this.known.set(key, plans);
    return plans;
  }

  /** The plans that `ways` makes of a join, with the filter on their result. */
  carriedOut(
    join: Filtered,
    columns: Column[],
    ways: typeof joinPlans,
    how: Pick<Made, 'detour' | 'forced'> = {},
  ): Plan[] {
    const { filter } = join;
    return ways(join, within(join.estimate, columns, filter)).map((each) => {
      each.plan.made = { ...each, ...how, logical: this };
      return filter.length > 0 ? filterStep(each.plan, filter, { estimate: this.node.estimate, columns }) : each.plan;
    });
  }

  /**
   * With each of the subquery's keys only once, a semi join is an inner join, and a NOT EXISTS is a LEFT JOIN that keeps
   * the rows which counted no partner.
   */
  private withUniqueKeys(): Filtered | undefined {
    const { type, keys, conditions, left, right, filter } = this.join;
    const plain = keys.every(
      ({ equality, nullSafe }) => !nullSafe && equality.args.every(({ kind }) => kind === 'column'),
    );
    if (!plain || keys.length === 0 || conditions.length + filter.length > 0) return undefined;
    const values = within(
      right.estimate,
      keys.map(({ sides }) => sides[1]),
    );
    const reason: Plan['demands'] = () => ({
      code: 'unique-before-join',
      relation: nameOf(this.step.right, this.graph),
    });
    if (type === 'semi') return { ...this.join, type: 'inner', right: aggregate(right, values, [], { reason }) };
    if (type !== 'anti' || this.from.swapped) return undefined;

    const count = countAll();
    const groups = aggregate(right, values, [count], { reason });
    const estimate = joined(
      'left',
      left.estimate,
      groups.estimate,
      keys.map(({ equality }) => equality),
    );
    const none = call("(COALESCE($1, '0'::bigint) = '0'::bigint)", [count.column], BOOLEAN, { cost: 1 });
    return { ...this.join, type: 'left', right: groups, estimate, filter: [none] };
  }

  /**
   * Any other semi join is an inner join, and then one row for each left row that found a partner. On a replicated table
   * Greenplum 6.24 takes each copy for a row of its own, and repeats rows. The lab does not make that plan.
   */
  private withRepeatsRemoved(columns: Column[]): Plan[] {
    const { type, left, right, keys, conditions, filter } = this.join;
    const on = [...keys.map(({ equality }) => equality), ...conditions];
    if (type !== 'semi' || filter.length > 0 || on.length === 0 || !columns.every((column) => column.type.hashFamily))
      return [];
    if (!isSpread(left.best({ columns: columnsFor(this.join, left, columns), distribution: ANY, order: [] }).locus))
      return [];

    const { group: addressed, columns: address } = withAddresses(left);
    const inner = {
      ...this.join,
      type: 'inner' as const,
      left: addressed,
      estimate: joined('inner', addressed.estimate, right.estimate, on),
    };
    const pairs = new Group(left.scope, inner.estimate, (required) =>
      this.carriedOut(inner, required.columns, joinPlans, { detour: 'unique-after-join' }),
    );
    const reason: Plan['demands'] = () => ({ code: 'unique-after-join', relation: nameOf(this.step.left, this.graph) });
    const once = aggregate(pairs, [...columns, ...address], [], { needs: together(address), reason });
    const { estimate } = this.node;
    return once
      .ways({ columns, distribution: ANY, order: [] })
      .map((plan) => ({ ...plan, estimate, rows: estimate.rows, load: loadOf(estimate, plan.locus, columns) }));
  }
}

/** With two columns that tell each row from all others, as a stored row's ctid and gp_segment_id do. */
function withAddresses(rows: Group): Result {
  // Being volatile, they are computed before any Motion.
  const outputs = [
    {
      column: newColumn('ctid', { ...BIGINT, length: 6 }),
      expr: call('row_number() OVER ()', [], BIGINT, { volatile: true }),
    },
    { column: newColumn('gp_segment_id', INTEGER), expr: call('worker', [], INTEGER, { volatile: true }) },
  ];
  const group = project(rows, [...[...rows.estimate.columns.keys()].map(itself), ...outputs]);
  return { group, columns: outputs.map(({ column }) => column) };
}
