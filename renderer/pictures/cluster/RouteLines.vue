<script setup lang="ts">
import { workerColor } from '../colors';
import { curve, type Route } from './routes';

// A component of its own, so that a thousand ribbons are not rendered again for each frame.
defineProps<{ routes: Route[] }>();
</script>

<template>
  <g>
    <path
      v-for="(route, index) in routes"
      :key="index"
      :d="curve(route)"
      :class="[route.thickness ? 'ribbon' : 'trail', { stays: route.stays }]"
      :style="{ stroke: workerColor(route.sender), strokeWidth: route.thickness }"
    />
  </g>
</template>

<style scoped>
path {
  fill: none;
}

.trail {
  stroke-width: 0.13;
}

.trail.stays {
  stroke-width: 0.09;
  stroke-dasharray: 0.2 0.25;
}

.ribbon {
  stroke-opacity: 0.62;
}

.ribbon.stays {
  stroke-opacity: 0.35;
  stroke-dasharray: 0.3 0.18;
}
</style>
