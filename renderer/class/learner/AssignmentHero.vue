<script setup lang="ts">
import type { Shelved } from '../../../electron/host/class/formats';
import HandInPanel from './HandInPanel.vue';
import { describeTerms } from '../shared/words';
import { t } from './messages';

defineProps<{ assignment: Shelved; name: string }>();
</script>

<template>
  <div class="stack">
    <div>
      <p class="eyebrow">{{ t('Assignment for {name}', { name }) }}</p>
      <h1 translate="no">{{ assignment.title }}</h1>
      <p class="muted">{{ describeTerms(assignment) }}</p>
    </div>
    <p class="muted">
      {{ t('rules') }}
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
