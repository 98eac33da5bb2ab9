import type { Trace } from '../../trace/trace';
import { streamsOf, type Stream } from '../streams';
import { LESSONS, type Finding, type FindingKind, type Observation } from './finding';
import { largeStreams } from './large-stream';
import { misestimates } from './misestimate';
import { repeatedTransfers } from './repeated-transfer';
import { skews } from './skew';
import { spills } from './spill';

/** Causes come before their effects: a wrong estimate leads to a large stream, and that to a spill. */
const RULES: [FindingKind, (streams: Stream[]) => Observation[]][] = [
  ['misestimate', misestimates],
  ['skew', skews],
  ['large-stream', largeStreams],
  ['repeated-transfer', repeatedTransfers],
  ['spill', spills],
];

/** The same rules serve a pasted plan, a real server's and the lab's own. They know nothing of Oracle. */
export function findingsOf(trace: Trace): Finding[] {
  if (trace.engine !== 'greenplum') return [];
  const streams = streamsOf(trace);
  return RULES.flatMap(([kind, rule]) => rule(streams).map((found) => ({ kind, ...found, lesson: LESSONS[kind] })));
}
