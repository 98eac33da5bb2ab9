<script setup lang="ts">
import { computed } from 'vue';
import type { Labelled } from '../../lessons/format/model';
import MarkdownText from '../components/MarkdownText.vue';
import { t } from './feedback-messages';
import { bugVerdict } from './verdict';

const { answer, causes } = defineProps<{
  title: string;
  answer: { sql: string; present?: boolean; cause?: string };
  causes?: Labelled[];
}>();
const cause = computed(() => causes?.find(({ id }) => id === answer.cause));
</script>

<template>
  <section :aria-label="title">
    <p class="eyebrow">{{ title }}</p>
    <pre class="script" tabindex="0">{{ answer.sql.trim() }}</pre>
    <p v-if="answer.present !== undefined">
      <strong>{{ t('Its verdict:') }}</strong> {{ bugVerdict(answer.present) }}
    </p>
    <p v-if="cause">
      <strong>{{ t('The cause:') }}</strong> <MarkdownText :text="cause.text" inline />
    </p>
    <slot />
  </section>
</template>

<style scoped>
pre {
  margin-block: 0.2rem;
}
</style>
