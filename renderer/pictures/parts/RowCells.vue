<script setup lang="ts">
import type { Cell } from '../../../engine/trace/trace';

/** `keys` are the positions of the values that decide where the row goes, or whom it meets. */
defineProps<{ cells: Cell[]; keys: number[] }>();
</script>

<template>
  <template v-for="(cell, index) in cells" :key="index">
    <span v-if="index > 0" class="between"> · </span>
    <component :is="keys.includes(index) ? 'b' : 'span'" translate="no">{{ cell ?? 'NULL' }}</component>
  </template>
</template>

<style scoped>
/* Narrower than three monospaced characters. */
.between {
  font-family: var(--font);
}

b {
  text-decoration: underline;
  text-underline-offset: 0.15em;
}
</style>
