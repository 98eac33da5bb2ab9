// The group of a set of tables, with each join that can produce it.
import type { Detour } from '../../trace/greenplum-reasons';
import { BOOLEAN, call, type Column, type Expr } from '../executor/expression';
import { isFalse } from '../planning/conditions';
import { nameOf } from '../planning/descriptions';
import type { JoinGraph } from '../planning/join-graph';
import type { Input, Strategy } from '../planning/join-motions';
import { joinStep, type JoinSite, type JoinStep } from '../planning/join-step';
import type { Tables } from '../planning/tables';
import { aggregate, countAll } from './aggregates';
import { EqualColumns } from './equal-columns';
import type { Estimate } from './estimates/estimate';
import { filtered } from './estimates/filters';
import { joined } from './estimates/joins';
import { keysOf } from './join-keys';
import { joinPlans, type Join, type JoinPlan } from './joins';
import { Group } from './memo';
import { within, type Plan } from './plan';
import { filterStep } from './unary';

/** A join that is only being considered. */
export interface Draft {
  tables: Tables;
  rows: number;
  parts?: [Draft, Draft];
  estimate: Estimate;
  equal: EqualColumns;
}

/** A join in the memo, and the plan that was made of it. */
export interface Made extends JoinPlan {
  node: JoinedTables;
  step: JoinStep<JoinedTables>;
  graph: JoinGraph;
  join: Join;
  detour?: Detour;
  forced?: { strategy: Strategy; sides: [Input, Input]; site: JoinSite };
}

/** A join's conditions, less those that follow from the rest, and what then holds of its result. */
function described(step: JoinStep<Draft | JoinedTables>): {
  on: Expr[];
  equal: EqualColumns;
  joined: Estimate;
  estimate: Estimate;
} {
  const { type, left, right, equalities, conditions, filter } = step;
  const both = new EqualColumns([], [left.equal, right.equal]);
  const on = [...equalities.filter((condition) => both.add(condition)), ...conditions];
  const equal = type === 'inner' ? both : new EqualColumns([], type === 'full' ? [] : [left.equal]);
  const pairs = joined(type, left.estimate, right.estimate, on);
  return { on, equal, joined: pairs, estimate: filtered(pairs, filter, false) };
}

export class JoinedTables {
  readonly joins: JoinStep<JoinedTables>[] = [];
  readonly group: Group;
  /** Once hints apply, the only plans that may be made. */
  only?: (columns: Column[]) => Plan[];
  private readonly planners: ((columns: Column[]) => Plan[])[] = [];
  private readonly plans = new Map<string, Plan[]>();

  private constructor(
    readonly tables: Tables,
    readonly equal: EqualColumns,
    readonly estimate: Estimate,
    group: (self: JoinedTables) => Group,
  ) {
    this.group = group(this);
  }

  static scanning(tables: Tables, group: Group): JoinedTables {
    return new JoinedTables(tables, new EqualColumns([]), group.estimate, () => group);
  }

  static draft(one: Draft, other: Draft, graph: JoinGraph): Draft | undefined {
    const step = joinStep(one, other, graph);
    if (!step || step.uniqueOnly) return undefined;
    const { equal, estimate } = described(step);
    return { tables: one.tables | other.tables, rows: estimate.rows, parts: [one, other], estimate, equal };
  }

  /** Adds a join to its group. The first join of a group fixes its estimate. */
  static joining(
    one: JoinedTables,
    other: JoinedTables,
    graph: JoinGraph,
    known?: JoinedTables,
  ): JoinedTables | undefined {
    const step = joinStep(one, other, graph);
    if (!step || step.uniqueOnly) return undefined;
    const { on, equal, joined: pairs, estimate } = described(step);
    const node =
      known ??
      new JoinedTables(
        one.tables | other.tables,
        equal,
        estimate,
        (self) => new Group(one.group.scope, estimate, ({ columns }) => self.ways(columns), isEmpty(step)),
      );
    const { type, left, right } = step;
    const sides = type === 'inner' ? equal : new EqualColumns([], [left.equal, right.equal]);
    const join: Join = {
      type,
      left: left.group,
      right: right.group,
      ...keysOf(on, left.group, right.group),
      estimate: step.filter.length > 0 ? pairs : node.estimate,
      equals: (key) => sides.of(key),
    };
    node.joins.push(step);
    node.planners.push(plannerOf({ node, step, graph, join }));
    return node;
  }

  get asInput(): Draft {
    return { tables: this.tables, rows: this.estimate.rows, estimate: this.estimate, equal: this.equal };
  }

  /** Leaves only one of its joins, so that a hint cannot change the order. */
  keepOnly(step: JoinStep<JoinedTables>): void {
    this.only = this.planners[this.joins.indexOf(step)];
  }

  /** What a join requires of its inputs does not depend on what is required of it, but for the columns. */
  private ways(columns: Column[]): Plan[] {
    if (this.only) return this.only(columns);
    const key = columns.map(({ id }) => id).join();
    const plans = this.plans.get(key) ?? this.planners.flatMap((plan) => plan(columns));
    this.plans.set(key, plans);
    return plans;
  }
}

function isEmpty({ type, left, right, conditions, filter }: JoinStep<JoinedTables>): boolean {
  const noPartner = right.group.empty || conditions.some(isFalse);
  const needsPartner = type === 'inner' || type === 'semi';
  return (
    filter.some(isFalse) || (needsPartner && noPartner) || (left.group.empty && (type !== 'full' || right.group.empty))
  );
}

type Site = Pick<Made, 'node' | 'step' | 'graph' | 'join'>;

function plannerOf(site: Site): (columns: Column[]) => Plan[] {
  const detour = withUniqueKeys(site);
  return (columns) => [
    ...finished(site, columns, { ...site.join, filter: site.step.filter }),
    ...(detour ? finished({ ...site, detour: 'unique-before-join' }, columns, detour) : []),
  ];
}

/** Joins with the filter on their result. Each remembers how it was made, for its reasons and for hints. */
export function finished(
  site: Site & Pick<Made, 'detour' | 'forced'>,
  columns: Column[],
  carriedOut: Join & { filter: Expr[] },
  plans = joinPlans,
): Plan[] {
  const { filter } = carriedOut;
  const { estimate } = site.node;
  return plans(carriedOut, within(carriedOut.estimate, columns, filter)).map((each) => {
    each.plan.made = { ...site, ...each };
    return filter.length > 0 ? filterStep(each.plan, filter, { estimate, columns }) : each.plan;
  });
}

/**
 * With each of the subquery's keys only once, a semi join is an inner join, and an anti join is a LEFT JOIN that keeps the
 * rows which counted no partner.
 */
function withUniqueKeys({ step, graph, join }: Site): (Join & { filter: Expr[] }) | undefined {
  const { type, keys, conditions, left, right } = join;
  const plain = keys.every(
    ({ equality, nullSafe }) => !nullSafe && equality.args.every(({ kind }) => kind === 'column'),
  );
  if (
    !['semi', 'anti'].includes(type) ||
    !plain ||
    keys.length === 0 ||
    conditions.length > 0 ||
    step.filter.length > 0
  )
    return undefined;
  const values = within(
    right.estimate,
    keys.map(({ sides }) => sides[1]),
  );
  const reason: Plan['demands'] = () => ({ code: 'unique-before-join', relation: nameOf(step.right, graph) });
  if (type === 'semi') return { ...join, type: 'inner', right: aggregate(right, values, [], reason), filter: [] };

  const count = countAll();
  const groups = aggregate(right, values, [count], reason);
  const estimate = joined(
    'left',
    left.estimate,
    groups.estimate,
    keys.map(({ equality }) => equality),
  );
  const none = call("(COALESCE($1, '0'::bigint) = '0'::bigint)", [count.column], BOOLEAN, { cost: 1 });
  return { ...join, type: 'left', right: groups, estimate, filter: [none] };
}
