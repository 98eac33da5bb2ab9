<script setup lang="ts">
import type { BoardQuestion } from '../../../../lessons/class/board';
import MarkdownText from '../../../components/MarkdownText.vue';
import { counted } from '../../../../engine/trace/wording/numbers';

defineProps<{ question: BoardQuestion }>();
defineEmits<{ select: [step: string, file: string] }>();
</script>

<template>
  <div>
    <p class="eyebrow">
      {{ question.task ? 'Task' : 'Prediction' }} {{ question.number }}{{ question.withdrawn ? ', withdrawn' : '' }}
    </p>
    <h2>{{ question.title }}</h2>
  </div>
  <MarkdownText :text="question.text" />
  <p class="muted">{{ question.right }} of {{ question.answered }} right</p>
  <h3 v-if="question.wrong.length > 0" class="eyebrow">Commonest wrong answers</h3>
  <div v-for="({ text, detail, changed, learners, example }, at) in question.wrong" :key="at" class="wrong stack">
    <p>
      <strong>{{ counted(learners, 'learner') }}: </strong><MarkdownText :text="text" inline />
    </p>
    <p v-if="changed" class="muted">Before the question changed.</p>
    <p v-if="detail" class="muted">{{ detail }}</p>
    <pre class="script" v-if="example.sql">{{ example.sql }}</pre>
    <button class="button quiet small" @click="$emit('select', question.key, example.file)">
      See {{ example.name }}'s work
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
