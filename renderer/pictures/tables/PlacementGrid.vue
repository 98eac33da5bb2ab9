<script setup lang="ts">
// Greenplum tables down the side and segments across, so that rows in one column can meet without a Motion.
import { computed } from 'vue';
import type { Distribution, TableInfo } from '../../../engine/core/session';
import { workerColor } from '../colors';
import { isSkewed, largest, skew, sumRows } from '../figures';
import RowCells from '../parts/RowCells.vue';
import WorkerTag from '../parts/WorkerTag.vue';
import { bytes, counted, rowText, segmentName, times } from '../words';
import { policyClause, segmentsOf, storedRows } from './placement';

const props = defineProps<{ tables: (TableInfo & { distribution: Distribution })[] }>();

const segments = computed(() => segmentsOf(props.tables.map(({ distribution }) => distribution)));
const dense = computed(() => segments.value.length > 8);
const lines = computed(() =>
  props.tables.map(({ name, rows, distribution }) => {
    const counts = distribution.rowsByWorker;
    const most = largest(counts.map((item) => item.rows));
    const cells = segments.value.map((id) => {
      const held = counts.find(({ worker }) => worker === id)?.rows;
      const stored = dense.value ? undefined : storedRows(distribution, id);
      return { id, held, stored, share: `${(100 * (held ?? 0)) / (most || 1)}%` };
    });
    const keys = distribution.keys.map((key) => distribution.sample.columns.indexOf(key));
    return { name, rows: rows ?? sumRows(counts), keys, distribution, counts, most, cells };
  }),
);
</script>

<template>
  <table class="placement" :class="{ dense }" aria-label="Rows stored on each segment">
    <thead>
      <tr>
        <th scope="col" class="table muted">{{ dense ? 'Rows on each segment' : 'Table' }}</th>
        <th v-for="id in segments" :key="id" scope="col" class="segment" :style="{ '--worker': workerColor(id) }">
          <template v-if="dense"><span class="visually-hidden">seg</span>{{ id }}</template>
          <WorkerTag v-else :id="id" :name="segmentName(id)" />
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="line in lines" :key="line.name">
        <th scope="row" class="table">
          <b class="name">{{ line.name }}</b>
          <small v-if="line.cells[0]?.stored" class="muted"> ({{ line.distribution.sample.columns.join(', ') }})</small>
          <code>{{ policyClause(line.distribution) }}</code>
          <small class="muted">
            {{ counted(line.rows, 'row') }}
            <template v-if="line.distribution.policy === 'replicated'">× {{ line.counts.length }} copies</template>
            · {{ bytes(line.distribution.bytes) }} in total </small
          ><small v-if="dense" class="most muted">Tallest bar: {{ counted(line.most, 'row') }}</small>
          <small v-if="isSkewed(line.counts)" class="skew"
            >Skew: busiest has {{ times(skew(line.counts)) }} the average</small
          >
        </th>
        <td
          v-for="cell in line.cells"
          :key="cell.id"
          :class="{ segment: cell.held !== undefined }"
          :style="{ '--worker': workerColor(cell.id), '--share': cell.share }"
          :title="`${segmentName(cell.id)}: ${counted(cell.held ?? 0, 'row')}`"
        >
          <small v-if="cell.held === undefined" class="muted" :class="{ 'visually-hidden': dense }">not used</small>
          <ul v-else-if="cell.stored?.length">
            <li v-for="(cells, index) in cell.stored" :key="index" :title="rowText(cells)">
              <RowCells :cells="cells" :keys="line.keys" />
            </li>
          </ul>
          <template v-else>
            <small :class="{ 'visually-hidden': dense }">{{ counted(cell.held, 'row') }}</small>
            <i class="bar" />
          </template>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.placement {
  width: 100%;
  border-spacing: 0.35rem 0;
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
  line-height: 1.3;
}

th,
td {
  padding: 0.4rem 0.45rem;
  border-bottom: 1px solid var(--border);
  font-weight: 400;
  text-align: left;
}

thead th {
  position: sticky;
  top: 0;
  padding-block: 0.25rem;
  background: var(--bg);
  font-size: 0.9rem;
}

.table {
  width: 14rem;
  padding-inline: 0.3rem 0;
  overflow-wrap: anywhere;
}

.table code,
.most,
.skew {
  display: block;
  font-size: 0.78rem;
}

.name {
  font-family: var(--font-mono);
}

.skew {
  color: var(--warn);
  font-weight: 600;
}

small {
  font-size: 0.8rem;
}

.segment {
  background: color-mix(in srgb, var(--worker) 9%, var(--bg));
}

thead .segment {
  border-bottom: 2px solid var(--worker);
  border-radius: var(--radius) var(--radius) 0 0;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem;
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  overflow: hidden;
  padding: 0.1rem 0.4rem;
  border: 1px solid var(--worker);
  border-radius: 0.3rem;
  background: var(--bg);
  font: 0.82rem/1.3 var(--font-mono);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.bar {
  display: block;
  width: var(--share);
  height: 0.55rem;
  border-radius: 0.15rem;
  background: var(--worker);
}

.dense {
  border-spacing: 1px 0;
}

.dense :is(td, th.segment) {
  padding-inline: 0;
  font-size: 0.7rem;
  text-align: center;
}

.dense .bar {
  width: auto;
  height: 2.8rem;
  background: linear-gradient(to top, var(--worker) var(--share), transparent 0);
}
</style>
