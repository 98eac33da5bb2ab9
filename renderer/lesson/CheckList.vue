<script setup lang="ts">
import type { Check } from '../../lessons/grading/answer';
import AppIcon from '../components/AppIcon.vue';
import MarkdownText from '../components/MarkdownText.vue';
import EvidenceTable from './EvidenceTable.vue';
import { t } from './feedback-messages';

defineProps<{ checks: Check[] }>();
</script>

<template>
  <ul class="stack" :aria-label="t('Checks')">
    <li v-for="(check, at) in checks" :key="at" :class="check.holds ? 'holds' : 'fails'">
      <AppIcon :name="check.holds ? 'check' : 'cross'" />
      <div>
        <strong v-if="!check.holds">{{ t('Not met: ') }}</strong>
        <span v-else class="visually-hidden">{{ t('Met: ') }}</span>
        <MarkdownText :text="check.text" inline />
        <p v-if="check.detail" class="detail">{{ check.detail }}</p>
        <EvidenceTable v-for="(evidence, index) in check.evidence" :key="index" :evidence="evidence" />
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 0.5rem;
  margin: 0;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.45rem;
}

svg {
  margin-top: 0.2em;
}

.holds svg {
  color: var(--good);
}

.fails :is(svg, strong) {
  color: var(--bad);
}

.detail {
  overflow-wrap: anywhere;
}
</style>
