<script setup lang="ts">
import { useClass } from './shared/class-store';
import LearnerPanel from './learner/LearnerPanel.vue';
import TeachingPanel from './instructor/TeachingPanel.vue';
import { t } from './shared/messages';

const store = useClass();
</script>

<template>
  <div v-if="store.state" class="page stack">
    <h1>{{ t('Class') }}</h1>
    <div class="panels" :class="{ learning: store.state.open }">
      <LearnerPanel :state="store.state" />
      <TeachingPanel :state="store.state" />
    </div>
  </div>
</template>

<style scoped>
.panels {
  display: grid;
  gap: 1.25rem;
  align-items: start;
}

@media (min-width: 60rem) {
  .panels {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }

  .learning {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
