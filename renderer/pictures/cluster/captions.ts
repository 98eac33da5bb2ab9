// What each stage of the picture shows, in plain words.
import type { Exchange, Flow, Trace, WorkerId, WorkerRows } from '../../../engine/trace/trace';
import { filtersRows } from '../../../engine/trace/details';
import { busiest, sumRows, traffic, trafficOf } from '../../../engine/trace/figures';
import { isSkewed, skew } from '../../../engine/trace/skew';
import { exchangeName } from '../../../engine/trace/wording/exchanges';
import { listed, sentences } from '../../../engine/trace/wording/lists';
import { bytes } from '../../../engine/trace/wording/numbers';
import { rowCount, rowsOrCopies, times, workerName } from '../words';
import { t } from './caption-messages';
import { makesPairs, readsTable, streamName, type Stream } from './streams';

interface Caption {
  title: string;
  text: string;
}

/** Of a join's two inputs together. Longer names would crowd the caption out. */
const LONGEST_NAMES = 44;

function nothingMoves({ engine }: Trace): string {
  return engine === 'oracle'
    ? t('The plan is serial: it has no PX server and no table queue.')
    : t('The plan has no Motion, so no row moves.');
}

/** What a sentence needs to name a worker, and to inflect that name. */
function placeOf(trace: Trace, id: WorkerId): { place: string; name: string } {
  const name = workerName(trace, id);
  // Only a parallel statement has a query coordinator.
  if (trace.workers.length === 1) return { place: 'session', name };
  return { place: id >= 0 ? 'worker' : trace.engine === 'oracle' ? 'qc' : 'coordinator', name };
}

/** The total under a stream's name. */
export function amountOf({ node, counts }: Stream): string {
  if (counts) return rowsOrCopies(node, sumRows(counts));
  return node.estimate ? `≈ ${rowsOrCopies(node, node.estimate.rows)}` : '';
}

export function titleOf(trace: Trace, stream: Stream): string {
  const { exchange, label, relation } = stream.node;
  if (exchange) return exchangeName(trace.engine, exchange.kind);
  return stream.inputs.length === 0 || readsTable(stream.node) ? (relation ?? label) : label;
}

function sourceText(stream: Stream): string {
  const { partitions, indexes } = stream.node.scan ?? {};
  const { total = 0, read } = partitions ?? {};
  return t('source', {
    amount: amountOf(stream),
    source: streamName(stream),
    some: String(read !== undefined && read.length < total),
    read: read?.length ?? 0,
    total,
    indexed: String(indexes !== undefined),
    filtered: String(filtersRows(stream.node)),
  });
}

function opening(trace: Trace, streams: Stream[]): Caption {
  const sources = streams.filter(({ stage }) => stage === 0);
  const still = !streams.some(({ node }) => node.exchange) && nothingMoves(trace);
  if (!trace.executed) {
    return { title: t('Explained, not run'), text: sentences(t('The figures are the planner’s estimates.'), still) };
  }
  const amounts = sources.slice(0, 4).flatMap((stream) => (stream.counts ? sourceText(stream) : []));
  if (sources.length > 4 && amounts.length > 0)
    amounts.push(t('{more, plural, one {# more source} other {# more sources}}', { more: sources.length - 4 }));
  const onWorkers = sources.some(({ counts }) => counts?.some(({ worker }) => worker >= 0));
  const who = trace.engine === 'greenplum' && onWorkers && t('Each segment reads only its own rows.');
  const text = amounts.length > 0 && sentences(who, t('In total: {amounts}.', { amounts: listed(amounts) }));
  return { title: t('Where the rows start'), text: sentences(text, still) };
}

function overload(trace: Trace, counts: WorkerRows[] = []): string | undefined {
  const top = busiest(counts);
  if (!top || !isSkewed(counts)) return undefined;
  return t('{worker} has {ratio} the average.', { worker: workerName(trace, top.worker), ratio: times(skew(counts)) });
}

function route(trace: Trace, { kind, keys, receivers }: Exchange, counts?: WorkerRows[]): string {
  const { engine } = trace;
  const key = { keyed: String(keys.length > 0), key: keys.join(', ') };
  switch (kind) {
    case 'hash':
      return t('by hash', { engine, ...key });
    case 'broadcast':
      return receivers === 1
        ? t('Every row is copied to one {engine, select, oracle {PX server} other {segment}}.', { engine })
        : t('Every row is copied to all {receivers, number} {engine, select, oracle {PX servers} other {segments}}.', {
            engine,
            receivers,
          });
    case 'round-robin':
      return t('in turn', { engine, receivers });
    case 'range':
      return t('by range', { engine, ...key });
    case 'explicit':
      return t('Each row goes to the {engine, select, oracle {PX server} other {segment}} that stores it.', { engine });
    case 'gather': {
      const receiver = counts?.[0]?.worker;
      if (receiver === undefined) return t('All rows go to one place.');
      return t('gathered', placeOf(trace, receiver));
    }
  }
}

function journey({ kind }: Exchange, flows: Flow[]): string {
  const { delivered, crossed, stayed, bytesCrossed } = traffic(flows);
  if (delivered === 0) return t('There was no row to send.');
  const fates = {
    crossed,
    stayed,
    size: bytes(bytesCrossed),
    anyCrossed: String(crossed > 0),
    anyStayed: String(stayed > 0),
  };
  if (kind !== 'broadcast') return t('rows sent', fates);
  const originals = sumRows(flows.filter(({ receiver }) => receiver === flows[0]?.receiver));
  return t('copies sent', { ...fates, originals, delivered });
}

function pairing({ engine }: Trace, stream: Stream): string {
  const { counts = [], inputs } = stream;
  const alone = counts.length === 1;
  const rule = alone
    ? ''
    : t('Each {engine, select, oracle {PX server} other {segment}} can pair only the rows that it holds.', { engine });
  if (!stream.counts) return rule;
  const pairs = sumRows(counts);
  const bothHaveRows = inputs.every((input) => sumRows(input.counts ?? []) > 0);
  if (pairs === 0 && makesPairs(stream) && bothHaveRows) return sentences(rule, t('No row found a partner there.'));
  const amount =
    makesPairs(stream) && !stream.node.copied
      ? t('{pairs, plural, one {# pair} other {# pairs}}', { pairs })
      : amountOf(stream);
  return sentences(rule, alone ? t('{amount} came out.', { amount }) : t('{amount} in total.', { amount }));
}

function work(trace: Trace, stream: Stream): string {
  const { node, counts, inputs } = stream;
  if (!counts) return '';
  const given = sumRows(inputs.flatMap((input) => input.counts ?? []));
  const figures = readsTable(node)
    ? t('{amount} from {table}', { amount: amountOf(stream), table: streamName(stream) })
    : node.kind === 'write'
      ? t('written', { rows: rowCount(given), named: String(Boolean(node.relation)), table: node.relation ?? '' })
      : t('{rows} in and {out, number} out', { rows: rowCount(given), out: sumRows(counts) });
  const [only] = counts;
  return only && counts.length === 1
    ? t('work of one', { ...placeOf(trace, only.worker), figures })
    : t('work of each', { engine: trace.engine, figures });
}

function captionOf(trace: Trace, stream: Stream): Caption {
  const { node, counts, inputs } = stream;
  const { exchange, estimate, subplan } = node;
  const guess =
    !trace.executed &&
    estimate &&
    t('Not run; the planner expects {amount} in total.', { amount: rowsOrCopies(node, estimate.rows) });
  const closing = sentences(
    guess,
    overload(trace, counts),
    subplan && t('This is the result of {subplan}.', { subplan }),
  );
  if (exchange) {
    const { flows } = exchange;
    const name = exchangeName(trace.engine, exchange.kind);
    return {
      title:
        trace.engine === 'oracle'
          ? t('Table queue {queue} ({name})', { queue: node.relation ?? '', name })
          : `${name} Motion`,
      text: sentences(route(trace, exchange, counts), flows && journey(exchange, flows), closing),
    };
  }
  if (node.kind !== 'join') return { title: node.label, text: sentences(work(trace, stream), closing) };
  return { title: joinTitle(inputs), text: sentences(pairing(trace, stream), closing) };
}

function joinTitle(inputs: Stream[]): string {
  const [first = '', second] = inputs.map(streamName);
  if (first.length + (second ?? '').length > LONGEST_NAMES) return t('Join two streams');
  return second === undefined ? t('Join {first}', { first }) : t('Join {first} with {second}', { first, second });
}

/** The last caption stays on screen, so it also says how the rows came to be what they are. */
function recap(trace: Trace, earlier: Stream[]): string | undefined {
  const joins = earlier.filter(({ node }) => node.kind === 'join');
  const { crossed, bytesCrossed } = trafficOf(
    earlier.map(({ node }) => node),
    'between workers',
  );
  const { engine } = trace;
  if (!trace.executed) return undefined;
  if (engine === 'oracle' && trace.workers.length === 1) return nothingMoves(trace);
  if (crossed === 0 && (joins.length === 0 || engine === 'oracle')) return undefined;
  const copies = String(earlier.some(({ node }) => node.exchange?.kind === 'broadcast'));
  const [join] = joins;
  const joined = {
    paired: String(join !== undefined && joins.length === 1 && makesPairs(join) && !join.node.copied),
    pairs: sumRows(join?.counts ?? []),
  };
  return crossed > 0
    ? t('recap', { engine, crossed, size: bytes(bytesCrossed), copies, ...joined })
    : t('recap of none', joined);
}

/** One caption for each stage. */
export function captionsOf(trace: Trace, streams: Stream[]): Caption[] {
  const later = streams.filter(({ stage }) => stage > 0).map((stream) => captionOf(trace, stream));
  const last = later.at(-1);
  if (last) last.text = sentences(last.text, recap(trace, streams.slice(0, -1)));
  return [opening(trace, streams), ...later];
}
