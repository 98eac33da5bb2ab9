// One call to an engine, under Stop and the time limits.
import { LIMITS } from '../core/limits';
import type { Engine } from './engine';
import { Halted } from './halted';
import { Stopped } from './turns';

export interface Progress {
  phase: 'starting' | 'building' | 'migrating' | 'running';
  done: number;
  total: number;
}

export interface Supervision {
  signal?: AbortSignal;
  /** The time limit for each statement. */
  seconds?: number;
  onProgress?: (progress: Progress) => void;
}

/** An engine on another thread. */
export interface StoppableEngine extends Engine {
  /** Whether it has been killed, or has crashed. */
  readonly dead: boolean;
  /** Makes the pending call reject with the reason, unless it ends first. An engine that does not obey is killed. */
  cancel(reason: Error): void;
  /** Makes the pending statement fail as it does when `statement_timeout` has passed. */
  timeOut(): void;
  /** Resolves once the thread is gone. */
  kill(reason: Error): Promise<void>;
}

export async function supervised<Result>(
  engine: StoppableEngine,
  { signal, seconds = LIMITS.statementSeconds }: Supervision,
  work: () => Promise<Result>,
): Promise<Result> {
  if (signal?.aborted) throw new Stopped();
  const stop = (): void => engine.cancel(new Stopped());
  const overdue = (): void => engine.cancel(new Halted({ cause: 'time', seconds }));
  const timer = setTimeout(overdue, seconds * 1000);
  signal?.addEventListener('abort', stop);
  try {
    return await work();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  }
}
