// Enforcers give a stream a distribution or an order that it lacks.
import { BOOLEAN, type Expr, type SortKey } from '../executor/expression';
import { isEverywhere, locus, type Locus } from '../planning/locus';
import { NODES } from '../planning/nodes';
import type { Path } from '../planning/path';
import { COST, PROHIBITIVE, type Stream } from './costs';
import { step, type Plan } from './plan';
import type { GporcaPlanner } from './planner';
import type { Requirement } from './requirement';

export function sorted(input: Plan, order: SortKey[]): Plan {
  const details: Path['details'] = [{ name: 'Sort Key', values: order.map(({ column }) => column), form: 'list' }];
  const { nullableKeys } = input;
  return step([input], { kind: 'sort', keys: order }, { node: NODES.sort, details, order, nullableKeys }, COST.sort);
}

export function enforced(input: Plan, { distribution, order, unlimited }: Requirement, planner: GporcaPlanner): Plan {
  const { segments } = planner;
  switch (distribution.kind) {
    case 'hashed':
      return moved(
        input,
        locus(
          'hashed',
          segments,
          distribution.keys.map((equals) => equals.slice(0, 1)),
        ),
        planner,
      );
    case 'replicated':
      return moved(input, locus('broadcast', segments), planner, { unlimited });
    case 'coordinator':
    case 'one-segment':
      return moved(input, locus(distribution.kind === 'coordinator' ? 'coordinator' : 'single', segments), planner, {
        order,
      });
    default: {
      const once = isEverywhere(input.locus) ? onOneSegment(input, segments) : undefined;
      return once && distribution.kind !== 'dealt' ? once : moved(once ?? input, locus('strewn', segments), planner);
    }
  }
}

/** A Motion. From a copy that every segment has, a Redistribute is only a filter: each keeps what hashes to it. */
export function moved(
  input: Plan,
  to: Locus,
  planner: GporcaPlanner,
  { order, unlimited }: Partial<Requirement> = {},
): Plan {
  const { operation, node, details } = planner.move(input, to, undefined, order);
  const { settings, segments } = planner;
  if (to.kind === 'broadcast') {
    const threshold = Number(settings.text('optimizer_penalize_broadcast_threshold'));
    const forbidden =
      !settings.isOn('optimizer_enable_motion_broadcast') || (threshold > 0 && input.load > threshold && !unlimited);
    const price = forbidden ? PROHIBITIVE : COST.broadcast(input, segments);
    return step([input], operation, { node, locus: locus('replicated', segments) }, () => price);
  }
  if (to.kind === 'coordinator' || to.kind === 'single')
    return step([input], operation, { node, details, locus: to, order }, () => COST.gather(input, segments));

  const price = (result: Stream): number =>
    settings.isOn('optimizer_enable_motion_redistribute') ? COST.redistribute(input, result) : PROHIBITIVE;
  if (!isEverywhere(input.locus) || operation.kind !== 'exchange' || operation.to.kind !== 'hash')
    return step([input], operation, { node, details, locus: to }, price);
  const { keys, place } = operation.to;
  return step([input], { kind: 'keep-own', keys, place }, { node: NODES.result, locus: to }, price);
}

/** One segment passes on its copy, and the others nothing. */
function onOneSegment(input: Plan, segments: number): Plan {
  const test: Expr = {
    kind: 'constant',
    sql: '(gp_execution_segment() = 0)',
    type: BOOLEAN,
  };
  return step(
    [input],
    { kind: 'keep-own', keys: [], place: () => ({ hash: '0', worker: 'hash', workers: segments }) },
    { node: NODES.result, details: [{ name: 'One-Time Filter', values: [test] }], locus: locus('strewn', segments) },
    (result) => COST.redistribute(input, result),
  );
}

/** Rows leave a GroupAggregate or a window in the order in which they came. The lab's executor has to be told. */
export function keepingOrder(plan: Plan, order: SortKey[]): Plan {
  return order.length === 0 ? plan : step([plan], { kind: 'sort', keys: order }, { order });
}
