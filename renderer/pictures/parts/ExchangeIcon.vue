<script setup lang="ts">
import type { ExchangeKind } from '../../../engine/trace/trace';
import { exchangeColor } from '../colors';

defineProps<{ kind: ExchangeKind }>();

const CROSSING = 'M1 3C8 3 8 13 15 13M1 13C8 13 8 3 15 3';
const SHAPES: Record<ExchangeKind, string> = {
  hash: CROSSING,
  explicit: `${CROSSING}M15 1v4M15 11v4`,
  range: 'M1 3h5M1 8h9M1 13h14',
  broadcast: 'M1 8H15M1 8C8 8 8 2 15 2M1 8C8 8 8 14 15 14',
  gather: 'M1 8H15M1 2C8 2 8 8 15 8M1 14C8 14 8 8 15 8',
  'round-robin': 'M13.5 8A5.5 5.5 0 1 1 11.5 3.8M12 1v3.2H8.8',
};
</script>

<template>
  <svg class="exchange-icon" viewBox="0 0 16 16" aria-hidden="true" :style="{ stroke: exchangeColor(kind) }">
    <path :d="SHAPES[kind]" />
  </svg>
</template>

<style scoped>
.exchange-icon {
  flex: none;
  width: 1.1em;
  height: 1.1em;
  fill: none;
  stroke-width: 1.7;
  stroke-linecap: round;
  vertical-align: -0.18em;
}
</style>
