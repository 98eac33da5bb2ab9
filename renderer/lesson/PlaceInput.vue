<script setup lang="ts">
import { useId } from 'vue';
import type { Worker } from '../../engine/trace/trace';
import type { Card } from '../../lessons/grading/prediction';
import AppIcon from '../components/AppIcon.vue';
import { workerColor } from '../pictures/colors';
import { t } from './messages';

const { observed } = defineProps<{
  cards: Card[];
  workers: Worker[];
  placed: Map<string, number>;
  observed?: { label: string; worker: number }[];
}>();
defineEmits<{ place: [label: string, worker: number] }>();
const name = useId();

function wentTo(label: string, worker: number): boolean {
  return observed?.some((card) => card.label === label && card.worker === worker) ?? false;
}
</script>

<template>
  <table :aria-label="t('Place each row')">
    <thead>
      <tr>
        <th scope="col" class="muted">{{ t('Row') }}</th>
        <th
          v-for="worker in workers"
          :key="worker.id"
          scope="col"
          translate="no"
          :style="{ '--worker': workerColor(worker.id) }"
        >
          {{ worker.name }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ label, text }, at) in cards" :key="label">
        <th scope="row" translate="no">{{ text }}</th>
        <td v-for="worker in workers" :key="worker.id" :style="{ '--worker': workerColor(worker.id) }">
          <label :class="{ placed: placed.get(label) === worker.id, observed: wentTo(label, worker.id) }">
            <input
              type="radio"
              :name="`${name}-${at}`"
              :aria-label="t('{row} on {worker}', { row: text, worker: worker.name })"
              :checked="placed.get(label) === worker.id"
              :disabled="Boolean(observed)"
              @change="$emit('place', label, worker.id)"
            />
            <span v-if="wentTo(label, worker.id)" class="row"><AppIcon name="check" />{{ t('The run') }}</span>
          </label>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-spacing: 0.25rem;
  font-size: 0.93rem;
}

th {
  font-weight: 600;
}

th:first-child {
  width: 1%;
  padding-right: 0.5rem;
  text-align: left;
  white-space: nowrap;
}

tbody th {
  font: 0.9rem var(--font-mono);
}

thead th + th {
  border-bottom: 3px solid var(--worker);
}

td {
  padding: 0;
}

label {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3rem;
  height: 2rem;
  border: 1px dashed var(--border-strong);
  border-radius: var(--radius);
  background: var(--bg);
  cursor: pointer;
}

.placed {
  border: 1px solid var(--worker);
  background: color-mix(in srgb, var(--worker) 22%, var(--bg));
}

.observed {
  border: 1px solid var(--good);
  background: var(--good-soft);
}

input {
  margin: 0;
}

span.row {
  gap: 0.1rem;
  color: var(--good);
  font-size: 0.8rem;
  font-weight: 600;
  white-space: nowrap;
}
</style>
