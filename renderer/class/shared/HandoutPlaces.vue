<script setup lang="ts">
import type { Worker } from '../../../engine/trace/trace';
import type { Card } from '../../../lessons/grading/prediction';
import { t } from './handout-messages';

/** `right` is empty except in the instructor's copy. */
defineProps<{ cards: Card[]; workers: Worker[]; right: { label: string; worker: number }[] }>();
</script>

<template>
  <table :aria-label="t('Place each row')">
    <thead>
      <tr>
        <th scope="col">{{ t('Row') }}</th>
        <th v-for="{ id, name } in workers" :key="id" scope="col" translate="no">{{ name }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ label, text } in cards" :key="label">
        <th scope="row" translate="no">{{ text }}</th>
        <td v-for="{ id } in workers" :key="id">
          {{ right.some((card) => card.label === label && card.worker === id) ? '☒' : '☐' }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  margin-top: 0.3em;
  border-collapse: collapse;
}

th,
td {
  padding: 0.1em 0.7em;
  border: 1px solid var(--border);
  text-align: center;
}

tbody th {
  font: 0.9em var(--font-mono);
  text-align: left;
}
</style>
