<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import type { QuestionView } from '../../electron/host/step-view';
import { isRepeat } from '../clicks';
import MarkdownText from '../components/MarkdownText.vue';
import { t } from './messages';
import type { StepState } from './step';

const { step, question } = defineProps<{ step: StepState; question: QuestionView }>();
const hintsLeft = computed(() => step.pending && step.hints.length < question.hintCount);
// A task's hints lead up to its solution. A prediction can always be passed over.
const revealable = computed(
  () => question.canReveal && (step.isTask ? !hintsLeft.value && !step.solution : step.pending),
);
const notes = useTemplateRef<HTMLElement[]>('notes');

/** The last hint takes its button's focus. Were that to go to the next button, one more Enter would show the solution. */
async function hint(): Promise<void> {
  await step.nextHint();
  await nextTick();
  const note = notes.value?.at(-1);
  note?.scrollIntoView({ block: 'nearest' });
  if (!hintsLeft.value) note?.focus();
}
</script>

<template>
  <div v-for="(hint, at) in step.hints" :key="at" ref="notes" class="callout" role="note" tabindex="-1">
    <p class="eyebrow">{{ t('Hint {number} of {count}', { number: at + 1, count: question.hintCount }) }}</p>
    <MarkdownText :text="hint" :lang="step.view?.language" />
  </div>
  <div v-if="hintsLeft || revealable" class="row help">
    <button v-if="hintsLeft" class="button quiet small" @click="hint">
      {{ step.hints.length === 0 ? t('Give me a hint') : t('Another hint') }}
    </button>
    <button
      v-if="revealable"
      class="button quiet small"
      :disabled="step.job.busy"
      @click="isRepeat($event) || step.reveal()"
    >
      {{ step.isTask ? t('Show the solution') : t('Run without predicting') }}
    </button>
  </div>
</template>

<style scoped>
/* The buttons below a new hint come into view with it. */
.callout {
  scroll-margin-bottom: 3rem;
}

.help {
  margin: -0.2rem -0.55rem -0.3rem;
}

.help .button {
  color: var(--accent);
}
</style>
