// Turns a serial plan into a parallel one, by putting a table queue wherever rows must change servers.
import {
  buildsLeft,
  likelyRows,
  type Distribution,
  type Exchange,
  type Grouping,
  type Join,
  type Key,
  type Operation,
  type Scan,
  type Write,
} from './operations';

export interface Parallelism {
  degree: number;
  scansInParallel: (scan: Scan) => boolean;
  writesInParallel: boolean;
  /** False under NO_GBY_PUSHDOWN. */
  groupsEarly: boolean;
  /** True under PQ_DISTRIBUTE(table RANDOM). */
  spreadsLoad: boolean;
}

/** `parallel` says whether the plan's rows are on the PX servers or with the query coordinator. */
interface Placed {
  plan: Operation;
  parallel: boolean;
}

function send({ plan, parallel }: Placed, route: Exchange['route'], reason: string, keys: Key[] = []): Operation {
  return { kind: 'exchange', input: plan, route, keys, fromSerial: !parallel, reason };
}

function gather(input: Placed, reason: string): Operation {
  if (!input.parallel) return input.plan;
  return send(input, 'gather', reason, input.plan.kind === 'sort' ? input.plan.keys : []);
}

export function parallelize(plan: Operation, parallelism: Parallelism): Operation {
  const reason =
    plan.kind === 'write'
      ? 'Each PX server reports how many rows it wrote, in one row of its own.'
      : 'Only the query coordinator talks to the client.';
  return gather(place(plan, parallelism), reason);
}

function place(operation: Operation, parallelism: Parallelism): Placed {
  switch (operation.kind) {
    case 'scan':
      return { plan: operation, parallel: parallelism.scansInParallel(operation) };
    case 'fixed':
      return { plan: operation, parallel: false };
    case 'join':
      return placeJoin(operation, parallelism);
    case 'set': {
      const branches = operation.branches.map((branch) => ({
        ...branch,
        input: gather(place(branch.input, parallelism), 'The lab combines the branches of a set operation serially.'),
      }));
      return { plan: { ...operation, branches }, parallel: false };
    }
    default:
  }
  const input = place(operation.input, parallelism);
  const local = { plan: { ...operation, input: input.plan }, parallel: input.parallel };
  const serial = (reason: string): Placed => ({
    plan: { ...operation, input: gather(input, reason) },
    parallel: false,
  });
  if (operation.kind === 'write') return placeWrite(operation, input, parallelism);
  if (!input.parallel) return local;
  switch (operation.kind) {
    case 'group':
      return placeGrouping(operation, input, parallelism);
    case 'sort': {
      const reason = 'Each server sorts one range of the keys, so that the ranges can be read in turn.';
      return { plan: { ...operation, input: send(input, 'range', reason, operation.keys) }, parallel: true };
    }
    case 'count':
      return serial('ROWNUM numbers the rows in one place.');
    case 'generate':
    case 'window':
      return serial('The lab runs this step serially, so it needs every row in one place.');
    default:
      return local;
  }
}

function placeWrite(write: Write, input: Placed, { writesInParallel, spreadsLoad }: Parallelism): Placed {
  if (!writesInParallel) {
    return {
      plan: { ...write, input: gather(input, 'The write is serial, so the coordinator does all of it.') },
      parallel: false,
    };
  }
  if (input.parallel && !spreadsLoad) return { plan: { ...write, input: input.plan }, parallel: true };
  const reason = input.parallel
    ? 'PQ_DISTRIBUTE asks for the rows to be dealt out again before the load.'
    : 'The source is serial, so the coordinator deals its rows out to the servers in turn.';
  return { plan: { ...write, input: send(input, 'round-robin', reason) }, parallel: true };
}

function placeGrouping(group: Grouping, input: Placed, { groupsEarly }: Parallelism): Placed {
  const grouped = group.keys.length > 0 && !group.sets;
  const splits = !group.sets && group.aggregates.every(({ split }) => split) && (groupsEarly || !grouped);
  const early: Grouping = {
    ...group,
    input: input.plan,
    aggregates: group.aggregates.flatMap(({ split }) => split?.parts ?? []),
  };
  const late: Grouping = {
    ...group,
    keys: group.keys.map((key) => ({ ...key, sql: key.name })),
    aggregates: group.aggregates.map((aggregate) => ({ ...aggregate, sql: aggregate.split?.combine ?? '' })),
  };
  const [last, sent] = splits ? [late, { plan: early, parallel: true }] : [group, input];
  if (!grouped) {
    const reason = splits
      ? "The coordinator combines the servers' partial results."
      : 'This aggregate needs every row in one place.';
    return { plan: { ...last, input: gather(sent, reason) }, parallel: false };
  }
  const keys = last.keys.map(({ sql, label }) => ({ sql, text: label }));
  return {
    plan: { ...last, input: send(sent, 'hash', 'All rows of a group must meet on one server.', keys) },
    parallel: true,
  };
}

function placeJoin(join: Join, parallelism: Parallelism): Placed {
  const [left, right] = [place(join.left, parallelism), place(join.right, parallelism)];
  const keyed = join.keys.length > 0 && join.type !== 'not-in';
  if ((!left.parallel && !right.parallel) || (join.type === 'full' && !keyed)) {
    const reason = 'A full outer join without an equality needs every row in one place.';
    return { plan: { ...join, left: gather(left, reason), right: gather(right, reason) }, parallel: false };
  }
  const distributions = distribute(join, keyed, parallelism.degree);
  const [movedLeft = left.plan, movedRight = right.plan] = [left, right].map((input, side) => {
    if (distributions[side] === 'BROADCAST') {
      return send(
        input,
        'broadcast',
        'Every server gets a copy of this side, so that the other side can stay where it is.',
      );
    }
    if (distributions[side] === 'HASH') {
      const keys = join.keys.map(({ sides }) => sides[side as 0 | 1]);
      return send(input, 'hash', 'Rows with equal join keys must meet on one server.', keys);
    }
    return input.parallel
      ? input.plan
      : send(input, 'round-robin', 'This side is serial, so its rows are dealt out to the servers.');
  });
  return { plan: { ...join, left: movedLeft, right: movedRight }, parallel: true };
}

/** How the left and the right input travel. A side whose unmatched rows count can never be broadcast. */
function distribute(join: Join, keyed: boolean, degree: number): Distribution[] {
  const isLegal = ([left, right]: Distribution[]): boolean => {
    if (left === 'HASH' || right === 'HASH') return keyed && left === right;
    if (left === 'BROADCAST') return right === 'NONE' && join.type === 'inner';
    return right === 'BROADCAST' && join.type !== 'full';
  };
  const inOrder = (build: Distribution, probe: Distribution): Distribution[] =>
    buildsLeft(join) ? [build, probe] : [probe, build];
  const [smaller = 0, larger = 0] = [join.left, join.right].map(likelyRows).sort((a, b) => a - b);
  const candidates = [
    ...(join.hinted ? [inOrder(join.hinted.build, join.hinted.probing)] : []),
    ...(smaller * degree < smaller + larger && !join.hinted ? [inOrder('BROADCAST', 'NONE')] : []),
    inOrder('HASH', 'HASH'),
  ];
  return candidates.find(isLegal) ?? ['NONE', 'BROADCAST'];
}
