<script setup lang="ts">
// A stream that has no figure for each worker: a box across all lanes, which claims nothing about any one of them.
import { computed } from 'vue';
import type { Trace } from '../../../engine/trace/trace';
import { exchangeColor } from '../colors';
import ExchangeIcon from '../parts/ExchangeIcon.vue';
import { count } from '../../../engine/trace/wording/numbers';
import type { Column } from './layout';
import { t } from './messages';

const props = defineProps<{ trace: Trace; column: Column }>();

const node = computed(() => props.column.stream.node);
const shared = computed(() => node.value.estimate?.rowsPerWorker !== node.value.estimate?.rows);
</script>

<template>
  <div class="outline" :style="{ left: `${column.x}rem`, width: `${column.width}rem` }">
    <span
      v-if="column.stream.stage > 0"
      class="link"
      :style="{ width: `${column.gap}rem`, color: node.exchange && exchangeColor(node.exchange.kind) }"
    >
      <template v-if="node.exchange">
        <ExchangeIcon :kind="node.exchange.kind" class="icon" />
        {{ t('{senders} to {receivers}', { senders: node.exchange.senders, receivers: node.exchange.receivers }) }}
      </template>
      <template v-else>{{ node.kind === 'join' ? '⋈' : '→' }}</template>
    </span>
    <template v-if="node.estimate">
      <b>≈ {{ count(node.estimate.rowsPerWorker) }}</b>
      <small>{{ shared ? t('estimated rows per worker', { engine: trace.engine }) : t('estimated rows') }}</small>
    </template>
    <small v-else>{{
      node.actual?.executions === 0 ? t('never executed') : trace.executed ? t('not measured') : t('no estimate')
    }}</small>
  </div>
</template>

<style scoped>
.outline {
  position: absolute;
  inset-block: 0.3rem;
  display: flex;
  flex-direction: column;
  justify-content: center;
  padding: 0.25rem;
  border: 1px dashed var(--border-strong);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--bg) 75%, transparent);
  line-height: 1.2;
  text-align: center;
}

small {
  color: var(--text-muted);
  font-size: 0.75rem;
}

.link {
  position: absolute;
  right: 100%;
  display: grid;
  justify-items: center;
  color: var(--text-muted);
  font-size: 0.8rem;
  font-weight: 600;
}

.icon {
  font-size: 1.7rem;
}
</style>
