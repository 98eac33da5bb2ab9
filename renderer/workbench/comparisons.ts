import { reactive, ref, shallowRef, watch } from 'vue';
import type { BothPlans } from '../../engine/runtime/both-plans';
import { messageOf } from '../api';
import type { Job } from './job';
import { t } from './messages';
import type { Results } from './results';

/** Asks the host about one of the run's traced statements. `replayed` plans come for all of them at once. */
export type Compare = (statement: number, job: string) => Promise<{ plans: BothPlans[]; replayed: boolean }>;

/** Both optimizers' plans for the statements of the run on the screen. */
export interface Comparisons {
  readonly plans: ReadonlyMap<number, BothPlans>;
  readonly replayed: boolean;
  /** Why the last request came to nothing. It is not repeated unasked. */
  readonly failure: string | undefined;
  request(statement: number): Promise<void>;
}

export function useComparisons(results: Results, job: Job, compare: Compare): Comparisons {
  const plans = shallowRef(new Map<number, BothPlans>());
  const replayed = ref(false);
  const failure = ref<string>();
  watch(
    () => results.traced,
    () => ([plans.value, failure.value] = [new Map<number, BothPlans>(), undefined]),
    { flush: 'sync' },
  );

  async function request(statement: number): Promise<void> {
    if (job.busy) return;
    const { traced } = results;
    failure.value = undefined;
    let trouble = t('they did not arrive');
    // Caught here, so that the failure is known by the time that the job is no longer busy.
    await job.run(async (id) => {
      const found = await compare(statement, id).catch((error: unknown) => void (trouble = messageOf(error)));
      if (results.traced !== traced) return;
      const first = found?.replayed ? traced.length - found.plans.length : statement;
      plans.value = new Map([...plans.value, ...(found?.plans ?? []).map((both, at) => [first + at, both] as const)]);
      replayed.value = found?.replayed ?? false;
      if (!plans.value.has(statement)) failure.value = trouble;
    });
  }

  return reactive({ plans, replayed, failure, request });
}
