<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue';
import { useHost } from '../app/host-store';
import RichText from '../components/RichText.vue';
import { isComposing } from '../composition';
import { openTextFile } from '../files';
import healthy from './examples/healthy.txt?raw';
import broadcast from './examples/misestimated-broadcast.txt?raw';
import skew from './examples/skew-after-redistribute.txt?raw';
import { t } from './messages';
import { usePastedPlan } from './plan-store';

const PLAN_MEGABYTES = 10;
const EXAMPLES = [
  { name: 'A join that got slow', text: broadcast },
  { name: 'One segment does the work', text: skew },
  { name: 'A healthy report', text: healthy },
] as const;
const FIRST_LINE = 'Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.00 rows=40 width=11) …';

const host = useHost();
const plan = usePastedPlan();
const box = useTemplateRef<HTMLTextAreaElement>('box');

async function openFile(): Promise<void> {
  const file = await host.attempt(() => openTextFile('', PLAN_MEGABYTES));
  if (file) await plan.read(file.text);
}

function readOnKey(event: KeyboardEvent): void {
  if (!isComposing(event)) void plan.read();
}

/** Selects the line that a refusal names. */
function pointAtRefusal(): void {
  const [area, line] = [box.value, plan.refusal?.line];
  area?.focus();
  if (!area || !line) return;
  const lines = area.value.split('\n', line);
  const end = lines.join('\n').length;
  area.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  area.scrollTo({ left: 0, top: (line - 4) * parseFloat(getComputedStyle(area).lineHeight) });
}
onMounted(pointAtRefusal);
watch(() => plan.refusal, pointAtRefusal, { flush: 'post' });
</script>

<template>
  <div class="page stack">
    <h1>{{ t('Read a real plan') }}</h1>
    <p class="muted">
      <RichText :parts="t.rich('what to paste')" />
    </p>
    <textarea
      ref="box"
      v-model="plan.text"
      :aria-label="t('Plan text')"
      aria-describedby="plan-refusal"
      :aria-invalid="Boolean(plan.refusal)"
      wrap="off"
      spellcheck="false"
      :placeholder="FIRST_LINE"
      @keydown.ctrl.enter="readOnKey"
      @keydown.meta.enter="readOnKey"
    />
    <p v-if="plan.refusal" id="plan-refusal" class="callout bad" role="alert">{{ plan.refusal.refusal }}</p>
    <div class="row">
      <button class="button primary" title="Ctrl+Enter" @click="plan.read()">{{ t('Read the plan') }}</button>
      <button class="button" @click="openFile">{{ t('Open file') }}</button>
      <span class="spacer" />
      <span class="muted">{{ t('Or try one recorded on Greenplum 6:') }}</span>
      <button v-for="{ name, text } in EXAMPLES" :key="name" class="button" @click="plan.read(text)">
        {{ t(name) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
textarea {
  flex: 1;
  min-height: 8rem;
  padding: 0.7rem 0.9rem;
  font: 0.85rem/1.4 var(--font-mono);
  resize: none;
}

textarea::placeholder {
  color: var(--text-muted);
}

.row {
  flex-wrap: wrap;
}
</style>
