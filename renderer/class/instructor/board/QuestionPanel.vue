<script setup lang="ts">
import type { BoardQuestion } from '../../../../lessons/class/board';
import MarkdownText from '../../../components/MarkdownText.vue';
import { questionLabel } from './signs';
import { t } from './messages';

defineProps<{ question: BoardQuestion }>();
defineEmits<{ select: [step: string, file: string] }>();
</script>

<template>
  <div>
    <p class="eyebrow">
      {{ questionLabel(question) }}
    </p>
    <h2>{{ question.title }}</h2>
  </div>
  <MarkdownText :text="question.text" />
  <p class="muted">{{ t('{right} of {answered} right', { right: question.right, answered: question.answered }) }}</p>
  <h3 v-if="question.wrong.length > 0" class="eyebrow">{{ t('Commonest wrong answers') }}</h3>
  <div v-for="({ text, detail, changed, learners, example }, at) in question.wrong" :key="at" class="wrong stack">
    <p>
      <strong>{{ t('# learners:', { learners }) }}</strong><MarkdownText :text="text" inline />
    </p>
    <p v-if="changed" class="muted">{{ t('Before the question changed.') }}</p>
    <p v-if="detail" class="muted">{{ detail }}</p>
    <pre class="script" v-if="example.sql">{{ example.sql }}</pre>
    <button class="button quiet small" @click="$emit('select', question.key, example.file)">
      {{ t("See {name}'s work", { name: example.name }) }}
    </button>
  </div>
</template>

<style scoped>
.wrong {
  gap: 0.25rem;
  padding-top: 0.6rem;
  border-top: 1px solid var(--border);
}

h3 {
  margin-bottom: -0.4rem;
}

.button {
  align-self: start;
  margin-left: -0.55rem;
  color: var(--accent);
  white-space: normal;
}
</style>
