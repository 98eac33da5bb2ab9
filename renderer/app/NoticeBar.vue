<script setup lang="ts">
import RichText from '../components/RichText.vue';
import { useHost } from './host-store';
import { t } from './messages';

const host = useHost();
</script>

<template>
  <div class="notices" role="alert">
    <p v-if="host.refused" class="callout bad">
      <RichText :parts="t.rich('refused')" />
    </p>
    <p v-else-if="host.lost" class="callout bad">
      {{ t('The lab does not answer. Start it again: this page then reconnects by itself, and keeps your text.') }}
    </p>
    <p v-for="notice in host.notices" :key="notice.key" class="callout warn row">
      <span class="spacer">{{ notice.text }}</span>
      <button class="button small" @click="host.dismiss(notice.key)">{{ t('Dismiss') }}</button>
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
