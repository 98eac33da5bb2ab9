// Cancels a query from another thread, by setting the flags that PostgreSQL's own signal handler would set.
import { Cancelled, SqlError } from './errors';

export const QUERY_CANCELED = '57014';

/** What both threads hold. */
export interface CancelLine {
  control: Int32Array;
  /** Words of PostgreSQL's memory: QueryCancelPending, InterruptPending, and the latch that wakes pg_sleep. */
  flags: Int32Array[];
}

/** The words of `control`. */
const [REQUEST, PHASE] = [0, 1];
const REQUESTS = { none: 0, stop: 1, timeout: 2 };
const [PROTECTED, CANCELLABLE, SIGNALLING] = [0, 1, 2];

export function newCancelLine(flags: Int32Array[]): CancelLine {
  return { control: new Int32Array(new SharedArrayBuffer(8)), flags };
}

/** On the other thread. The request stands until it is withdrawn; repeat it, as PostgreSQL may swallow a signal. */
export function requestCancel({ control, flags }: CancelLine, cause: 'stop' | 'timeout'): void {
  Atomics.store(control, REQUEST, REQUESTS[cause]);
  if (Atomics.compareExchange(control, PHASE, CANCELLABLE, SIGNALLING) !== CANCELLABLE) return;
  for (const flag of flags) Atomics.store(flag, 0, 1);
  Atomics.store(control, PHASE, CANCELLABLE);
}

export function withdrawCancel({ control }: CancelLine): void {
  Atomics.store(control, REQUEST, REQUESTS.none);
}

export function throwIfCancelled({ control }: CancelLine): void {
  const request = Atomics.load(control, REQUEST);
  if (request === REQUESTS.stop) throw new Cancelled();
  if (request === REQUESTS.timeout) throw new SqlError(QUERY_CANCELED, 'canceling statement due to statement timeout');
}

/** A signal can strike `work`, and nothing after it: the queries that tidy up must not fail. */
export async function cancellable<Result>(line: CancelLine, work: () => Promise<Result>): Promise<Result> {
  const { control, flags } = line;
  throwIfCancelled(line);
  Atomics.store(control, PHASE, CANCELLABLE);
  try {
    return await work();
  } catch (error) {
    if (error instanceof SqlError && error.code === QUERY_CANCELED) throwIfCancelled(line);
    throw error;
  } finally {
    while (Atomics.compareExchange(control, PHASE, CANCELLABLE, PROTECTED) === SIGNALLING);
    if (flags[0]) Atomics.store(flags[0], 0, 0);
  }
}
