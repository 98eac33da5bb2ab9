<script setup lang="ts">
// One table's partitions down the side, under the segments that the grid has across.
import { computed, reactive } from 'vue';
import type { PartitioningInfo, TableInfo } from '../../../engine/core/session';
import { largest, sum } from '../../../engine/trace/figures';
import { bytes, count } from '../../../engine/trace/wording/numbers';
import { workerColor } from '../colors';
import { rowCount, segmentName } from '../words';
import FateMark from './FateMark.vue';
import { t } from './messages';
import { LEAVES_LISTED, partitionLines, type PartitionLine } from './partition-lines';
import PartitionStrip from './PartitionStrip.vue';
import { leavesOf, tally, tallyText, type Fate } from './reads';
import { partitioningText, storageText } from './storage-words';

/** Beyond this, a cell has no room for its number. */
const NUMBERED_SEGMENTS = 12;

const props = defineProps<{
  table: TableInfo;
  partitioning: PartitioningInfo;
  segments: number[];
  fates?: Map<string, Fate>;
  /** The segments on which the table was read. */
  readers?: Set<number>;
}>();

const open = reactive(new Set<string>());
const leaves = computed(() => leavesOf(props.partitioning));
const lines = computed(() => partitionLines(props.partitioning, props.fates, open));
/** Storage that all partitions share is said once, under the table's name. */
const mixed = computed(() => new Set(leaves.value.map(storageText)).size > 1);
const idle = computed(() => props.segments.filter((id) => props.readers?.has(id) === false));
const most = computed(() => largest(leaves.value.flatMap(({ rows }) => rows)));
/** A line for several partitions has the bar of their average, so that all bars share one scale. */
const share = ({ rows, leaves }: PartitionLine, id: number): string =>
  `${(100 * (rows[id] ?? 0)) / (leaves || 1) / (most.value || 1)}%`;
</script>

<template>
  <tr>
    <td :colspan="segments.length + 1" class="summary">
      <p class="row">
        <span>{{ partitioningText(table) }}</span>
        <b v-for="[fate, number] in tally(fates)" :key="fate" class="tally">
          <FateMark :fate="fate" labelled /> {{ tallyText(fate, number) }}
        </b>
        <b v-if="readers && idle.length > 0" class="tally">
          {{
            readers.size === 1
              ? t('on {segment} only', { segment: segmentName([...readers][0] ?? 0) })
              : t('on {segments, number} segments only', { segments: readers.size })
          }}
        </b>
      </p>
      <PartitionStrip v-if="leaves.length > LEAVES_LISTED" :leaves="leaves" :fates="fates" />
    </td>
  </tr>
  <tr v-for="line in lines" :key="line.key" class="partition" :class="line.fate">
    <th scope="row" :style="{ '--depth': line.depth }" :title="line.relation" translate="no">
      <div translate="yes">
        <FateMark v-if="line.fate" :fate="line.fate" />
        <code>{{ line.bound }}</code>
        <button
          v-if="line.open !== undefined"
          :aria-expanded="line.open"
          @click="open.delete(line.key) || open.add(line.key)"
        >
          {{ t('partitions', { partitions: line.leaves }) }}
        </button>
        <span v-else-if="line.name && !line.bound.endsWith(` ${line.name}`)" class="muted" translate="no"
          >({{ line.name }})</span
        >
        <span class="files muted">
          <template v-if="segments.length > NUMBERED_SEGMENTS">{{ rowCount(sum(line.rows)) }} · </template>
          <template v-if="mixed">{{ line.storage ?? t('mixed') }} · </template>{{ bytes(line.bytes) }}
        </span>
      </div>
    </th>
    <td
      v-for="id in segments"
      :key="id"
      class="cell"
      :class="{ upright: segments.length > NUMBERED_SEGMENTS, idle: idle.includes(id) }"
      :style="{ '--worker': workerColor(id), '--share': share(line, id) }"
      :title="`${segmentName(id)}: ${rowCount(line.rows[id] ?? 0)}`"
    >
      <span :class="{ 'visually-hidden': segments.length > NUMBERED_SEGMENTS }">{{ count(line.rows[id] ?? 0) }}</span>
    </td>
  </tr>
</template>

<style scoped>
th,
td {
  padding: 0.05rem 0.3rem;
  font-size: var(--text-small);
  font-weight: 400;
  text-align: left;
}

.summary {
  padding-block: 0.25rem 0.15rem;
}

.summary p {
  flex-wrap: wrap;
  gap: 0 1rem;
}

.tally {
  font-weight: 600;
}

th {
  padding-left: calc(0.3rem + var(--depth) * 1rem);
}

th div {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.4rem;
}

code {
  font-size: 0.95em;
  overflow-wrap: anywhere;
}

.files {
  margin-left: auto;
}

button {
  min-height: 1.75rem;
  padding: 0;
  border: 0;
  background: none;
  color: var(--accent);
  cursor: pointer;
}

button::before {
  content: '▸ ' / '';
}

button[aria-expanded='true']::before {
  content: '▾ ' / '';
}

.cell {
  --bar: color-mix(in srgb, var(--worker) 24%, var(--bg));
  --rest: color-mix(in srgb, var(--worker) 7%, var(--bg));
  position: relative;
  border-bottom: 1px solid var(--bg);
  background: linear-gradient(to var(--towards, right), var(--bar) var(--share), var(--rest) 0);
}

.upright {
  --towards: top;
  --bar: color-mix(in srgb, var(--worker) 60%, var(--bg));
}

:is(.read, .planned) th {
  background: var(--accent-soft);
}

:is(.read, .planned) :is(code, .cell) {
  font-weight: 700;
}

:is(.read, .planned) .cell {
  --bar: color-mix(in srgb, var(--worker) 45%, var(--bg));
}

:is(.read, .planned) .upright {
  --bar: var(--worker);
}

:is(.join, .filter, .unread) .cell,
.partition .cell.idle {
  --bar: var(--unread-cell);
  --rest: var(--bg);
}

:is(.join, .filter, .unread) :is(code, .cell),
.partition .cell.idle {
  font-weight: 400;
  color: var(--text-muted);
}
</style>
