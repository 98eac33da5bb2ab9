<script setup lang="ts">
import type { PartitioningInfo, TableFiles } from '../../../engine/core/session';
import { bytes } from '../../../engine/trace/wording/numbers';
import { t } from './messages';
import type { Reads } from './reads';
import { tableStorageText } from './storage-words';

defineProps<{ stored: TableFiles; partitioning?: PartitioningInfo; reads?: Reads }>();
</script>

<template>
  <small>
    {{ tableStorageText(stored, partitioning) }}
    <span class="muted">· {{ t('{size} on disk', { size: bytes(stored.bytes) }) }}</span>
    <b v-if="reads?.bytes !== undefined"> · {{ t('{size} read', { size: bytes(reads.bytes) }) }}</b>
  </small>
  <small v-for="{ name, method, keys } in stored.indexes" :key="name" class="muted">
    {{ t('index', { method, name, keys: keys.join(', ') }) }}
    <b v-if="reads?.indexes.has(name)">· {{ t('used') }}</b>
  </small>
</template>

<style scoped>
small {
  display: block;
  font-size: var(--text-small);
}

b {
  color: var(--accent);
  font-weight: 600;
}
</style>
