<script setup lang="ts">
import { watch } from 'vue';
import type { Stage } from '../../../../electron/host/class/classroom';
import type { Answer } from '../../../../lessons/grading/answer';
import AppIcon from '../../../components/AppIcon.vue';
import MarkdownText from '../../../components/MarkdownText.vue';
import { guessFrom } from '../../../lesson/guess';
import QuestionCard from '../../../lesson/QuestionCard.vue';
import { useStep } from '../../../lesson/step';
import StepFeedback from '../../../lesson/StepFeedback.vue';
import StepWorkbench from '../../../lesson/StepWorkbench.vue';
import ProblemText from '../../shared/ProblemText.vue';
import { t } from './messages';

const { stepKey, stage, answer, draft } = defineProps<{
  stepKey: string;
  stage: Stage;
  answer?: Answer;
  draft?: string;
}>();
const step = useStep(stepKey, stage);

watch(
  () => step.view,
  () => {
    step.text = answer && 'sql' in answer ? answer.sql : (draft ?? step.text);
    step.guess = guessFrom(answer);
  },
);
</script>

<template>
  <div class="step">
    <article class="stack" tabindex="0" :aria-label="t('Lesson text')">
      <ProblemText :text="step.failure" />
      <template v-if="step.view">
        <h2>{{ step.view.title }}</h2>
        <QuestionCard v-if="step.view.question" :step="step" :question="step.view.question" />
        <div class="row">
          <button class="button primary" :disabled="step.job.busy" @click="step.submit()">
            <AppIcon name="check" />{{ t('Check this answer') }}
          </button>
        </div>
        <div aria-live="polite"><StepFeedback :step="step" /></div>
        <details>
          <summary class="muted">{{ t("The step's text") }}</summary>
          <MarkdownText :text="step.view.body" />
        </details>
      </template>
    </article>
    <StepWorkbench v-if="step.view" :step="step" :view="step.view" />
  </div>
</template>

<style scoped>
.step {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(22rem, 38%) minmax(0, 1fr);
}

article {
  position: relative;
  overflow: auto;
  padding: 1.1rem 1.4rem;
  border-right: 1px solid var(--border);
  outline-offset: -2px;
}

h2 {
  font-size: 1.3rem;
}
</style>
