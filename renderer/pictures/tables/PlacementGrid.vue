<script setup lang="ts">
// Greenplum tables down the side and segments across, so that rows in one column can meet without a Motion.
import { computed } from 'vue';
import type { Distribution, TableInfo } from '../../../engine/core/session';
import RichText from '../../components/RichText.vue';
import { workerColor } from '../colors';
import { isSkewed, skew } from '../../../engine/trace/skew';
import { largest, sumRows } from '../../../engine/trace/figures';
import RowCells from '../parts/RowCells.vue';
import WorkerTag from '../parts/WorkerTag.vue';
import { bytes } from '../../../engine/trace/wording/numbers';
import { rowCount, rowText, segmentName, times } from '../words';
import ColumnSizes from './ColumnSizes.vue';
import { t } from './messages';
import PartitionRows from './PartitionRows.vue';
import { policyClause, segmentsOf, storedRows } from './placement';
import type { Reads } from './reads';
import TableFiles from './TableFiles.vue';

const props = defineProps<{ tables: (TableInfo & { distribution: Distribution })[]; reads: Map<string, Reads> }>();

const segments = computed(() => segmentsOf(props.tables.map(({ distribution }) => distribution)));
const dense = computed(() => segments.value.length > 8);
const lines = computed(() =>
  props.tables.map((table) => {
    const { name, rows, distribution } = table;
    const counts = distribution.rowsByWorker;
    const most = largest(counts.map((item) => item.rows));
    const cells = segments.value.map((id) => {
      const held = counts.find(({ worker }) => worker === id)?.rows;
      const stored = dense.value ? undefined : storedRows(distribution, id, segments.value.length);
      return { id, held, stored, share: `${(100 * (held ?? 0)) / (most || 1)}%` };
    });
    const keys = distribution.keys.map((key) => distribution.sample.columns.indexOf(key));
    const read = props.reads.get(name);
    return { table, read, name, rows: rows ?? sumRows(counts), keys, distribution, counts, most, cells };
  }),
);
/** A first lesson's few rows are drawn large. */
const roomy = computed(
  () =>
    segments.value.length <= 3 &&
    lines.value.length <= 3 &&
    lines.value.every(({ table, cells, most }) => cells[0]?.stored && most <= 3 && isPlain(table)),
);
const isPlain = ({ stored, partitioning }: TableInfo): boolean => !partitioning && (stored?.kind ?? 'heap') === 'heap';
const partitioned = computed(() => props.tables.some(({ partitioning }) => partitioning));
</script>

<template>
  <table class="placement" :class="{ dense, roomy, partitioned }" :aria-label="t('Rows stored on each segment')">
    <caption v-if="lines.some(({ cells, keys }) => cells[0]?.stored && keys.length)" class="muted">
      <RichText :parts="t.rich('boxes')">
        <template #key="{ text }"
          ><b
            ><u>{{ text }}</u></b
          ></template
        >
      </RichText>
    </caption>
    <thead>
      <tr>
        <th scope="col" class="table muted">{{ dense ? t('Rows on each segment') : t('Table') }}</th>
        <th v-for="id in segments" :key="id" scope="col" class="segment" :style="{ '--worker': workerColor(id) }">
          <template v-if="dense">
            <span class="visually-hidden">{{ segmentName(id) }}</span>
            <span aria-hidden="true">{{ id }}</span>
          </template>
          <WorkerTag v-else :id="id" :name="segments.length <= 4 ? t('Segment {id}', { id }) : segmentName(id)" />
        </th>
      </tr>
    </thead>
    <tbody v-for="line in lines" :key="line.name">
      <tr>
        <th scope="row" class="table">
          <b class="name" translate="no">{{ line.name }}</b>
          <small v-if="line.cells[0]?.stored" class="muted" translate="no">
            ({{ line.distribution.sample.columns.join(', ') }})</small
          >
          <code>{{ policyClause(line.distribution) }}</code>
          <small>
            {{ rowCount(line.rows) }}
            <template v-if="line.distribution.policy === 'replicated'">{{
              t('× {copies} copies', { copies: line.counts.length })
            }}</template>
            <span class="muted"> · {{ t('{size} of data', { size: bytes(line.distribution.bytes) }) }}</span> </small
          ><small v-if="dense" class="most muted">{{ t('Tallest bar: {rows}', { rows: rowCount(line.most) }) }}</small>
          <small v-if="isSkewed(line.counts)" class="skew">{{
            t('Skew: busiest has {ratio} the average', { ratio: times(skew(line.counts)) })
          }}</small>
          <TableFiles
            v-if="line.table.stored && !roomy"
            :stored="line.table.stored"
            :partitioning="line.table.partitioning"
            :reads="line.read"
          />
        </th>
        <td
          v-for="cell in line.cells"
          :key="cell.id"
          :class="{ segment: cell.held !== undefined }"
          :style="{ '--worker': workerColor(cell.id), '--share': cell.share }"
          :title="`${segmentName(cell.id)}: ${rowCount(cell.held ?? 0)}`"
        >
          <small v-if="cell.held === undefined" class="muted" :class="{ 'visually-hidden': dense }">{{
            t('not used')
          }}</small>
          <ul v-else-if="cell.stored?.length">
            <li v-for="(cells, index) in cell.stored" :key="index" :title="rowText(cells)" translate="no">
              <RowCells :cells="cells" :keys="line.keys" />
            </li>
          </ul>
          <template v-else>
            <small :class="{ 'visually-hidden': dense }">{{ rowCount(cell.held) }}</small>
            <i class="bar" />
          </template>
        </td>
      </tr>
      <tr v-if="line.table.stored?.columns">
        <td :colspan="segments.length + 1" class="columns">
          <ColumnSizes :columns="line.table.stored.columns" :fates="line.read?.columns" />
        </td>
      </tr>
      <PartitionRows
        v-if="line.table.partitioning"
        :table="line.table"
        :partitioning="line.table.partitioning"
        :segments="segments"
        :fates="line.read?.partitions"
        :readers="line.read?.segments"
      />
    </tbody>
  </table>
</template>

<style scoped src="./placement-grid.css"></style>
