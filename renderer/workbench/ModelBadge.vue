<script setup lang="ts">
import { computed } from 'vue';
import type { ModelView } from '../../electron/host/step-view';
import { ALL_BUGS } from '../../engine/trace/oracle-bugs';
import { counted, plural } from '../../engine/trace/wording/numbers';

const { model } = defineProps<{ model: ModelView }>();

const detail = computed(() => {
  const { segments, bugs } = model;
  if (segments) return counted(segments, 'segment');
  if (bugs === undefined) return undefined;
  if (bugs === 'secret') return 'bugs switched in secret';
  const every = ALL_BUGS.length === 2 ? 'both' : 'all';
  if (bugs.length % ALL_BUGS.length === 0) return `${every} bugs ${bugs.length === 0 ? 'off' : 'on'}`;
  return `only ${plural(bugs.length, 'bug')} ${bugs.join(', ')} on`;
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
  margin-left: auto;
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
