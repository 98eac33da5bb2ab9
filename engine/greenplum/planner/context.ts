import type { Flaw, MotionReason, Unsafe } from '../../trace/greenplum-reasons';
import type { Query, Sublink } from '../binder/query';
import type { Settings } from '../catalog/settings';
import type { Expr, SortKey } from '../executor/expression';
import type { Placement } from '../executor/plan';
import { placeByKeys } from '../placement';
import type { Hint } from '../sql/hints';
import { Estimator } from './estimator';
import { isInOnePlace, locus, type Locus } from './locus';
import { NODES } from './nodes';
import { above, COST, type Detail, type Path } from './path';

export type CopyReason = (table: string) => MotionReason;

/** What is shared while one statement is planned. */
export class Planner {
  readonly estimator = new Estimator();
  /** Set once a hint has forced a plan that can lose or repeat rows. */
  unsafe?: Unsafe;
  /** While set, every table is brought to every process that runs the query, for this reason.   */
  copyingBecause?: CopyReason;

  constructor(
    readonly settings: Settings,
    readonly sublinks: Map<number, Sublink>,
    readonly hints: Hint[],
    readonly planQuery: (query: Query, planner: Planner) => Path,
  ) {}

  get segments(): number {
    return this.settings.clusterSegments;
  }

  /** A join is weighed in several orientations, and each finds the same flaw. */
  noteDanger(flaw: Flaw): void {
    const { dangers } = (this.unsafe ??= { code: 'forced', dangers: [] });
    if (!dangers.some((known) => JSON.stringify(known) === JSON.stringify(flaw))) dangers.push(flaw);
  }

  plan(query: Query, copyingBecause?: CopyReason): Path {
    const enclosing = this.copyingBecause;
    this.copyingBecause = copyingBecause;
    const path = this.planQuery(query, this);
    this.copyingBecause = enclosing;
    return path;
  }

  /** A Motion costs the same for each row sent and each row received. */
  move(input: Path, to: Locus, reason: () => MotionReason, merge?: SortKey[]): Path {
    const rows = to.kind === 'broadcast' ? input.rows * to.segments : input.rows;
    const perRow = Number(this.settings.text('gp_motion_cost_per_row')) / 2 || COST.row;
    const step = { locus: to, rows, reason, cost: input.cost + perRow * (input.rows + rows) };
    if (to.kind === 'broadcast')
      return above(input, { kind: 'exchange', to: { kind: 'broadcast' } }, { ...step, node: NODES.broadcast });
    if (isInOnePlace(to)) {
      const details: Detail[] = merge?.length
        ? [{ name: 'Merge Key', values: merge.map(({ column }) => column), form: 'list' }]
        : [];
      const fromCopy = input.locus.kind === 'replicated' && {
        startup: input.cost,
        cost: input.cost,
        onlyToCoordinator: true,
      };
      return above(
        input,
        { kind: 'exchange', to: { kind: 'gather' }, merge },
        { ...step, ...fromCopy, node: NODES.gather, details },
      );
    }
    const keys = to.keys.map(([first]) => first as Expr);
    const place = (sql: string[]): Placement =>
      placeByKeys(
        keys.map(({ type }, at) => ({ sql: sql[at] ?? '', type: type.oid })),
        to.segments,
      );
    const details = [{ name: 'Hash Key', values: keys }];
    return above(
      input,
      { kind: 'exchange', to: { kind: 'hash', keys, place } },
      { ...step, node: NODES.redistribute, details },
    );
  }

  /** Brings all rows to one process, unless they already can be had in one. */
  gather(input: Path, reason: () => MotionReason, merge?: SortKey[]): Path {
    if (isInOnePlace(input.locus) || input.locus.kind === 'general') return input;
    return this.move(input, locus('single', input.locus.segments), reason, merge);
  }

  /** Brings rows that agree on `keys` together: by hash if possible, or else in one process. */
  regroup(input: Path, keys: Expr[], reason: () => MotionReason): Path {
    const hashable = keys.filter(({ type }) => type.hashFamily);
    if (hashable.length === 0) return this.gather(input, reason);
    return this.move(
      input,
      locus(
        'hashed',
        input.locus.segments,
        hashable.map((key) => [key]),
      ),
      reason,
    );
  }

  /** Gives a full copy to each process that will read the stream, whichever those turn out to be. */
  copyToReaders(input: Path, reason: MotionReason): Path {
    if (input.locus.kind === 'general') return input;
    const to = locus(input.locus.kind === 'replicated' ? 'single' : 'broadcast', this.segments);
    return { ...this.move(input, to, () => reason), rows: input.rows, locus: locus('general', this.segments) };
  }
}
