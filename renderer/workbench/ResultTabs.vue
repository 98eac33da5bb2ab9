<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue';
import { t } from './messages';
import type { Tab } from './results';

const NAMES: Record<Tab, () => string> = {
  question: () => t('Your answer'),
  work: () => t('Work'),
  output: () => t('Output'),
  tables: () => t('Tables'),
  cluster: () => t('Row movement'),
  plan: () => t('Plan'),
  timeline: () => t('Timeline'),
  compare: () => t('Compare'),
  findings: () => t('Findings'),
  optimizers: () => t('Both optimizers'),
};

const { tabs } = defineProps<{ tabs: Tab[]; findingCount: number }>();
const current = defineModel<Tab>({ required: true });
const list = useTemplateRef<HTMLElement>('list');

async function move(by: number): Promise<void> {
  current.value = tabs.at((tabs.indexOf(current.value) + by) % tabs.length) ?? current.value;
  await nextTick();
  list.value?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
}
</script>

<template>
  <div ref="list" role="tablist" :aria-label="t('Results')" @keydown.left="move(-1)" @keydown.right="move(1)">
    <button
      v-for="tab in tabs"
      :id="`tab-${tab}`"
      :key="tab"
      role="tab"
      :aria-selected="tab === current"
      :tabindex="tab === current ? 0 : -1"
      @click="current = tab"
    >
      {{ NAMES[tab]() }}
      <span v-if="tab === 'findings' && findingCount > 0" class="count">{{ findingCount }}</span>
    </button>
  </div>
</template>

<style scoped>
div {
  display: flex;
  align-self: stretch;
}

button {
  padding: 0 0.7rem;
  border: 0;
  background: none;
  color: var(--text-muted);
  white-space: nowrap;
  outline-offset: -4px;
  cursor: pointer;
}

button:lang(ru) {
  padding: 0 0.4rem;
  font-size: 0.93rem;
}

button:hover,
button[aria-selected='true'] {
  color: var(--text);
}

button[aria-selected='true'] {
  box-shadow: inset 0 -2px var(--accent);
}

.count {
  padding: 0 0.4rem;
  border-radius: 1rem;
  background: var(--warn-soft);
  color: var(--warn);
  font-size: 0.85rem;
  font-weight: 650;
}
</style>
