// The ways to carry out one join, with their Motions and costs.
import type { Detour, MotionReason } from '../../trace/greenplum-reasons';
import { BIGINT, call, columnsOf, newColumn, type Call, type Column, type Expr } from '../executor/expression';
import type { JoinType } from '../executor/plan';
import { isFalse } from '../planning/conditions';
import { nameOf } from '../planning/descriptions';
import {
  collocated,
  inputsOf,
  joinLocus,
  withEquals,
  type Chooser,
  type Input,
  type Strategy,
} from '../planning/join-motions';
import { commuted, mayExplode, type JoinSite, type JoinStep, type Relation } from '../planning/join-step';
import { isSpread, keepsTogether, locus } from '../planning/locus';
import { joinNode, NODES } from '../planning/nodes';
import { above, itself, type Detail, type Path } from '../planning/path';
import { nothing } from '../planning/scans';
import { overlap } from '../planning/tables';
import { COST, evaluationCost } from './costs';
import { joinReason } from './join-reasons';
import { matchShare } from './join-size';
import { chooseMotions } from './motion-rules';
import type { PostgresPlanner } from './planner';
import { selectivity } from './selectivity';
import { compute } from './steps';

export interface Joining extends JoinSite {
  step: JoinStep;
  result: Pick<Relation, 'rows' | 'width' | 'columns'>;
  planner: PostgresPlanner;
}

export interface Candidate {
  path: Path;
  strategy: Strategy;
  inputs: [left: Input, right: Input];
  /** How a semi join was turned into an inner one, if it was. */
  detour?: Detour;
}

/** With `forced`, a semi join takes a detour only if it has to. */
export function joinCandidates(joining: Joining, forced?: Chooser): Candidate[] {
  const { step } = joining;
  const { type, left, right, uniqueKeys } = step;
  const choose = forced ?? chooseMotions;
  const candidates = step.uniqueOnly ? [] : orientations(joining, type, [left.path, right.path], choose);
  if (type !== 'semi' || (forced && candidates.length > 0)) return candidates;

  if (!step.uniqueOnly && isSpread(left.path.locus) && isSpread(right.path.locus))
    candidates.push(...deduplicating(joining));
  const unique = uniqueKeys && makeUnique(right, uniqueKeys, joining);
  const afterUnique = unique ? orientations(joining, 'inner', [left.path, unique], choose) : [];
  return [
    ...candidates,
    ...afterUnique.map((candidate): Candidate => ({ ...candidate, detour: 'unique-before-join' })),
  ];
}

export function emptyJoin({ step, result, planner }: Joining): Path | undefined {
  const { type, left, right, conditions, filter } = step;
  const needsPartner = type === 'inner' || type === 'semi';
  const noPartner = right.path.empty || conditions.some(isFalse);
  const empty =
    filter.some(isFalse) || (needsPartner && noPartner) || (left.path.empty && (type !== 'full' || right.path.empty));
  return empty ? nothing(result.columns, planner.segments, COST.row) : undefined;
}

/** The join with each input in turn as the inner one, from which the hash table is built. */
function orientations(joining: Joining, type: JoinType, paths: [Path, Path], choose: Chooser): Candidate[] {
  const { settings } = joining.planner;
  const inputs = inputsOf(joining.step, type, paths);
  const [left, right] = inputs;
  const hashable = joining.step.equalities.length > 0;
  const loops = !hashable || settings.isOn('enable_nestloop') || !settings.isOn('enable_hashjoin');
  const ways: [JoinType, Input, Input][] = [[type, left, right]];
  if (type === 'inner' || type === 'full' || (type === 'left' && hashable))
    ways.push([type === 'left' ? 'right' : type, right, left]);

  return ways.flatMap(([oriented, outer, inner]) => {
    const strategy = choose(outer, inner);
    const canLoop = loops && !(hashable && (oriented === 'right' || oriented === 'full'));
    const methods = [...(canLoop ? [false] : []), ...(hashable ? [true] : [])];
    return methods.map((hashed) => ({
      path: joinPath(joining, oriented, [outer, inner], strategy, hashed),
      strategy,
      inputs,
    }));
  });
}

function joinPath(joining: Joining, type: JoinType, inputs: [Input, Input], strategy: Strategy, hashed: boolean): Path {
  const { step, result, graph, planner } = joining;
  const [outer, inner] = inputs.map((input, at) => {
    const to = strategy.moves.get(input);
    const reason = (): MotionReason => joinReason(strategy, input, inputs[1 - at] as Input, type, graph);
    return to ? planner.move(input.path, withEquals(to, input.relation, graph), reason) : input.path;
  }) as [Path, Path];
  const equalities = inputs[0].relation === step.left ? step.equalities : step.equalities.map(commuted);
  const on = [...equalities, ...step.conditions];
  const aligned = collocated({ ...inputs[0], locus: outer.locus }, { ...inputs[1], locus: inner.locus });
  const method = hashed
    ? hashJoin(joining, type, outer, inner, equalities)
    : nestedLoop(joining, type, outer, inner, (inputs[1].relation === step.left ? step.left : step.right).rows);
  return {
    operation: { kind: 'join', type, on, mayExplode: mayExplode(on, result.rows) },
    ...method,
    ...result,
    filter: step.filter,
    locus: joinLocus(type, outer.locus, inner.locus, aligned),
    details: [
      { name: 'Hash Cond', values: hashed ? equalities : [], form: 'conditions' },
      { name: 'Join Filter', values: hashed ? step.conditions : on, form: 'conditions' },
    ],
  };
}

type Method = Pick<Path, 'node' | 'inputs' | 'startup' | 'cost'>;

function hashJoin(
  { step, result, graph, planner }: Joining,
  type: JoinType,
  outer: Path,
  inner: Path,
  equalities: Call[],
): Method {
  const { estimator, settings } = planner;
  const keys = equalities.map(({ args }) => args[1] as Expr);
  const hashing = COST.operator * equalities.length;
  const penalty = settings.isOn('enable_hashjoin') ? 0 : COST.disabled;
  const startup = penalty + outer.startup + inner.cost + (hashing + COST.row) * inner.rows;

  const bucket =
    inner.operation.kind === 'unique' ? 0 : inner.rows * Math.min(...keys.map((key) => estimator.bucketShare(key)));
  const pairShare = selectivity(equalities, { estimator });
  let comparisons = (outer.rows * Math.max(1, bucket)) / 2;
  let matches = Math.max(1, pairShare * outer.rows * inner.rows);
  if (type === 'semi' || type === 'anti') {
    // The search stops at the first partner.
    const share = matchShare(step, graph, planner);
    const partners = share > 0 ? Math.max(1, (pairShare * step.right.rows) / share) : 1;
    const matched = Math.round(outer.rows * share);
    comparisons = (matched * Math.max(1, (bucket * 2) / (partners + 1))) / 2 + (outer.rows - matched) / 20;
    matches = type === 'semi' ? matched : outer.rows - matched;
  }
  const probing = hashing * outer.rows + evaluationCost(equalities) * comparisons;
  const finishing = evaluationCost([...step.conditions, ...step.filter]) * matches + COST.row * result.rows;
  const required = type === 'right' || type === 'full' || type === 'not-in' ? [] : keys;
  return {
    node: joinNode('hash', type, equalities),
    inputs: [outer, above(inner, { kind: 'hash', required }, { node: NODES.hash, startup: inner.cost })],
    startup,
    cost: startup + outer.cost - outer.startup + probing + finishing,
  };
}

function nestedLoop({ step, planner }: Joining, type: JoinType, outer: Path, inner: Path, innerRows: number): Method {
  const rescanned = outer.rows > 1 || inner.operation.kind === 'exchange' ? planner.materialize(inner) : inner;
  const penalty = planner.settings.isOn('enable_nestloop') ? 0 : COST.disabled;
  const perPair = COST.row + evaluationCost([...step.equalities, ...step.conditions, ...step.filter]);
  const looping = (outer.rows - 1) * COST.operator * innerRows + outer.rows * inner.rows * perPair;
  return {
    // PostgreSQL has no nested loop for a FULL JOIN, and shows a merge join with no keys.
    node: joinNode(type === 'full' ? 'merge' : 'nested-loop', type),
    inputs: [outer, rescanned],
    startup: penalty + outer.startup + inner.startup,
    cost: penalty + outer.cost + rescanned.cost + looping,
  };
}

/** One row for each value of the keys. */
function uniqueRows(input: Path, keys: Expr[], rows: number): Path {
  const startup = input.cost + COST.operator * keys.length * input.rows;
  const details: Detail[] = [{ name: 'Group Key', values: keys, form: 'list' }];
  return above(
    input,
    { kind: 'unique', keys, order: [] },
    { node: NODES.hashAggregate, details, rows, startup, cost: startup + COST.row * rows },
  );
}

function makeUnique(relation: Relation, keys: Expr[], { graph, planner }: Joining): Path {
  const reason = (): MotionReason => ({ code: 'unique-before-join', relation: nameOf(relation, graph) });
  const together = keepsTogether(relation.path.locus, keys);
  const to = withEquals(
    locus(
      'hashed',
      relation.path.locus.segments,
      keys.map((key) => [key]),
    ),
    relation,
    graph,
  );
  return uniqueRows(
    together ? relation.path : planner.move(relation.path, to, reason),
    keys,
    planner.estimator.groups(keys, relation.rows),
  );
}

/** An inner join, which may broadcast the outer side, and then one row for each outer row that found a partner. */
function deduplicating(joining: Joining): Candidate[] {
  const { step, result, graph, planner } = joining;
  const rowId: Column = newColumn('ctid', BIGINT);
  const numbered = compute(step.left.path, [
    ...step.left.path.columns.map(itself),
    { column: rowId, expr: call('row_number() OVER ()', [], BIGINT) },
  ]);
  const withRowId = { ...joining, result: { ...result, columns: [...result.columns, rowId] } };
  const reason = (): MotionReason => ({ code: 'unique-after-join', relation: nameOf(step.left, graph) });

  return orientations(withRowId, 'inner', [numbered, step.right.path], chooseMotions).map((candidate) => {
    const { path } = candidate;
    const own = (expr: Expr): boolean =>
      columnsOf(expr).every((column) => overlap(graph.tablesOf(column), step.left.tables));
    const together = path.locus.kind === 'hashed' && path.locus.keys.every((equals) => equals.some(own));
    const met = together ? path : planner.move(path, locus('hashed', path.locus.segments, [[rowId]]), reason);
    const unique = uniqueRows(met, [rowId], result.rows);
    // A real row address has two parts: the segment and the place on it.
    const cost = unique.cost + COST.operator * result.rows;
    return { ...candidate, detour: 'unique-after-join', path: { ...unique, cost, columns: result.columns } };
  });
}
