// A subquery that is no join runs again for each row. To GPORCA that is a nested loop: either its tables are broadcast,
// or they and the rows are gathered on the coordinator.
import { sourcesOf, type Query, type Sublink } from '../binder/query';
import { partsOf, type Expr } from '../executor/expression';
import { isSpread } from '../planning/locus';
import { COST, NESTED_LOOP_FACTOR, type Stream } from './costs';
import { ofTable, widthOf } from './estimates/estimate';
import type { Plan } from './plan';
import type { GporcaPlanner } from './planner';

/** The step's plan, with the cost of the subqueries in its expressions. */
export function withSubplans(plan: Plan, exprs: Expr[], planner: GporcaPlanner): Plan {
  const outer = plan.inputs[0] as Plan;
  const { segments } = planner;
  const links = exprs
    .flatMap((expr) => partsOf(expr))
    .flatMap((part) =>
      part.kind === 'call' && part.subquery ? (planner.sublinks.get(part.subquery.id) as Sublink) : [],
    );
  const costs = links.map(({ kind, query }) => {
    const tables = tablesIn(query, planner);
    const reading = tables.reduce((sum, { rows, copied }) => {
      const motion = isSpread(outer.locus)
        ? copied
          ? 0
          : COST.broadcast(rows, segments)
        : COST.gather(rows, segments);
      return sum + COST.scan(rows) + motion;
    }, 0);
    // Only a list is compared row by row. Any other subquery comes down to one value.
    const compared = kind === 'any' && tables[0] ? { ...tables[0].rows, load: tables[0].all } : { load: 1, width: 1 };
    return reading + COST.nestedLoop(outer, compared, plan, 1);
  });
  return links.length === 0
    ? plan
    : { ...plan, cost: costs.reduce((sum, cost) => sum + cost, plan.cost) * NESTED_LOOP_FACTOR };
}

/** What a subquery reads, before its filters. */
function tablesIn({ from }: Query, planner: GporcaPlanner): { rows: Stream; all: number; copied: boolean }[] {
  return sourcesOf(from).flatMap((source) => {
    const { origin, columns } = source;
    if (origin.kind !== 'table') return origin.kind === 'subquery' ? tablesIn(origin.query, planner) : [];
    const estimate = ofTable(source, origin.table, planner);
    const copied = origin.table.policy?.kind === 'replicated';
    const rows = {
      load: estimate.rows / (copied ? 1 : planner.segments),
      width: widthOf(estimate, [...columns.values()]),
    };
    return { rows, all: estimate.rows, copied };
  });
}
