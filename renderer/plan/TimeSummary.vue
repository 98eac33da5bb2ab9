<script setup lang="ts">
import { computed } from 'vue';
import type { TimeReport } from '../../engine/trace/times';
import { shareText, sliceLines, stepLines, timeCaution } from '../../engine/trace/wording/times';
import OwnTime from '../pictures/plan/OwnTime.vue';
import { t } from './messages';

const { time } = defineProps<{ time: TimeReport; perSegment: boolean }>();
defineEmits<{ show: [node: number] }>();

const groups = computed(() =>
  [
    { title: t('Longest steps'), lines: stepLines(time) },
    { title: t('Slices'), lines: sliceLines(time) },
  ].filter(({ lines }) => lines.length > 0),
);
</script>

<template>
  <table v-for="{ title, lines } in groups" :key="title">
    <caption class="muted">
      {{
        title
      }}
    </caption>
    <tbody>
      <tr v-for="({ name, ms, node }, at) in lines" :key="at">
        <th scope="row">
          <button v-if="node !== undefined" :title="t('Show in the plan')" translate="no" @click="$emit('show', node)">
            {{ name }}
          </button>
          <template v-else>{{ name }}</template>
        </th>
        <td><OwnTime :ms="ms" :run-ms="time.runMs" /></td>
        <td class="muted share">{{ shareText(ms, time.runMs) }}</td>
      </tr>
    </tbody>
  </table>
  <p class="muted caution">{{ timeCaution(time, perSegment) }}</p>
</template>

<style scoped>
table {
  border-spacing: 0;
  font-size: 0.93rem;
  font-variant-numeric: tabular-nums;
}

caption,
.caution {
  font-size: var(--text-small);
  text-align: left;
}

th {
  width: 100%;
  height: 24px;
  padding: 0;
  font-weight: 400;
  overflow-wrap: anywhere;
  text-align: left;
}

td {
  padding: 0 0 0 0.5rem;
  text-align: right;
  white-space: nowrap;
}

.share {
  min-width: 2.8rem;
}

button {
  min-height: 24px;
  padding: 0;
  border: 0;
  background: none;
  color: var(--accent);
  text-align: left;
  cursor: pointer;
}

button:hover {
  text-decoration: underline;
}
</style>
