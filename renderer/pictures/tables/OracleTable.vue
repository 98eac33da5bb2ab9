<script setup lang="ts">
import { computed } from 'vue';
import type { IndexMap, TableInfo } from '../../../engine/core/session';
import { sum } from '../../../engine/trace/figures';
import type { Trace } from '../../../engine/trace/trace';
import RichText from '../../components/RichText.vue';
import { rowCount } from '../words';
import IndexTree from './IndexTree.vue';
import { touchedOf } from './lookups';
import { t } from './oracle-messages';
import SegmentStrip from './SegmentStrip.vue';

const props = defineProps<{ table: TableInfo; trace?: Trace }>();

const blocks = computed(() => sum(props.table.segment?.extents.map((extent) => extent.blocks) ?? []));
const allocated = (blocks: number): string =>
  t('{blocks, plural, one {# block} other {# blocks}} allocated', { blocks });
const indexText = ({ invisible, unique, keys }: IndexMap): string =>
  t('index', { invisible: String(invisible), unique: String(unique), keys: keys.join(', ') });
</script>

<template>
  <div class="stored" role="group" :aria-label="table.name">
    <p>
      <b translate="no">{{ table.name }}</b>
      <small v-if="table.rows !== undefined" class="muted">{{ rowCount(table.rows) }}</small>
      <small class="muted">{{ allocated(blocks) }}</small>
    </p>
    <SegmentStrip v-if="table.segment" :segment="table.segment" :touched="touchedOf(trace, 'rowid', table.name)" />
    <p v-else class="absent">
      <RichText :parts="t.rich('deferred')" />
    </p>
    <div v-for="index in table.indexes" :key="index.name" class="index" role="group" :aria-label="index.name">
      <p class="name">
        <span translate="no">{{ index.name }}</span>
        <small class="muted">
          {{ indexText(index) }}
        </small>
        <small v-if="index.tree" class="muted">{{ allocated(index.tree.allocated) }}</small>
      </p>
      <IndexTree v-if="index.tree" :tree="index.tree" :touched="touchedOf(trace, 'index', index.name)" />
      <p v-else-if="index.unusable" class="absent">
        <RichText :parts="t.rich('unusable')" />
      </p>
      <p v-else class="absent">{{ t('No segment yet. It comes with the table’s.') }}</p>
    </div>
  </div>
</template>

<style scoped>
.stored {
  display: grid;
  grid-template-columns: 10.5rem minmax(0, 1fr);
  align-items: center;
  gap: 0.6rem 0.5rem;
  padding: var(--stored-padding, 0.45rem) 1rem var(--stored-padding, 0.45rem) 0.75rem;
  border-bottom: 1px solid var(--border);
  line-height: 1.3;
  overflow-wrap: anywhere;
}

.index {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}

.name {
  padding-left: 0.6rem;
  border-left: 2px solid var(--border);
}

small {
  display: block;
  font-size: var(--text-small);
}

.absent {
  padding: 0.6rem 0.75rem;
  border: 1px dashed var(--border-strong);
  border-radius: var(--radius);
  font-size: 0.9rem;
}
</style>
