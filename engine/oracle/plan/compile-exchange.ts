import { exchangeSql, type Route } from '../../core/exchange';
import { LIMITS } from '../../core/limits';
import { COORDINATOR, type WorkerId } from '../../trace/trace';
import type { Compiler } from './compiler';
import { inputsOf, mostRows, type Exchange, type Operation } from './operations';
import {
  isParallel,
  serialSite,
  sqlOf,
  wanting,
  type ColumnStream,
  type Compiled,
  type Demand,
  type Site,
} from './program';

/** The keys that each producer gives the coordinator, so that it can cut the ranges of a parallel sort. */
export const RANGE_SAMPLE = 91;

const NAMES: Record<Exchange['route'], [operation: string, distribution: string]> = {
  hash: ['HASH', 'HASH'],
  broadcast: ['BROADCAST', 'BROADCAST'],
  'round-robin': ['ROUND-ROBIN', 'RND-ROBIN'],
  range: ['RANGE', 'RANGE'],
  gather: ['QC (RANDOM)', 'QC (RAND)'],
};

function needsSecondSet(operation: Operation): boolean {
  return operation.kind === 'exchange' ? !operation.fromSerial : inputsOf(operation).some(needsSecondSet);
}

/** Hands out PX servers. Each PX COORDINATOR heads a tree of its own, with one or two sets of them. */
export class ServerPool {
  servers = 0;
  trees = 0;

  constructor(readonly degree: number) {}

  siteFor(top: Operation): Site {
    const set = (): WorkerId[] => Array.from({ length: this.degree }, () => this.servers++);
    return { servers: set(), otherSet: needsSecondSet(top) ? set() : [], tree: { queues: 0 }, nodes: [] };
  }
}

export function compileExchange(compiler: Compiler, exchange: Exchange, demand: Demand): Compiled {
  const { route, keys, reason } = exchange;
  const { site } = demand;
  const gathers = route === 'gather';
  let senders: Site = { servers: site.otherSet, otherSet: site.servers, tree: site.tree, nodes: [] };
  if (gathers) senders = compiler.pool.siteFor(exchange.input);
  else if (exchange.fromSerial) senders = { ...serialSite(), tree: site.tree };

  const needs = wanting(demand, ...(gathers ? [] : sqlOf(keys))).columns;
  const input = compiler.compile(exchange.input, { columns: needs, site: senders, feedsQueue: isParallel(senders) });
  const sent = prepare(compiler, exchange, input.stream, site.servers);
  const stream = { relation: compiler.define(exchangeSql(sent.stream, sent.route)), columns: input.stream.columns };

  const tree = senders.tree ?? { queues: 0 };
  const queue = { tree: (tree.number ??= ++compiler.pool.trees), number: tree.queues++ };
  const [operation, distribution] = gathers && keys.length ? ['QC (ORDER)', 'QC (ORDER)'] : NAMES[route];
  const send = compiler.line('exchange', `PX SEND ${operation}`, input.nodes, senders, {
    relation: `:TQ${queue.tree}${String(queue.number).padStart(4, '0')}`,
    exchange: {
      kind: route,
      keys: keys.map(({ text }) => text),
      senders: senders.servers.length,
      receivers: site.servers.length,
      reason,
    },
  });
  const direction = gathers ? 'P->S' : exchange.fromSerial ? 'S->P' : 'P->P';
  if (isParallel(senders)) {
    for (const node of senders.nodes) {
      const flow = node === send ? direction : node.role === 'px-block-iterator' ? 'PCWC' : 'PCWP';
      node.details.push(
        { name: 'TQ', value: `Q${queue.tree},${String(queue.number).padStart(2, '0')}` },
        { name: 'IN-OUT', value: flow },
      );
      node.slice = 1 + (senders.servers[0] ?? 0) / senders.servers.length;
    }
  } else send.details.push({ name: 'IN-OUT', value: direction });
  send.details.push({ name: 'PQ Distrib', value: distribution });
  const receive = compiler.line('other', gathers ? 'PX COORDINATOR' : 'PX RECEIVE', [send], site, {
    role: gathers ? 'px-coordinator' : 'px-receive',
  });
  return compiler.probe(stream, [receive, send], site, { queue: { ...queue, node: send, senders: senders.servers } });
}

/** The route that rows take, and the stream with whatever the route needs to know. */
function prepare(
  compiler: Compiler,
  exchange: Exchange,
  input: ColumnStream,
  receivers: WorkerId[],
): { stream: ColumnStream; route: Route } {
  const [first = 0, count] = [receivers[0], receivers.length];
  const keys = sqlOf(exchange.keys).join(', ');
  const derived = (sql: string): ColumnStream => ({ ...input, relation: compiler.define(sql) });
  switch (exchange.route) {
    case 'gather':
      return { stream: input, route: { kind: 'gather', receiver: COORDINATOR } };
    case 'hash':
      return {
        stream: input,
        route: { kind: 'hash', receiver: `${first} + (hash_record(ROW(${keys})) & 2147483647) % ${count}` },
      };
    case 'range': {
      const within = 'OVER (PARTITION BY worker)';
      const sampled = `row_number() ${within} * ${RANGE_SAMPLE} % count(*) ${within} < ${RANGE_SAMPLE}`;
      const rank = `greatest(0, count(*) FILTER (WHERE sampled) OVER (ORDER BY ${keys}) - 1)`;
      const range = `${rank} * ${count} / count(*) FILTER (WHERE sampled) OVER ()`;
      const stream = derived(
        `SELECT *, ${range} AS range FROM (SELECT *, ${sampled} AS sampled FROM ${input.relation}) s`,
      );
      return { stream, route: { kind: 'range', receiver: `${first} + range` } };
    }
    default: {
      const route = { kind: exchange.route, receivers };
      if (route.kind !== 'broadcast' || mostRows(exchange) * count <= LIMITS.intermediateRows)
        return { stream: input, route };
      const copies = `(SELECT count(*) FROM ${input.relation}) * ${count}`;
      return {
        stream: derived(
          `SELECT * FROM ${input.relation} WHERE ora.within_limit(${copies}, ${LIMITS.intermediateRows}) >= 0`,
        ),
        route,
      };
    }
  }
}
