<script setup lang="ts">
import { computed } from 'vue';
import { workerColor } from '../colors';
import type { Layout } from './layout';
import { t } from './messages';

const props = defineProps<{ layout: Layout }>();

const exchanges = computed(() => props.layout.columns.filter(({ stream }) => stream.node.exchange?.flows?.length));
const hasChips = computed(() => exchanges.value.some(({ chips }) => chips));
const hasCopies = computed(() =>
  exchanges.value.some(({ chips, stream }) => chips && stream.node.exchange?.kind === 'broadcast'),
);
const hasKeys = computed(() => props.layout.columns.some(({ chips, stream }) => chips?.length && stream.keys.length));
const hasRibbons = computed(() => exchanges.value.some(({ chips }) => !chips));
</script>

<template>
  <p v-if="exchanges.length" class="legend muted" aria-hidden="true" :style="{ '--worker': workerColor(-1) }">
    <span><i class="chip crossed" /> {{ t('crossed') }}</span>
    <span><i class="chip stayed" /> {{ t('stayed') }}</span>
    <span v-if="hasCopies"><i class="chip copy" /> {{ t('copy') }}</span>
    <span v-if="hasKeys"
      ><b
        ><u>{{ t('key') }}</u></b
      ></span
    >
    <span>{{ t('colour: sender') }}{{ hasRibbons && !hasChips ? ` · ${t('width: rows')}` : '' }}</span>
  </p>
</template>

<style scoped src="./chip.css"></style>
<style scoped>
.legend {
  display: flex;
  gap: 0.7rem;
  font-size: 0.78rem;
  white-space: nowrap;
}

.legend .chip {
  display: inline-block;
  width: 1.1rem;
  height: 0.75rem;
  border-radius: 0.2rem;
  vertical-align: -0.08rem;
}
</style>
