<script setup lang="ts">
import { computed } from 'vue';
import type { Trace } from '../../../engine/trace/trace';
import { exchangeColor } from '../colors';
import ExchangeIcon from '../parts/ExchangeIcon.vue';
import { amountOf, titleOf } from './captions';
import { hasMatrix, type Column } from './layout';
import { t } from './messages';

const props = defineProps<{ trace: Trace; column: Column; reached: boolean }>();

const exchange = computed(() => props.column.stream.node.exchange);
const title = computed(() => titleOf(props.trace, props.column.stream));
const columns = computed(() => (props.column.chips?.length ? props.column.stream.columns.join(', ') : ''));
const place = computed(() => {
  const { x, gap, width } = props.column;
  const reach = exchange.value ? gap - 0.3 : 0.25;
  return { left: `${x - reach}rem`, width: `${width + reach + 0.25}rem`, '--column': `${width + 0.5}rem` };
});
</script>

<template>
  <button
    type="button"
    class="stream-heading"
    :class="{ reached, table: column.stream.stage === 0 && column.stream.node.relation }"
    :style="{ ...place, '--kind': exchange && exchangeColor(exchange.kind) }"
    :title="[column.stream.node.label, columns].filter(Boolean).join('\n')"
    translate="no"
  >
    <b><ExchangeIcon v-if="exchange" :kind="exchange.kind" /> {{ title }}</b>
    <small translate="yes">{{ reached ? amountOf(column.stream) : '' }}</small>
    <small v-if="reached && columns" class="columns">{{ columns }}</small>
    <small v-if="reached && hasMatrix(column)" class="more" translate="yes">{{ t('matrix') }}</small>
  </button>
</template>

<style scoped>
.stream-heading {
  position: absolute;
  inset-block: 0 0.1rem;
  display: flex;
  flex-direction: column;
  align-items: end;
  padding: 0.1rem 0 0;
  border: 0;
  border-radius: var(--radius);
  outline-offset: -2px;
  background: none;
  color: var(--text-muted);
  line-height: 1.15;
  cursor: pointer;
}

.stream-heading:hover {
  background: var(--bg-hover);
}

.stream-heading > * {
  flex: none;
  min-width: var(--column);
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

b {
  font-size: 0.88rem;
  font-weight: 400;
}

.reached b {
  color: var(--kind, var(--text));
  font-weight: 650;
}

.table b {
  font-family: var(--font-mono);
}

small {
  font-size: 0.76rem;
}

.more {
  color: var(--accent);
  text-decoration: underline;
}

.stream-heading .columns {
  max-width: var(--column);
}
</style>
