import { computed, onScopeDispose, reactive, ref, shallowRef } from 'vue';
import type { Progress } from '../../engine/runner';
import { call, messageOf } from '../api';

const POLL_MS = 400;
/** Stopping restarts the engine, which takes longer than most abandoned work does to finish. */
const GRACE_MS = 3000;

export interface Job {
  readonly busy: boolean;
  /** What is going on, once it has taken long enough to say. */
  readonly status: string | undefined;
  error: string | undefined;
  /** Resolves to undefined if the work failed, or was abandoned. */
  run<Result>(work: (job: string) => Promise<Result>): Promise<Result | undefined>;
  stop(): void;
  abandon(): void;
}

function describe({ phase, done, total }: Progress, running?: string): string {
  if (phase === 'starting') return 'Starting the engine';
  if (phase === 'restoring')
    return total > 3 ? `Rebuilding the tables, ${done + 1} of ${total}` : 'Building the tables';
  return running ?? (total > 1 ? `Running statement ${done + 1} of ${total}` : 'Running');
}

/** One piece of slow work at a time, with progress and Stop. `running` names work whose statements are not the user's. */
export function useJob(running?: string): Job {
  const current = shallowRef<string>();
  const status = ref<string>();
  const error = ref<string>();
  const stopJob = (job?: string): void => void (job && call('jobs.stop', { job }).catch(() => undefined));
  const stop = (): void => stopJob(current.value);

  function abandon(): void {
    const job = current.value;
    if (job) setTimeout(() => stopJob(job), GRACE_MS);
    current.value = status.value = error.value = undefined;
  }

  async function run<Result>(work: (job: string) => Promise<Result>): Promise<Result | undefined> {
    abandon();
    const job = (current.value = crypto.randomUUID());
    const started = performance.now();
    const poll = async (): Promise<void> => {
      const progress = await call('jobs.progress', { job }).catch(() => undefined);
      const seconds = Math.floor((performance.now() - started) / 1000);
      if (current.value !== job) return;
      status.value = `${progress ? describe(progress, running) : 'Waiting for the engine'}…${seconds > 0 ? ` ${seconds} s` : ''}`;
    };
    const timer = setInterval(() => void poll(), POLL_MS);
    try {
      const result = await work(job);
      return current.value === job ? result : undefined;
    } catch (failure) {
      if (current.value === job) error.value = messageOf(failure);
      return undefined;
    } finally {
      clearInterval(timer);
      if (current.value === job) current.value = status.value = undefined;
    }
  }

  window.addEventListener('pagehide', stop);
  onScopeDispose(() => {
    window.removeEventListener('pagehide', stop);
    abandon();
  });
  return reactive({ busy: computed(() => current.value !== undefined), status, error, run, stop, abandon });
}
