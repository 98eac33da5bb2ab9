<script setup lang="ts">
import { useHost } from './host-store';

const host = useHost();
</script>

<template>
  <div class="notices" role="alert">
    <p v-if="host.refused" class="callout bad">
      The lab does not know this browser. Open the whole address that it printed in the terminal, with its
      <code>?secret=</code>, in a new tab. This page then connects by itself, and keeps your text.
    </p>
    <p v-else-if="host.lost" class="callout bad">
      The lab does not answer. Start it again: this page then reconnects by itself, and keeps your text.
    </p>
    <p v-for="notice in host.notices" :key="notice.key" class="callout warn row">
      <span class="spacer">{{ notice.text }}</span>
      <button class="button small" @click="host.dismiss(notice.key)">Dismiss</button>
    </p>
  </div>
</template>

<style scoped>
.notices {
  flex: none;
  max-height: 30vh;
  overflow: auto;
}

.callout {
  border-radius: 0;
}

@media print {
  .notices {
    display: none;
  }
}
</style>
