<script setup lang="ts">
import type { Trace } from '../../engine/core/trace';
import { nodesOf } from './figures';
import FlowMatrix from './parts/FlowMatrix.vue';

defineProps<{ trace: Trace }>();
</script>

<template>
  <div class="stack">
    <template v-for="node in nodesOf(trace.root).reverse()" :key="node.id">
      <div v-if="node.exchange?.flows">
        <b>{{ node.label }}</b>
        <FlowMatrix :trace="trace" :exchange="node.exchange" />
      </div>
    </template>
  </div>
</template>
