import { language } from '../../../engine/trace/language/language';
import type { PlanNode, Trace } from '../../../engine/trace/trace';
import { busiest, totalRows, traffic } from '../../../engine/trace/figures';
import { bytes, count } from '../../../engine/trace/wording/numbers';
import { partitionsText } from '../../../engine/trace/wording/partitions';
import { duration, ownTimeText, workerTimesText } from '../../../engine/trace/wording/times';
import { rowCount, rowsOrCopies, workerName } from '../words';
import { t } from './fact-messages';
import { basisOf } from './plan-lines';

interface Fact {
  name: string;
  value: string;
}

const clauses = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(language() === 'ja' ? '、' : '; ');

function estimateOf(trace: Trace, node: PlanNode): string | undefined {
  const { estimate } = node;
  if (!estimate) return undefined;
  const total = t('{amount} in total', { amount: rowsOrCopies(node, estimate.rows) });
  const each = t('{rows} per {engine, select, oracle {PX server} other {segment}}', {
    rows: rowCount(estimate.rowsPerWorker),
    engine: trace.engine,
  });
  const parts =
    basisOf(trace) === 'per-worker' ? [each] : estimate.rowsPerWorker === estimate.rows ? [total] : [total, each];
  return clauses(
    ...parts,
    estimate.width > 0 &&
      t('{width, plural, one {# byte} other {# bytes}} per row', { width: Math.round(estimate.width) }),
  );
}

function actualOf(trace: Trace, node: PlanNode): string | undefined {
  if (!node.actual) return undefined;
  if (node.actual.executions === 0) return t('never executed');
  const { busiestRows, rowsByWorker = [] } = node.actual;
  const [total, top] = [totalRows(node), busiest(rowsByWorker)];
  if (total === undefined || !top) {
    return t('{rows} on the busiest {engine, select, oracle {PX server} other {segment}}', {
      rows: rowCount(busiestRows),
      engine: trace.engine,
    });
  }
  if (rowsByWorker.length === 1)
    return t('{rows} on {worker}', { rows: rowCount(total), worker: workerName(trace, top.worker) });
  const each = rowsByWorker.map(({ worker, rows }) => `${workerName(trace, worker)} ${count(rows)}`);
  return t('{amount} in total: {each}', { amount: rowsOrCopies(node, total), each: each.join(' · ') });
}

function movedBy({ exchange }: PlanNode): string | undefined {
  if (!exchange?.flows) return undefined;
  const { crossed, stayed, bytesCrossed } = traffic(exchange.flows);
  return t('moved rows', { crossed, stayed, size: bytes(bytesCrossed) });
}

const PARTITIONS_NAMED = 6;

function partitionsOf(node: PlanNode): string | undefined {
  if (!node.scan?.partitions) return undefined;
  const { planned, read = planned } = node.scan.partitions;
  const names =
    read.length > PARTITIONS_NAMED ? [...read.slice(0, PARTITIONS_NAMED - 2), '…', ...read.slice(-1)] : read;
  return t('partitions read', {
    share: partitionsText(node) ?? '',
    chosen: String(read.length < planned.length),
    planned: planned.length,
    named: String(names.length > 0),
    names: names.join(', '),
  });
}

function timeOf({ actual }: PlanNode): string | undefined {
  if (!actual?.time) return undefined;
  const { totalMs, firstRowMs, byWorker } = actual.time;
  return clauses(
    t('time with inputs', { time: duration(totalMs), several: String(actual.executions > 1) }),
    firstRowMs !== undefined && actual.executions === 1 && t('first row after {time}', { time: duration(firstRowMs) }),
    byWorker && workerTimesText(byWorker),
  );
}

/** What the trace knows of one node, in words. */
export function nodeFacts(trace: Trace, node: PlanNode): Fact[] {
  const { memoryBytes, spilled, blocksRead, bytesRead, executions, time } = node.actual ?? {};
  const { indexes = [], columns } = node.scan ?? {};
  const facts: [name: string, value: string | false | undefined][] = [
    [t('Estimated'), estimateOf(trace, node)],
    [t('Actual'), actualOf(trace, node)],
    [t('Time'), timeOf(node)],
    [t('Own time'), time && ownTimeText(time, node.exchange !== undefined)],
    [t('Moved'), movedBy(node)],
    [t('Partitions'), partitionsOf(node)],
    [indexes.length > 1 ? t('Indexes') : t('Index'), indexes.join(', ')],
    [t('Columns read'), columns && (columns.join(', ') || t('none'))],
    [t('Bytes read'), bytesRead !== undefined && t('{size} as stored, over all segments', { size: bytes(bytesRead) })],
    [
      t('Memory'),
      memoryBytes !== undefined &&
        clauses(
          t('{size} on the {engine, select, oracle {PX server} other {segment}} that needed most', {
            size: bytes(memoryBytes),
            engine: trace.engine,
          }),
          spilled && t('spilled to disk'),
        ),
    ],
    [t('Consistent gets'), blocksRead !== undefined && t('{gets, number} over all executions', { gets: blocksRead })],
    [t('Executions'), executions !== undefined && (trace.engine === 'oracle' || executions !== 1) && count(executions)],
  ];
  return facts.flatMap(([name, value]) => (value ? [{ name, value }] : []));
}
