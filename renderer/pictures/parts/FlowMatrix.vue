<script setup lang="ts">
// An exchange's sender × receiver matrix. With many workers the cells keep their shade and lose their digits.
import { computed } from 'vue';
import type { Flow, PlanNode, Trace } from '../../../engine/trace/trace';
import { sentences } from '../../../engine/trace/wording/lists';
import { exchangeColor } from '../colors';
import { bytes, count } from '../../../engine/trace/wording/numbers';
import { t } from '../messages';
import { rowCount, workerName } from '../words';
import { flowMatrix } from './flow-matrix';
import WorkerTag from './WorkerTag.vue';

const props = defineProps<{ trace: Trace; node: PlanNode }>();

const matrix = computed(() => flowMatrix(props.node));
const dense = computed(() => Math.max(matrix.value.receivers.length, matrix.value.lines.length) > 9);
const name = (id: number): string => workerName(props.trace, id);
const caption = computed(() => {
  const { anyStayed, most } = matrix.value;
  return sentences(
    props.node.exchange?.kind === 'broadcast'
      ? t('Copies from each sender (left) to each receiver (top).')
      : t('Rows from each sender (left) to each receiver (top).'),
    anyStayed && t('Dashed: stayed in place.'),
    dense.value && t('Strongest shade: {most, number}.', { most }),
  );
});
const tooltip = (flow: Flow): string =>
  t('{sender} to {receiver}: {rows}, {size}', {
    sender: name(flow.sender),
    receiver: name(flow.receiver),
    rows: rowCount(flow.rows),
    size: bytes(flow.bytes),
  });
</script>

<template>
  <table
    class="flow-matrix"
    :class="{ dense }"
    :style="{ '--kind': node.exchange && exchangeColor(node.exchange.kind) }"
  >
    <caption>
      {{
        caption
      }}
    </caption>
    <thead>
      <tr>
        <td />
        <th v-for="id in matrix.receivers" :key="id" scope="col">
          <span v-if="matrix.receivers.length > 4" :class="{ 'visually-hidden': dense }">{{ name(id) }}</span>
          <WorkerTag v-else :id="id" :name="name(id)" />
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="line in matrix.lines" :key="line.sender">
        <th scope="row">
          <WorkerTag :id="line.sender" :name="name(line.sender)" :class="{ 'visually-hidden': dense }" />
        </th>
        <td
          v-for="cell in line.cells"
          :key="cell.receiver"
          class="cell"
          :class="{ stayed: cell.sender === cell.receiver }"
          :style="{ '--share': cell.rows / (matrix.most || 1) }"
          :title="tooltip(cell)"
        >
          <span :class="{ 'visually-hidden': dense }">{{ count(cell.rows) }}</span>
        </td>
      </tr>
    </tbody>
    <tfoot v-if="!dense">
      <tr>
        <th scope="row">{{ t('received') }}</th>
        <td v-for="(rows, index) in matrix.received" :key="index">{{ count(rows) }}</td>
      </tr>
    </tfoot>
  </table>
</template>

<style scoped>
.flow-matrix {
  position: relative;
  border-spacing: 2px;
  font-size: 0.8rem;
  font-variant-numeric: tabular-nums;
  line-height: 1.3;
}

caption {
  min-width: 13.5rem;
  padding-bottom: 0.15rem;
  color: var(--text-muted);
  text-align: left;
}

th,
td {
  padding: 0.1rem 0.22rem;
  text-align: right;
}

th[scope='row'] {
  padding-left: 0;
  text-align: left;
}

.cell {
  border-radius: 0.2rem;
  background: color-mix(in srgb, var(--kind) calc(var(--share) * 34%), var(--bg));
}

.cell.stayed {
  outline: 1px dashed var(--text-muted);
  outline-offset: -1px;
}

tfoot {
  font-weight: 600;
}

.dense {
  border-spacing: 0;
}

.dense :is(th, td) {
  padding: 0;
}

.dense .cell {
  width: 0.4rem;
  height: 0.36rem;
  border-radius: 0;
  background: color-mix(in srgb, var(--kind) calc(var(--share) * 100%), var(--bg));
}
</style>
