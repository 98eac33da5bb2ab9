<script setup lang="ts">
import { computed } from 'vue';
import MarkdownText from '../components/MarkdownText.vue';
import CheckList from './CheckList.vue';
import type { StepState } from './step';

const { step } = defineProps<{ step: StepState }>();

const verdict = computed(() => {
  const { correct, observed } = step.outcome ?? {};
  const figure = observed?.type === 'number' ? `It gave ${observed.value.toLocaleString('en')}.` : '';
  if (correct === undefined) return figure ? { tone: '', title: 'The run has finished.', text: figure } : undefined;
  if (step.isTask) {
    return correct
      ? { tone: 'good', title: 'Solved.', text: '' }
      : { tone: 'warn', title: 'Not yet.', text: 'Here is what the run showed.' };
  }
  if (correct) return { tone: 'good', title: 'The run agrees with you.', text: figure };
  return {
    tone: 'warn',
    title: 'The run says otherwise.',
    text: figure || 'That costs nothing.',
  };
});
const edited = computed(() => step.outcome && !step.isTask && step.text !== step.view?.sql);
</script>

<template>
  <div class="stack">
    <p v-if="step.lacking" class="callout warn">{{ step.lacking }}</p>
    <p v-if="verdict" class="callout" :class="verdict.tone" data-testid="verdict">
      <strong>{{ verdict.title }}</strong> {{ verdict.text }}
    </p>
    <CheckList v-if="step.outcome?.checks?.length" :checks="step.outcome.checks" />
    <div v-if="step.solution" class="solution">
      <p class="eyebrow">A solution</p>
      <pre class="script" tabindex="0">{{ step.solution.trim() }}</pre>
    </div>
    <MarkdownText v-if="step.outcome?.explanation" v-bind="step.outcome.explanation" data-testid="explanation" />
    <p v-if="edited" class="muted">These figures come from the step's own SQL, not from your changes in the editor.</p>
  </div>
</template>

<style scoped>
pre {
  margin-top: 0.2rem;
}
</style>
