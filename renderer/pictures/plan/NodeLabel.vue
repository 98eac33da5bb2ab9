<script setup lang="ts">
import { exchangeColor } from '../colors';
import ExchangeIcon from '../parts/ExchangeIcon.vue';
import { objectName } from '../words';
import { t } from './messages';
import { gist, type PlanLine } from './plan-lines';
import TreeGuides from './TreeGuides.vue';

defineProps<{ line: PlanLine; neutral?: boolean }>();
</script>

<template>
  <TreeGuides :guides="line.guides" />
  <span class="words">
    <span
      class="operation"
      translate="no"
      :style="line.node.exchange && { color: exchangeColor(line.node.exchange.kind) }"
    >
      <ExchangeIcon v-if="line.node.exchange" :kind="line.node.exchange.kind" />
      {{ line.node.label }}
    </span>
    <code v-if="objectName(line.node)">{{ objectName(line.node) }}</code>
    <span
      v-if="gist(line.node)"
      class="gist muted"
      :class="{ worded: line.node.exchange }"
      translate="no"
      :title="gist(line.node)"
      >{{ gist(line.node) }}</span
    >
    <template v-for="note in line.notes" :key="note.text">
      <span v-if="!(neutral && note.warning)" class="note" :class="{ warning: note.warning }">{{ note.text }}</span>
    </template>
    <slot />
    <span class="visually-hidden">{{ t(', level {level}', { level: line.depth + 1 }) }}</span>
  </span>
</template>

<style scoped>
.words {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.4rem;
  min-width: 0;
  padding: 0.2rem 0 0.2rem 0.15rem;
  overflow-wrap: anywhere;
}

.operation {
  font-weight: 600;
}

code {
  font-size: var(--text-small);
}

.gist {
  flex: 1 1 3rem;
  max-width: max-content;
  overflow: hidden;
  font-size: var(--text-small);
  text-overflow: ellipsis;
  white-space: nowrap;
}

/* Longer notes beside it would leave only its first word. */
.worded:not(:lang(en)) {
  flex-basis: auto;
  white-space: normal;
}

.note {
  padding: 0 0.35rem;
  border-radius: 0.25rem;
  background: light-dark(var(--bg-sunken), var(--bg-hover));
  color: var(--text-muted);
  font-size: var(--text-small);
}

.note.warning {
  background: var(--warn-soft);
  color: var(--warn);
  font-weight: 600;
}
</style>
