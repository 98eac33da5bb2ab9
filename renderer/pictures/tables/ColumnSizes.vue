<script setup lang="ts">
// The files of a table that is stored by columns. A scan opens only those that its query names.
import { computed } from 'vue';
import type { TableFiles } from '../../../engine/core/session';
import { largest } from '../../../engine/trace/figures';
import { bytes } from '../../../engine/trace/wording/numbers';
import FateMark from './FateMark.vue';
import { t } from './messages';
import { tally, tallyText, type Fate } from './reads';
import { compressionText } from './storage-words';

const props = defineProps<{ columns: NonNullable<TableFiles['columns']>; fates?: Map<string, Fate> }>();

const most = computed(() => largest(props.columns.map((column) => column.bytes)));
const differ = computed(() => new Set(props.columns.map(({ compression }) => compressionText(compression))).size > 1);
</script>

<template>
  <p class="row">
    <span>{{ t('A file for each column, over all segments') }}</span>
    <b v-for="[fate, number] in tally(fates)" :key="fate">
      <FateMark :fate="fate" labelled /> {{ tallyText(fate, number) }}
    </b>
  </p>
  <ul>
    <li
      v-for="{ name, bytes: size, compression } in columns"
      :key="name"
      :class="fates?.get(name)"
      :style="{ '--share': `${(100 * size) / (most || 1)}%` }"
    >
      <FateMark v-if="fates" :fate="fates.get(name) ?? 'unread'" />
      <code>{{ name }}</code>
      <span class="size">{{ bytes(size) }}</span>
      <span v-if="differ" class="muted">{{ compressionText(compression) || t('none') }}</span>
    </li>
  </ul>
</template>

<style scoped>
p {
  flex-wrap: wrap;
  gap: 0 1rem;
}

b {
  font-weight: 600;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9.3rem, 1fr));
  gap: 0.2rem 0.35rem;
  margin: 0.15rem 0 0;
  padding: 0;
  list-style: none;
}

li {
  --ink: var(--border-strong);
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.3rem;
  padding: 0.1rem 0.3rem 0.35rem;
  background:
    linear-gradient(to right, var(--ink) var(--share), transparent 0) bottom / 100% 0.25rem no-repeat,
    var(--bg-raised);
}

code {
  overflow-wrap: anywhere;
}

.size {
  margin-left: auto;
}

li.read,
li.planned {
  --ink: var(--accent);
  background-color: var(--accent-soft);
  font-weight: 700;
}

li.unread {
  --ink: var(--unread-bar);
  color: var(--text-muted);
}
</style>
