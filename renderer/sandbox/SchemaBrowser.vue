<script setup lang="ts">
import type { TableInfo } from '../../engine/core/session';
import { sum } from '../../engine/trace/figures';
import { bytes } from '../../engine/trace/wording/numbers';
import { partitionsOf } from '../pictures/tables/reads';
import { partitioningText, tableStorageText } from '../pictures/tables/storage-words';
import { rowCount } from '../pictures/words';
import { t } from './messages';

defineProps<{ tables: TableInfo[] }>();

function storage({ distribution, segment }: TableInfo): string | undefined {
  if (distribution?.policy === 'hashed') return t('Distributed by ({keys})', { keys: distribution.keys.join(', ') });
  if (distribution) return distribution.policy === 'random' ? t('Distributed randomly') : t('Replicated');
  if (segment === null) return t('No segment yet');
  return segment && t('{extents, plural, one {# extent} other {# extents}}', { extents: segment.extents.length });
}
</script>

<template>
  <p v-if="tables.length === 0" class="muted">{{ t('No tables yet.') }}</p>
  <div v-else role="group" :aria-label="t('Schema')">
    <details v-for="table in tables" :key="table.name">
      <summary>
        <code class="spacer">{{ table.name }}</code>
        <small class="muted">{{
          table.rows === undefined ? t(table.kind === 'view' ? 'view' : 'table') : rowCount(table.rows)
        }}</small>
      </summary>
      <ul>
        <li v-if="storage(table)" class="muted">{{ storage(table) }}</li>
        <li v-if="table.stored" class="muted">
          {{ tableStorageText(table.stored, table.partitioning) }} · {{ bytes(table.stored.bytes) }}
        </li>
        <li v-for="column in table.columns" :key="column.name" class="row">
          <code>{{ column.name }}</code>
          <span class="muted" translate="no">{{ column.type }}</span>
        </li>
        <li v-for="index in table.stored?.indexes" :key="index.name" class="row">
          <code>{{ index.name }}</code>
          <span class="muted">{{
            t('{method} index ({keys})', { method: index.method, keys: index.keys.join(', ') })
          }}</span>
        </li>
        <li v-if="table.partitioning">
          <details>
            <summary>{{ partitioningText(table) }}</summary>
            <ul>
              <li v-for="{ relation, rows } in partitionsOf(table.partitioning)" :key="relation" class="row">
                <code>{{ relation }}</code>
                <span class="muted">{{ rowCount(sum(rows)) }}</span>
              </li>
            </ul>
          </details>
        </li>
      </ul>
    </details>
  </div>
</template>

<style scoped>
summary {
  display: flex;
  align-items: baseline;
  gap: 0.35rem;
  padding: 0.2rem 0;
  cursor: pointer;
}

/* A flex box has no marker of its own. */
summary::before {
  content: '▸' / '';
}

[open] > summary::before {
  content: '▾' / '';
}

code,
li {
  overflow-wrap: anywhere;
}

small {
  white-space: nowrap;
}

li.row {
  flex-wrap: wrap;
  justify-content: space-between;
  row-gap: 0;
}

ul {
  margin: 0 0 0.4rem;
  padding-left: 1rem;
  font-size: 0.9rem;
  list-style: none;
}

ul ul {
  font-size: inherit;
}
</style>
