// A Limit stops the steps that stream rows to it. Each of those gives one batch of rows for each worker, and no more.
// If that leaves the Limit short while a step had more to give, the plan starts over with larger batches.
import { LIMITS } from '../../core/limits';
import { contains } from './expression';
import type { Plan } from './plan';

/** Few attempts are worth more than small batches: each attempt builds the hash tables again. */
export const BATCH_GROWTH = 100;

export interface EarlyStop {
  batch: number;
  /** SQL conditions, each true if a step below may have held rows back. */
  heldBack: string[];
}

/** The stop that a step begins, if it is a Limit. `scale` is 1 at the first attempt. */
export function stopAt({ operation }: Plan, scale: number, enclosing?: EarlyStop): EarlyStop | undefined {
  if (operation.kind !== 'limit' || operation.count === undefined) return undefined;
  const wanted = operation.count + (operation.offset ?? 0);
  return { batch: Math.min(wanted * scale, enclosing?.batch ?? Infinity), heldBack: [] };
}

/** Whether some of an input's rows give some of the step's rows, and never a wrong one. */
export function streams({ operation, inputs }: Plan, input: number): boolean {
  switch (operation.kind) {
    case 'project':
    case 'pass':
    case 'limit':
    case 'keep-own':
      return true;
    case 'exchange':
      return !operation.merge?.length;
    case 'combine':
      return operation.operator === 'UNION ALL';
    case 'join':
      return input === 0 && operation.type !== 'right' && operation.type !== 'full';
    case 'sequence':
      return input === inputs.length - 1;
    default:
      return false;
  }
}

/** Only a step that makes rows needs stopping. A batch that is too large for the lab leaves it to the usual guards. */
export function isStopped({ operation, workers }: Plan, { batch }: EarlyStop): boolean {
  if (batch * workers.length > LIMITS.intermediateRows) return false;
  if (operation.kind === 'project') return operation.outputs.some(({ expr }) => contains(expr, 'returnsSet'));
  return operation.kind === 'scan' || operation.kind === 'join';
}

export function filledBatchSql(relation: string, { batch }: EarlyStop): string {
  return `EXISTS (SELECT FROM ${relation} s GROUP BY worker HAVING count(*) >= ${batch})`;
}

/** Whether a Limit lacks rows that it might have had. */
export function leftShortSql({ operation, copied, workers }: Plan, relation: string, { heldBack }: EarlyStop): string {
  const wanted = (operation.kind === 'limit' ? (operation.count ?? 0) : 0) * (copied ? 1 : workers.length);
  return `((SELECT count(*) FROM ${relation} s) < ${wanted} AND (${heldBack.join(' OR ')}))`;
}
