<script setup lang="ts">
import { computed } from 'vue';
import type { ModelView } from '../../electron/host/step-view';
import { ALL_BUGS } from '../../engine/trace/oracle-bugs';
import RichText from '../components/RichText.vue';
import { segmentCount } from '../pictures/words';
import { t } from './messages';

const { model } = defineProps<{ model: ModelView }>();

const detail = computed(() => {
  const { segments, bugs } = model;
  if (segments) return segmentCount(segments);
  if (bugs === undefined) return undefined;
  if (bugs === 'secret') return t('bugs switched in secret');
  const every = { both: String(ALL_BUGS.length === 2), on: String(bugs.length > 0) };
  if (bugs.length % ALL_BUGS.length === 0) return t('every bug', every);
  return t('only {several, select, true {bugs} other {bug}} {bugs} on', {
    several: String(bugs.length > 1),
    bugs: bugs.join(', '),
  });
});
</script>

<template>
  <RouterLink to="/about" class="model" :title="t('Where the model ends')">
    <RichText
      :parts="
        t.rich('A model of <strong>{product}</strong>', {
          product: model.engine === 'oracle' ? 'Oracle 11.2.0.1' : 'Greenplum 6',
        })
      "
    />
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
