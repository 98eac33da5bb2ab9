<script setup lang="ts">
import type { Shelved } from '../../../electron/host/class/formats';
import HandInPanel from './HandInPanel.vue';
import { describeTerms } from '../shared/words';

defineProps<{ assignment: Shelved; name: string }>();
</script>

<template>
  <div class="stack">
    <div>
      <p class="eyebrow">Assignment for {{ name }}</p>
      <h1>{{ assignment.title }}</h1>
      <p class="muted">{{ describeTerms(assignment) }}</p>
    </div>
    <p class="muted">
      A wrong prediction costs nothing, and a task can be tried as often as you like. An answer that you ask to be shown
      earns no mark.
    </p>
    <slot />
  </div>
  <HandInPanel class="card" />
</template>

<style scoped>
h1 {
  overflow-wrap: anywhere;
}
</style>
