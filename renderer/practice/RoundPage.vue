<script setup lang="ts">
import { watch } from 'vue';
import { useRouter } from 'vue-router';
import { useHost } from '../app/host-store';
import ModelBadge from '../workbench/ModelBadge.vue';
import DrillAnswer from './DrillAnswer.vue';
import DrillSituation from './DrillSituation.vue';
import { t } from './messages';
import { createRound } from './round';
import RoundEnd from './RoundEnd.vue';
import RoundMarks from './RoundMarks.vue';

const router = useRouter();
const round = createRound();
useHost().follow(['courses'], () => round.load());
watch(
  () => round.view,
  (view) => view === null && router.replace('/practice'),
);
</script>

<template>
  <div v-if="round.view?.turn" class="round">
    <header class="row">
      <h1 :lang="round.view.turn.skill.language">{{ round.view.turn.skill.title }}</h1>
      <RoundMarks :marks="round.view.marks" :position="round.view.turn.position" />
      <ModelBadge v-if="round.view.turn.question" :model="round.view.turn.question.model" />
    </header>
    <DrillSituation :key="round.view.turn.position" :turn="round.view.turn" />
    <DrillAnswer
      :round="round"
      :turn="round.view.turn"
      :is-last="round.view.turn.position === round.view.marks.length - 1"
    />
  </div>
  <RoundEnd v-else-if="round.view" :view="round.view" @again="round.load()" />
  <div v-else class="waiting stack">
    <p role="status" :class="round.message ? 'callout bad' : 'muted'">
      {{ round.message ?? t('Making up a question, and running it…') }}
    </p>
    <button v-if="round.message" class="button" @click="round.load()">{{ t('Try again') }}</button>
  </div>
</template>

<style scoped>
.round {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(18rem, 32%, 34rem);
  height: 100%;
}

header {
  grid-column: 1 / -1;
  gap: 1.25rem;
  padding: 0.55rem 1.25rem;
  border-bottom: 1px solid var(--border);
}

h1 {
  order: 1;
  font-size: 1.05rem;
}

header > .model {
  order: 2;
}

.waiting {
  align-items: center;
  justify-content: center;
  height: 100%;
}
</style>
