<script setup lang="ts">
import { workerColor } from '../colors';
import { rem } from './chip-style';
import type { Size } from './layout';
import { curve, type Route } from './routes';

/** `drawn` says how much of each route is there yet, from 0 to 1; without it, all of each. */
defineProps<{ routes: Route[]; size: Size; drawn?: number[] }>();
</script>

<template>
  <svg :viewBox="`0 0 ${size.width} ${size.height}`" :style="{ width: rem(size.width), height: rem(size.height) }">
    <g v-for="(route, index) in routes" :key="index" :style="{ stroke: workerColor(route.sender) }">
      <path
        v-if="route.thickness"
        :d="curve(route)"
        :class="route.stays ? 'faint' : 'ribbon'"
        :stroke-width="route.thickness"
      />
      <path
        v-if="route.stays || !route.thickness"
        :d="curve(route, drawn?.[index])"
        :class="route.stays ? 'dashed' : 'trail'"
      />
    </g>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  top: 0;
  left: 0;
  fill: none;
  pointer-events: none;
}

.trail {
  stroke-width: 0.13;
}

.dashed {
  stroke-width: 0.09;
  stroke-dasharray: 0.2 0.25;
}

.ribbon {
  stroke-opacity: 0.66;
}

.faint {
  stroke-opacity: 0.18;
}
</style>
