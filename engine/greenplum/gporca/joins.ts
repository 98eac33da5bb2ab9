// The ways to carry out one join. Each requires a distribution of one input, and then a matching one of the other.
import { columnsOf, contains, type Column, type Expr } from '../executor/expression';
import type { JoinType } from '../executor/plan';
import { equality } from '../planning/equivalences';
import { collocated, joinLocus } from '../planning/join-motions';
import { includes, isSpread, type Locus } from '../planning/locus';
import { joinNode, NODES } from '../planning/nodes';
import { ascending, pathsIn } from '../planning/path';
import { COST, NESTED_LOOP_FACTOR, type Stream } from './costs';
import type { Estimate } from './estimates/estimate';
import { testsOf, turned, type Key } from './join-keys';
import type { Group } from './memo';
import { substance, step, within, type Plan } from './plan';
import { ANY, COORDINATOR, type Distribution, type Requirement } from './requirement';

/** A join that is expected to give more rows than this has them counted first. */
const SUSPICIOUS_ROWS = 3_000_000;
/** Each of the first so many keys is also tried alone. */
const SINGLE_KEYS = 6;
const LARGEST_SKEW_PENALTY = 10;
const REPLICATED: Distribution = { kind: 'replicated' };

export interface Join {
  type: JoinType;
  left: Group;
  right: Group;
  keys: Key[];
  conditions: Expr[];
  estimate: Estimate;
  /** A key, and the columns that are known to equal it. */
  equals?: (key: Expr) => Expr[];
}

export interface JoinPlan {
  plan: Plan;
  /** What was required of the left input and of the right, and what each delivered. */
  required: [Requirement, Requirement];
  inputs: [Plan, Plan];
  /** The right input is the outer one. */
  swapped: boolean;
}

/** The join as written and, where that means the same, with its inputs swapped. */
export function orientations(join: Join): Join[] {
  const { type, left, right, keys } = join;
  // The preserved side is hashed only if it is clearly the smaller, and the more so the more joins its estimate rests on.
  const size = ({ estimate }: Group): number => estimate.rows * estimate.fullWidth;
  const commutes =
    type === 'inner' || (type === 'left' && keys.length > 0 && 2 * left.estimate.depth * size(left) <= size(right));
  const swapped: Join = {
    ...join,
    type: type === 'left' ? 'right' : type,
    left: right,
    right: left,
    keys: keys.map(turned),
  };
  return commutes ? [join, swapped] : [join];
}

export function columnsFor(join: Join, side: Group, columns: Expr[]): Column[] {
  return within(
    side.estimate,
    columns,
    join.keys.flatMap(({ sides }) => sides),
    join.conditions,
  );
}

export function joinPlans(written: Join, columns: Column[]): JoinPlan[] {
  return orientations(written).flatMap((join) => {
    const { type, keys } = join;
    const ask = (at: 0 | 1, distribution: Distribution): [Requirement, Plan] => {
      const side = at === 0 ? join.left : join.right;
      const order =
        type === 'full' ? keys.flatMap(({ sides }) => (sides[at].kind === 'column' ? ascending(sides[at]) : [])) : [];
      const required = { columns: columnsFor(join, side, columns), distribution, order, unlimited: type === 'not-in' };
      return [required, side.best(required)];
    };
    const requests = type === 'full' ? mergeRequests(join) : keys.length > 0 ? hashRequests(join) : loopRequests(join);
    return requests.map(({ first, wanted, other }): JoinPlan => {
      const leader = ask(first, wanted);
      const follower = ask(first === 0 ? 1 : 0, other(leader[1]));
      const [outer, inner] = first === 0 ? [leader, follower] : [follower, leader];
      const [left, right] = join === written ? [outer, inner] : [inner, outer];
      const plan = joinStep(join, outer[1], inner[1], columns);
      return { plan, required: [left[0], right[0]], inputs: [left[1], right[1]], swapped: join !== written };
    });
  });
}

/** The input that is optimized first, what is required of it, and what then of the other. */
interface Request {
  first: 0 | 1;
  wanted: Distribution;
  other: (first: Plan) => Distribution;
}

/** All keys together, and then each alone. */
function keySets(keys: Key[]): Key[][] {
  return [
    keys,
    ...(keys.length > 1
      ? keys
          .slice(0, SINGLE_KEYS)
          .map((key) => [key])
          .reverse()
      : []),
  ];
}

/** The hashed input comes first: placed by one key or by all, broadcast, or gathered. */
function hashRequests(join: Join): Request[] {
  const { type, keys, equals = (key) => [key] } = join;
  // Every segment must see whether the list of a NOT IN holds a NULL.
  const hashed =
    type === 'not-in'
      ? []
      : keySets(keys).map((some): Distribution => ({
          kind: 'hashed',
          keys: some.map(({ sides }) => equals(sides[1])),
        }));
  const other = ({ locus }: Plan): Distribution => {
    if (!isSpread(locus)) return besideWhole(locus, type === 'right');
    const partners = locus.keys.map((placed) =>
      keys.find(({ sides }) => equals(sides[1]).some((key) => includes(placed, key))),
    );
    // It lies by gp_segment_id, which no Motion can match.
    if (partners.length === 0 || partners.includes(undefined))
      return { kind: 'hashed', keys: keys.map(({ sides }) => [sides[0]]), exact: true };
    const nullsAnywhere = (type === 'left' || type === 'right') && !keys.some((key) => key.nullSafe);
    return { kind: 'hashed', keys: partners.map((key) => equals((key as Key).sides[0])), exact: true, nullsAnywhere };
  };
  return [...hashed, ...(type === 'right' ? [] : [REPLICATED]), COORDINATOR].map((wanted) => ({
    first: 1,
    wanted,
    other,
  }));
}

/** Where the other input must be, if one is whole. The rows of a `preserved` copy may be decided on only once. */
function besideWhole({ kind }: Locus, preserved: boolean): Distribution {
  if (kind === 'replicated') return { kind: preserved ? 'one-segment' : 'segments' };
  return kind === 'single' ? { kind: 'one-segment' } : COORDINATOR;
}

/** The outer input stays and the inner comes to it. An inner join may also broadcast its outer input. */
function loopRequests({ type }: Join): Request[] {
  const staying: Request = {
    first: 0,
    wanted: ANY,
    other: ({ locus }) => (isSpread(locus) || locus.kind === 'replicated' ? REPLICATED : besideWhole(locus, false)),
  };
  const copied: Request = { first: 0, wanted: REPLICATED, other: ({ locus }) => besideWhole(locus, false) };
  return type === 'inner' ? [staying, copied] : [staying];
}

function mergeRequests({ keys }: Join): Request[] {
  const side = (some: Key[], at: 0 | 1): Distribution => ({
    kind: 'hashed',
    keys: some.map(({ sides }) => [sides[at]]),
    exact: true,
    nullsAnywhere: !keys.some((key) => key.nullSafe),
  });
  const hashed =
    keys.length === 0
      ? []
      : keySets(keys).map((some): Request => ({ first: 0, wanted: side(some, 0), other: () => side(some, 1) }));
  return [...hashed, { first: 0, wanted: COORDINATOR, other: () => COORDINATOR }];
}

/** The join of two inputs that are where they have to be. */
export function joinStep(join: Join, outer: Plan, inner: Plan, columns: Column[]): Plan {
  const { type, keys, conditions, estimate } = join;
  const tests = keys.map(testsOf);
  const on = [...tests.flatMap(({ run }) => run), ...conditions];
  const read = columnsOf(...on).length;
  const method = type === 'full' ? 'merge' : keys.length > 0 ? 'hash' : 'nested-loop';
  const mayExplode =
    (on.length === 0 || estimate.rows > SUSPICIOUS_ROWS) && !on.some((expr) => contains(expr, 'volatile'));
  const own = {
    node: joinNode(
      method,
      type,
      keys.map(({ sides }) => equality(...sides)),
    ),
    details: [
      {
        name: method === 'merge' ? 'Merge Cond' : 'Hash Cond',
        values: tests.map(({ shown }) => shown),
        form: 'conditions' as const,
      },
      { name: 'Join Filter', values: conditions, form: 'conditions' as const },
    ],
    estimate,
    columns,
    ...placement(join, outer, inner),
  };
  const operation = { kind: 'join', type, on, mayExplode } as const;
  if (method === 'merge')
    return step([outer, inner], operation, own, (result) => COST.mergeJoin(outer, inner, result, read));
  if (method === 'nested-loop') {
    // A Motion cannot be run again for each outer row.
    const moves = pathsIn(inner).some((path) => path.operation.kind === 'exchange');
    const again = moves ? step([inner], { kind: 'pass' }, { node: NODES.materialize }, COST.materialize) : inner;
    const loop = step([outer, again], operation, own, (result) => COST.nestedLoop(outer, again, result, read));
    return { ...loop, cost: loop.cost * NESTED_LOOP_FACTOR };
  }
  const required =
    type === 'right' || type === 'not-in' ? [] : keys.flatMap(({ sides, nullSafe }) => (nullSafe ? [] : sides[1]));
  const table = {
    ...step([inner], { kind: 'hash', required }, { node: NODES.hash }),
    startup: inner.cost,
    cost: inner.cost,
    transparent: true,
  };
  const skew = join.left.scope.planner.settings.isOn('optimizer_penalize_skew')
    ? Math.max(skewOf(outer), skewOf(inner))
    : 1;
  return step([outer, table], operation, own, (result: Stream) => skew * COST.hashJoin(outer, inner, result, read));
}

/** A Redistribute on fewer values than there are segments makes the join above it that much dearer. */
function skewOf(input: Plan): number {
  const { operation, estimate, locus } = substance(input);
  const keys =
    operation.kind === 'keep-own'
      ? operation.keys
      : operation.kind === 'exchange' && operation.to.kind === 'hash'
        ? operation.to.keys
        : [];
  const values = within(estimate, keys).reduce((product, column) => {
    const { histogram, most = 0 } = estimate.columns.get(column) ?? {};
    return product * Math.min(histogram?.distinct ?? 0, most);
  }, keys.length && 1);
  return values >= 1 ? Math.min(LARGEST_SKEW_PENALTY, Math.max(1, locus.segments / values)) : 1;
}

function placement(
  { type, keys, equals = (key) => [key] }: Join,
  outer: Plan,
  inner: Plan,
): Pick<Plan, 'locus' | 'nullableKeys'> {
  const placedBy = (plan: Plan, at: 0 | 1): Expr[][] =>
    plan.locus.keys.map((placed, part) => {
      const all = [...placed, ...(plan.nullableKeys?.[part] ?? [])];
      return keys
        .filter(({ sides }) => equals(sides[at]).some((key) => includes(all, key)))
        .map(({ sides }) => sides[at === 0 ? 1 : 0]);
    });
  const [kept, at] =
    type === 'right' || (type === 'inner' && !isSpread(outer.locus)) ? ([inner, 1] as const) : ([outer, 0] as const);
  const side = (plan: Plan, which: 0 | 1) => ({
    locus: plan.locus,
    bytes: 0,
    preserved: false,
    keys: keys.map(({ sides }) => sides[which]),
  });
  const aligned = collocated(side(outer, 0), side(inner, 1));
  const locus = joinLocus(type, outer.locus, inner.locus, aligned);
  const partners = placedBy(kept, at);
  if (type === 'full')
    return {
      locus,
      nullableKeys: locus.keys.map((_, part) =>
        [outer, inner].flatMap(({ nullableKeys }) => nullableKeys?.[part] ?? []),
      ),
    };
  if (!isSpread(kept.locus)) return { locus };
  if (partners.some((each) => each.length === 0) || partners.length !== locus.keys.length)
    return { locus, nullableKeys: kept.nullableKeys };
  // Each row's partner has the same key, so the result lies by the other input's columns too.
  if (type === 'inner')
    return { locus: { ...locus, keys: locus.keys.map((placed, part) => [...placed, ...(partners[part] ?? [])]) } };
  const both = type === 'left' && isSpread(outer.locus) && isSpread(inner.locus);
  return {
    locus,
    nullableKeys: both
      ? partners.map((each, part) => [...each, ...(kept.nullableKeys?.[part] ?? [])])
      : kept.nullableKeys,
  };
}
