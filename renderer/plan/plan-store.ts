import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import type { PlanReport } from '../../engine/trace/plan-report';
import { call, messageOf } from '../api';
import { spoken } from '../app/language';

type Refusal = { refusal: string; line?: number };

const ask = (text: string): Promise<{ report: PlanReport } | Refusal> =>
  call('plans.read', { text }).catch((error: unknown) => ({ refusal: messageOf(error) }));

/** The pasted plan. It outlasts a visit to a lesson, but is never written to disk. */
export const usePastedPlan = defineStore('pasted-plan', () => {
  const text = ref('');
  const report = shallowRef<PlanReport>();
  /** `of` is the text as it was refused, which may have been edited since. */
  const refusal = shallowRef<Refusal & { of: string }>();

  async function read(pasted = text.value): Promise<void> {
    text.value = pasted;
    const reading = await ask(pasted);
    if (text.value !== pasted) return;
    report.value = 'report' in reading ? reading.report : undefined;
    refusal.value = 'refusal' in reading ? { ...reading, of: pasted } : undefined;
  }

  function edit(draft = text.value): void {
    text.value = draft;
    report.value = refusal.value = undefined;
  }

  // A report holds facts, but the host has put a refusal into words.
  watch(spoken, async () => {
    const old = refusal.value;
    if (!old) return;
    const reading = await ask(old.of);
    if (refusal.value === old) refusal.value = 'refusal' in reading ? { ...reading, of: old.of } : undefined;
  });

  return { text, report, refusal, read, edit };
});
