<script setup lang="ts">
import { computed } from 'vue';
import type { TableInfo } from '../../engine/core/session';
import { sum } from '../../engine/trace/figures';
import type { Trace } from '../../engine/trace/trace';
import { touchedOf } from './tables/lookups';
import { t } from './tables/messages';
import OracleTable from './tables/OracleTable.vue';
import PlacementGrid from './tables/PlacementGrid.vue';
import { readsOf } from './tables/reads';

/** With a `trace`, what its statement read is lit. */
const props = defineProps<{ tables: TableInfo[]; trace?: Trace }>();

const reads = computed(() => readsOf(props.tables, props.trace));
/** A table that was read only in part has most to show, so it comes first. */
const isLit = ({ name, partitioning, stored }: TableInfo): number =>
  Number(reads.value.has(name) && Boolean(partitioning ?? stored?.columns));
const distributed = computed(() =>
  props.tables
    .flatMap(({ distribution, ...table }) => (distribution ? [{ ...table, distribution }] : []))
    .sort((a, b) => isLit(b) - isLit(a)),
);
const isLookedUp = ({ name, indexes = [] }: TableInfo): number =>
  Number(
    Boolean(touchedOf(props.trace, 'rowid', name)) ||
      indexes.some((index) => touchedOf(props.trace, 'index', index.name)),
  );
const oracleTables = computed(() =>
  props.tables.filter(({ segment }) => segment !== undefined).sort((a, b) => isLookedUp(b) - isLookedUp(a)),
);
const oracleRows = computed(() => sum(oracleTables.value.map(({ indexes = [] }) => 1 + indexes.length)));
</script>

<template>
  <div
    class="tables-view"
    :class="{ roomy: oracleRows <= 2 }"
    role="group"
    :aria-label="t('Where the tables are stored')"
    tabindex="0"
  >
    <PlacementGrid v-if="distributed.length" :tables="distributed" :reads="reads" />
    <OracleTable v-for="table in oracleTables" :key="table.name" :table="table" :trace="trace" />
    <p v-if="!distributed.length && !oracleTables.length" class="empty muted">
      {{ t('No tables yet. Create one to see where its rows are stored.') }}
    </p>
  </div>
</template>

<style scoped>
.tables-view {
  position: relative;
  height: 100%;
  overflow: auto;
  outline-offset: -2px;
}

.empty {
  padding: 1rem;
}

.roomy {
  --strip-height: 3.6rem;
  --stored-padding: 1.1rem;
}
</style>
