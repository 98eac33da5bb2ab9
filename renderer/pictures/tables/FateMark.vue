<script setup lang="ts">
// Each fate has a shape of its own: filled, hatched, crossed out or empty.
import { fateText, type Fate } from './reads';

/** `labelled`: the words stand beside it already. */
defineProps<{ fate: Fate; labelled?: boolean }>();
</script>

<template>
  <i v-if="labelled" class="fate-mark" :class="fate" />
  <i v-else class="fate-mark" :class="fate" role="img" :aria-label="fateText(fate)" :title="fateText(fate)" />
</template>

<style scoped>
.fate-mark {
  display: inline-block;
  flex: none;
  width: 0.8rem;
  height: 0.8rem;
  border: 1px solid var(--border-strong);
  border-radius: 0.15rem;
  vertical-align: -0.1rem;
  print-color-adjust: exact;
}

.read,
.planned {
  border-color: var(--accent);
  background: var(--accent);
}

.join {
  border-color: var(--warn);
  background: repeating-linear-gradient(0deg, var(--warn) 0 1px, transparent 1px 3px);
}

.filter {
  background: linear-gradient(to top left, transparent 43%, var(--text-muted) 0 57%, transparent 0);
}
</style>
