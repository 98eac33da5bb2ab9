<script setup lang="ts">
import { exchangeColor } from '../colors';
import ExchangeIcon from '../parts/ExchangeIcon.vue';
import { objectName } from '../words';
import { gist, type PlanLine } from './plan-lines';

defineProps<{ line: PlanLine; neutral?: boolean }>();
</script>

<template>
  <span class="guides" aria-hidden="true">
    <i v-for="(goesOn, level) in line.guides" :key="level" :class="{ 'goes-on': goesOn }" />
  </span>
  <span class="words">
    <span class="operation" :style="line.node.exchange && { color: exchangeColor(line.node.exchange.kind) }">
      <ExchangeIcon v-if="line.node.exchange" :kind="line.node.exchange.kind" />
      {{ line.node.label }}
    </span>
    <code v-if="objectName(line.node)">{{ objectName(line.node) }}</code>
    <span v-if="gist(line.node)" class="gist muted" :title="gist(line.node)">{{ gist(line.node) }}</span>
    <template v-for="note in line.notes" :key="note.text">
      <span v-if="!(neutral && note.warning)" class="note" :class="{ warning: note.warning }">{{ note.text }}</span>
    </template>
    <slot />
    <span class="visually-hidden">, level {{ line.depth + 1 }}</span>
  </span>
</template>

<style scoped>
.guides {
  display: flex;
  flex: 0 1 auto;
  align-self: stretch;
  max-width: 45%;
}

/* Very deep plans squeeze their indentation and keep room for the words. */
.guides i {
  position: relative;
  width: 0.85rem;
}

.guides i::before,
.guides i::after {
  position: absolute;
  inset: 0 10% 0 35%;
  border: 0 solid var(--border-strong);
  border-left-width: 1px;
}

.guides .goes-on::before,
.guides i:last-child::after {
  content: '';
}

.guides i:last-child::after {
  height: 0.9rem;
  border-bottom-width: 1px;
  border-bottom-left-radius: 0.3rem;
}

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
