import { computed, onScopeDispose, reactive, ref, shallowRef } from 'vue';
import type { JobTicket } from '../../electron/host/jobs';
import type { Progress } from '../../engine/runtime/supervision';
import { call, messageOf } from '../api';
import { t } from './messages';

const RETRY_MS = 500;

/** The host owns the work. A page starts it or finds it, and watches. */
export interface Job {
  readonly busy: boolean;
  /** The last job that this page has started or followed. */
  readonly last: string | undefined;
  /** What is going on, once it has taken long enough to say. */
  readonly status: string | undefined;
  error: string | undefined;
  /** Resolves to undefined if the work failed, or the page has looked away. */
  run<Result>(work: (job: string) => Promise<Result>): Promise<Result | undefined>;
  /** The same for a job from before a reload, or from another tab. `result` is called once it has ended. */
  follow<Result>(ticket: JobTicket, result: (job: string) => Promise<Result>): Promise<Result | undefined>;
  stop(): void;
  /** Ends the watching. What then becomes of the work is the host's affair. */
  lookAway(): void;
}

function describe({ phase, done, total }: Progress, running?: string): string {
  if (phase === 'starting') return t('Starting the engine');
  if (phase === 'building') return t('Building the tables');
  if (phase === 'migrating')
    return t('Converting your sandbox, once: statement {number} of {total}', { number: done + 1, total });
  return (
    running ?? (total > 1 ? t('Running statement {number} of {total}', { number: done + 1, total }) : t('Running'))
  );
}

/** One piece of slow work at a time, with progress and Stop. `running` names work whose statements are not the user's. */
export function useJob(running?: string): Job {
  const current = shallowRef<string>();
  const last = shallowRef<string>();
  const status = ref<string>();
  const error = ref<string>();

  function stop(): void {
    if (current.value) call('jobs.stop', { job: current.value }).catch(() => undefined);
  }

  function lookAway(): void {
    current.value = status.value = error.value = undefined;
  }

  /** Resolves to whether the host is still at it. */
  async function watchOnce(job: string): Promise<boolean> {
    const { progress, seconds } = await call('jobs.watch', { job });
    const doing = progress ? describe(progress, running) : t('Waiting for the engine');
    if (current.value === job) status.value = seconds ? t('{doing}… {seconds} s', { doing, seconds }) : `${doing}…`;
    return seconds !== undefined;
  }

  async function show<Result>(job: string, work: () => Promise<Result>): Promise<Result | undefined> {
    lookAway();
    current.value = last.value = job;
    try {
      const result = await work();
      return current.value === job ? result : undefined;
    } catch (failure) {
      if (current.value === job) error.value = messageOf(failure);
      return undefined;
    } finally {
      if (current.value === job) current.value = status.value = undefined;
    }
  }

  function run<Result>(work: (job: string) => Promise<Result>): Promise<Result | undefined> {
    const job = crypto.randomUUID();
    const result = show(job, () => work(job));
    void (async () => {
      while (current.value === job)
        await watchOnce(job).catch(() => new Promise((resolve) => setTimeout(resolve, RETRY_MS)));
    })();
    return result;
  }

  // A browser has few connections for all its tabs, so only the page that started a job holds one open for it.
  const follow: Job['follow'] = (ticket, result) =>
    show(ticket.job, async () => {
      while (ticket.running && current.value === ticket.job && (await watchOnce(ticket.job)));
      return current.value === ticket.job ? result(ticket.job) : undefined;
    });

  onScopeDispose(lookAway);
  return reactive({
    busy: computed(() => current.value !== undefined),
    last,
    status,
    error,
    run,
    follow,
    stop,
    lookAway,
  });
}
