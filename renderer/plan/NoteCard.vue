<script setup lang="ts">
defineProps<{ color: string; current: boolean }>();
</script>

<template>
  <li class="note-card" :class="{ current }" :style="{ borderLeftColor: color }"><slot /></li>
</template>

<style scoped>
.note-card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
  padding: 0.55rem 0.75rem;
  border: 1px solid var(--border);
  border-left-width: 3px;
  border-radius: var(--radius);
  background: var(--bg);
  font-size: 0.93rem;
  line-height: 1.4;
  overflow-wrap: anywhere;
  /* A plan may have thousands of Motions. */
  content-visibility: auto;
  contain-intrinsic-size: auto 9rem;
}

.note-card + .note-card {
  margin-top: 0.5rem;
}

.current {
  border-color: var(--accent);
}

:slotted(h3) {
  font-size: 1rem;
}
</style>
