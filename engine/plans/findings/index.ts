import type { Finding, FindingKind, Observation } from '../../trace/findings';
import type { Trace } from '../../trace/trace';
import { streamsOf, type Stream } from '../streams';
import { largeStreams } from './large-stream';
import { misestimates } from './misestimate';
import { repeatedTransfers } from './repeated-transfer';
import { skews } from './skew';
import { spills } from './spill';

/** Causes come before their effects: a wrong estimate leads to a large stream, and that to a spill. */
const RULES: { kind: FindingKind; lesson: string; rule: (streams: Stream[]) => Observation[] }[] = [
  { kind: 'misestimate', lesson: 'greenplum/broadcast', rule: misestimates },
  { kind: 'skew', lesson: 'greenplum/one-stage', rule: skews },
  { kind: 'large-stream', lesson: 'greenplum/gather', rule: largeStreams },
  { kind: 'repeated-transfer', lesson: 'greenplum/reading-plans', rule: repeatedTransfers },
  { kind: 'spill', lesson: 'greenplum/explain-analyze', rule: spills },
];

/** The same rules serve a pasted plan, a real server's and the lab's own. They know nothing of Oracle. */
export function findingsOf(trace: Trace): Finding[] {
  if (trace.engine !== 'greenplum') return [];
  const streams = streamsOf(trace);
  return RULES.flatMap(({ kind, lesson, rule }) => rule(streams).map((found) => ({ kind, lesson, ...found })));
}
