<script setup lang="ts">
import { computed } from 'vue';
import type { ModelView } from '../../electron/host/step-view';
import { counted } from '../../engine/trace/wording/numbers';

const { model } = defineProps<{ model: ModelView }>();

const detail = computed(() => {
  const { segments, bugs } = model;
  if (segments) return counted(segments, 'segment');
  if (bugs === undefined) return undefined;
  if (bugs === 'secret') return 'bugs switched in secret';
  return bugs.length === 1 ? `only bug ${bugs[0]} on` : `both bugs ${bugs.length === 0 ? 'off' : 'on'}`;
});
</script>

<template>
  <RouterLink to="/about" class="model" title="Where the model ends">
    A model of <strong>{{ model.engine === 'oracle' ? 'Oracle 11.2.0.1' : 'Greenplum 6' }}</strong>
    <template v-if="detail"> · {{ detail }}</template>
  </RouterLink>
</template>

<style scoped>
.model {
  overflow: hidden;
  color: var(--text-muted);
  font-size: 0.9rem;
  text-decoration: none;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.model:hover {
  text-decoration: underline;
}
</style>
