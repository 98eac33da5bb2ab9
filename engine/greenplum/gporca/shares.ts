// A result that is read more than once is computed once, at the start of a Sequence, and stored where it is.
import type { Origin } from '../binder/query';
import { newColumn } from '../executor/expression';
import { showExpression } from '../executor/show-expression';
import { isEverywhere, projected } from '../planning/locus';
import { NODES } from '../planning/nodes';
import { COST } from './costs';
import { withOutputs } from './estimates/estimate';
import { Group, type Scope } from './memo';
import { step, type Plan } from './plan';
import { ANY, beside, COORDINATOR, type Requirement } from './requirement';
import { selectGroup, type Result } from './select';

export class Shared {
  private readers = 1;

  constructor(
    private readonly source: Result,
    private readonly id: number,
  ) {}

  /** The same rows under new names. */
  read(): Result {
    const { group, columns: all } = this.source;
    const qualifier = `share${this.id}_ref${++this.readers}`;
    const outputs = all.map((expr) => {
      const name = expr.name === '?column?' ? showExpression(expr, false) : expr.name;
      return { expr, column: newColumn(name, expr.type, { qualifier, typmod: expr.typmod }) };
    });
    const estimate = withOutputs(group.estimate, outputs);
    // Each reader counts as a source of its own.
    for (const [column, known] of estimate.columns) estimate.columns.set(column, { ...known, source: outputs });
    const ways = ({ columns }: Requirement): Plan[] => {
      const kept = outputs.filter(({ column }) => columns.includes(column));
      const locus = projected(this.produced().locus, outputs);
      const operation = { kind: 'read-shared', id: this.id, outputs: kept } as const;
      return [
        step(
          [],
          operation,
          { node: NODES.sharedScan, estimate, columns, locus },
          (rows) => COST.scan(rows) + COST.scanOutput(rows),
        ),
      ];
    };
    return { group: new Group(group.scope, estimate, ways, group.empty), columns: outputs.map(({ column }) => column) };
  }

  /** Both parts of a Sequence run in one slice, so `body` has to end where the stored rows are. */
  before(body: Group): Group {
    const ways = (required: Requirement): Plan[] => {
      const stored = step([this.produced()], { kind: 'pass' }, { node: NODES.materialize });
      const producer = step(
        [stored],
        { kind: 'share', id: this.id },
        { node: NODES.sharedScan, columns: [] },
        COST.pass,
      );
      const rows = body.best({ ...required, distribution: beside(producer) });
      const { estimate, columns, order } = rows;
      const locus = rows.locus.kind === 'general' ? producer.locus : rows.locus;
      const demands: Plan['demands'] = () => ({ code: 'beside-shared' });
      return [
        step(
          [producer, rows],
          { kind: 'sequence' },
          { node: NODES.sequence, estimate, columns, locus, order, demands },
          COST.pass,
        ),
      ];
    };
    return new Group(body.scope, body.estimate, ways, body.empty);
  }

  private produced(): Plan {
    const { group, columns } = this.source;
    const anywhere = group.best({ columns, distribution: ANY, order: [] });
    // A copy on each segment would be read again by slices that run on fewer.
    if (!isEverywhere(anywhere.locus)) return anywhere;
    return group.best({
      columns,
      distribution: anywhere.locus.kind === 'general' ? { kind: 'spread' } : COORDINATOR,
      order: [],
    });
  }
}

/** The CTEs of one statement that have several readers. */
export class Shares {
  private readonly ctes = new Map<object, Shared>();

  readCte({ cte, query }: Extract<Origin, { kind: 'subquery' }>, scope: Scope): Result | undefined {
    if (!cte || scope.planner.copyingBecause) return undefined;
    if (!this.ctes.has(cte)) {
      const source = selectGroup(query, scope);
      this.ctes.set(cte, new Shared(source, scope.planner.shareIds++));
    }
    return this.ctes.get(cte)?.read();
  }

  /** A CTE that another reads was noted first, and is computed first. */
  before(body: Group): Group {
    return [...this.ctes.values()].reduceRight((group, shared) => shared.before(group), body);
  }
}
