<script setup lang="ts">
import { ref, watchEffect } from 'vue';
import type { ModelView } from '../../electron/host/step-view';
import type { LIMITS } from '../../engine/core/limits';
import { ORACLE_BUGS } from '../../engine/trace/oracle-bugs';
import { t } from './messages';
import type { Sandbox } from './sandbox';

const MOST_SEGMENTS: typeof LIMITS.segments = 32;

const { sandbox, model } = defineProps<{ sandbox: Sandbox; model: ModelView }>();

// A control shows the user's choice while the host works on it, and then what has come of it.
const segments = ref(model.segments ?? 0);
const bugs = ref([...(model.bugs ?? [])]);
watchEffect(() => {
  if (!sandbox.job.busy) [segments.value, bugs.value] = [model.segments ?? 0, [...(model.bugs ?? [])]];
});
</script>

<template>
  <label v-if="model.segments" class="row" :title="t('Your rows stay, and are spread over the new cluster')">
    {{ t('Segments') }}
    <select v-model.number="segments" :disabled="sandbox.job.busy" @change="sandbox.resize(segments)">
      <option v-for="count in MOST_SEGMENTS" :key="count">{{ count }}</option>
    </select>
  </label>
  <fieldset v-else :disabled="sandbox.job.busy">
    <legend class="eyebrow">{{ t('Bugs') }}</legend>
    <label v-for="({ inBrief }, bug) in ORACLE_BUGS" :key="bug" class="row">
      <input v-model="bugs" type="checkbox" :value="bug" @change="sandbox.switchBug(bug, bugs.includes(bug))" />
      <span
        >{{ t('Bug {bug}', { bug }) }}<br /><small class="muted">{{ inBrief }}</small></span
      >
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}

fieldset label {
  margin-top: 0.3rem;
  line-height: 1.25;
}

legend {
  padding: 0;
}
</style>
