<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import OptimizersView from '../pictures/OptimizersView.vue';
import type { Comparisons } from './comparisons';
import { t } from './messages';

const { comparisons, statement, busy } = defineProps<{ comparisons: Comparisons; statement: number; busy: boolean }>();

const plans = computed(() => comparisons.plans.get(statement));
watchEffect(
  () => {
    if (!plans.value && !comparisons.failure && !busy) void comparisons.request(statement);
  },
  { flush: 'post' },
);
</script>

<template>
  <OptimizersView v-if="plans" :plans="plans" :replayed="comparisons.replayed" />
  <div v-else-if="comparisons.failure" class="waiting stack">
    <p role="alert">
      {{ t('The two plans could not be made: {why}.', { why: comparisons.failure.replace(/[.。]$/, '') }) }}
    </p>
    <button class="button small" :disabled="busy" @click="comparisons.request(statement)">{{ t('Try again') }}</button>
  </div>
  <p v-else class="waiting muted">{{ t('Planning it under both optimizers…') }}</p>
</template>

<style scoped>
.waiting {
  align-items: start;
  padding: 1rem;
}
</style>
