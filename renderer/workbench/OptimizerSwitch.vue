<script setup lang="ts">
import { OPTIMIZERS, type OptimizerName } from '../../engine/trace/optimizers';
import { OPTIMIZER_NAMES, OPTIMIZER_SETTINGS } from '../../engine/trace/wording/optimizers';
import { t } from './messages';

/** `locked` says why it cannot be switched now. */
defineProps<{ busy: boolean; failed: boolean; locked?: string }>();
const optimizer = defineModel<OptimizerName>({ required: true });
</script>

<template>
  <label
    class="row"
    :title="failed ? t('Roll the transaction back first') : (locked ?? `SET ${OPTIMIZER_SETTINGS[optimizer]}`)"
  >
    <span class="muted">{{ t('Optimizer') }}</span>
    <select v-model="optimizer" :disabled="busy || failed || locked !== undefined">
      <option v-for="name in OPTIMIZERS" :key="name" :value="name">{{ OPTIMIZER_NAMES[name] }}</option>
    </select>
  </label>
</template>

<style scoped>
label {
  gap: 0.35rem;
  margin-left: 0.3rem;
  font-size: 0.9rem;
}

select {
  padding: 0.15rem 0.25rem;
}
</style>
