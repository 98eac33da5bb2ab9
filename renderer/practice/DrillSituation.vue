<script setup lang="ts">
import type { RoundView } from '../../electron/host/api/practice';
import MarkdownText from '../components/MarkdownText.vue';
import OriginalLanguage from '../components/OriginalLanguage.vue';
import DrillPictures from './DrillPictures.vue';
import { t } from './messages';

defineProps<{ turn: NonNullable<RoundView['turn']> }>();
</script>

<template>
  <div class="left">
    <section v-if="turn.question" id="situation" class="stack" aria-labelledby="drill-title" tabindex="0">
      <h2 id="drill-title" :lang="turn.skill.language">{{ turn.question.title }}</h2>
      <OriginalLanguage :language="turn.skill.language" />
      <div class="facts">
        <MarkdownText :text="turn.question.body" :lang="turn.skill.language" />
        <pre v-if="turn.question.sql" class="script">{{ turn.question.sql }}</pre>
      </div>
    </section>
    <DrillPictures v-if="turn.outcome" :outcome="turn.outcome" />
    <p v-else-if="turn.question" class="later muted">
      {{ t('The picture of the run appears here once you have answered.') }}
    </p>
  </div>
</template>

<style scoped>
.left {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

section {
  gap: 0.6rem;
  padding: 0.9rem 1.25rem;
  overflow: auto;
  outline-offset: -2px;
}

/* The picture needs most of the height once it is there. */
section:has(+ .pictures) {
  flex: none;
  max-height: 46%;
}

.later {
  display: grid;
  flex: 1;
  place-items: center;
  margin: 0 1.25rem 1.25rem;
  padding: 0.5rem;
  border: 1px dashed var(--border);
  border-radius: var(--radius);
}

h2 {
  font-size: 1.2rem;
}

/* The SQL stands beside the prose where both fit. */
.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 0.7rem 1.5rem;
  align-items: start;
}

.facts > .markdown {
  flex: 1 1 21rem;
  min-width: 0;
}

.script {
  flex: 1 1 auto;
  font-size: 0.9rem;
}
</style>
