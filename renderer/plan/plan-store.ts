import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { PlanReport } from '../../engine/trace/plan-report';
import { call, messageOf } from '../api';

/** The pasted plan. It outlasts a visit to a lesson, but is never written to disk. */
export const usePastedPlan = defineStore('pasted-plan', () => {
  const text = ref('');
  const report = shallowRef<PlanReport>();
  const refusal = shallowRef<{ refusal: string; line?: number }>();

  async function read(pasted = text.value): Promise<void> {
    text.value = pasted;
    const reading = await call('plans.read', { text: pasted }).catch((error: unknown) => ({
      refusal: messageOf(error),
    }));
    if (text.value !== pasted) return;
    report.value = 'report' in reading ? reading.report : undefined;
    refusal.value = 'refusal' in reading ? reading : undefined;
  }

  function edit(draft = text.value): void {
    text.value = draft;
    report.value = refusal.value = undefined;
  }

  return { text, report, refusal, read, edit };
});
