<script setup lang="ts">
import { workerColor } from '../colors';

defineProps<{ id: number; name: string }>();
</script>

<template>
  <span class="worker-tag"><i :style="{ background: workerColor(id) }" />{{ name }}</span>
</template>

<style scoped>
.worker-tag {
  font-weight: 600;
  white-space: nowrap;
}

i {
  display: inline-block;
  width: 0.7em;
  height: 0.7em;
  margin-right: 0.35em;
  border-radius: 0.2em;
}
</style>
