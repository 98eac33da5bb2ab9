<script setup lang="ts">
// Rows on each worker: a bar with its count for a few workers, a small column chart with its range for many.
import { computed } from 'vue';
import type { WorkerRows } from '../../../engine/trace/trace';
import { inSeries } from '../../../engine/trace/wording/lists';
import { workerColor } from '../colors';
import { largest } from '../../../engine/trace/figures';
import { count } from '../../../engine/trace/wording/numbers';
import { t } from '../messages';
import { rowCount } from '../words';

const props = defineProps<{ counts: WorkerRows[]; nameOf: (id: number) => string }>();

const FEW = 4;
const most = computed(() => largest(props.counts.map(({ rows }) => rows)));
const least = computed(() => Math.min(...props.counts.map(({ rows }) => rows)));
const label = ({ worker, rows }: WorkerRows): string => `${props.nameOf(worker)}: ${rowCount(rows)}`;
const style = ({ worker, rows }: WorkerRows): Record<string, string> => ({
  '--worker': workerColor(worker),
  '--share': `${(100 * rows) / (most.value || 1)}%`,
});
</script>

<template>
  <span class="worker-bars" role="img" :aria-label="inSeries(...counts.map(label))">
    <template v-if="counts.length <= FEW">
      <span v-for="item in counts" :key="item.worker" class="bar" :style="style(item)" :title="label(item)">
        {{ count(item.rows) }}
        <span v-if="counts.length === 1" class="muted">{{ t('on {worker}', { worker: nameOf(item.worker) }) }}</span>
      </span>
    </template>
    <template v-else>
      <span class="columns">
        <i v-for="item in counts" :key="item.worker" :style="style(item)" :title="label(item)" />
      </span>
      <span>{{
        least === most ? t('{most, number} each', { most }) : t('{least, number} to {most, number}', { least, most })
      }}</span>
    </template>
  </span>
</template>

<style scoped>
.worker-bars {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  font-size: var(--text-small);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.bar {
  position: relative;
  flex: 1 1 0;
  padding-bottom: 0.25rem;
  line-height: 1.2;
}

.bar::before,
.bar::after {
  content: '';
  position: absolute;
  inset: auto 0 0;
  height: 0.25rem;
  border-radius: 0.1rem;
  background: color-mix(in srgb, var(--worker) 20%, transparent);
}

.bar::after {
  width: var(--share);
  background: var(--worker);
}

.columns {
  display: flex;
  flex: none;
  align-items: end;
  gap: 1px;
  width: 6.5rem;
  height: 1.2rem;
  border-bottom: 1px solid var(--border-strong);
}

.columns i {
  flex: 1;
  height: var(--share);
  background: var(--worker);
}
</style>
