<script setup lang="ts">
import { computed } from 'vue';
import { sentences } from '../../engine/trace/wording/lists';
import { differingStepText } from '../../engine/trace/wording/optimizers';
import MarkdownText from '../components/MarkdownText.vue';
import RichText from '../components/RichText.vue';
import CheckList from './CheckList.vue';
import { t } from './feedback-messages';
import ShownAnswer from './ShownAnswer.vue';
import type { StepState } from './step';
import { verdictOn } from './verdict';
import VerdictLine from './VerdictLine.vue';

const { step } = defineProps<{ step: StepState }>();

const verdict = computed(() => step.outcome && verdictOn(step.outcome, step.isTask, step.changed));
const edited = computed(() => step.outcome && !step.isTask && step.text !== step.view?.sql);
/** The right answer, once the learner has moved on from it. */
const earlier = computed(() => {
  const { solvedWith, text, guess } = step;
  const present = solvedWith?.type === 'verdict' ? solvedWith.present : undefined;
  const cause = solvedWith?.type === 'sql' ? solvedWith.cause : undefined;
  const same = solvedWith?.sql.trim() === text.trim() && present === guess.present && cause === guess.option;
  return same ? undefined : solvedWith;
});
const causes = computed(() => step.view?.question?.options);
const judged = computed(() => step.outcome?.answer);
/** Whether the verdict is on that answer. It then stands next to it. */
const isOnEarlier = computed(() => judged.value && 'sql' in judged.value && judged.value.sql === earlier.value?.sql);
</script>

<template>
  <div class="stack">
    <p v-if="step.changed" class="callout" data-testid="changed">
      <RichText :parts="t.rich('changed', { kind: step.isTask ? 'task' : 'question' })" />
    </p>
    <p v-if="step.lacking" class="callout warn">{{ step.lacking }}</p>
    <VerdictLine v-if="verdict" :verdict="verdict" />
    <ShownAnswer v-if="earlier && isOnEarlier" :title="t('You solved it with')" :answer="earlier" :causes="causes">
      <p v-if="step.text.trim() !== earlier.sql.trim()" class="muted">
        {{
          sentences(
            step.results.run === step.outcome?.run && t('The results are from this SQL.'),
            t('The editor has your later changes.'),
          )
        }}
      </p>
    </ShownAnswer>
    <CheckList v-if="step.outcome?.checks?.length" :checks="step.outcome.checks" />
    <ShownAnswer v-if="step.solution" :title="t('A solution')" :answer="step.solution" :causes="causes" />
    <MarkdownText
      v-if="step.outcome?.explanation"
      v-bind="step.outcome.explanation"
      :lang="step.view?.language"
      data-testid="explanation"
    />
    <p v-if="step.outcome && step.view?.optimizersDiffer && step.view.optimizer" class="callout">
      {{ differingStepText(step.view.optimizer) }}
    </p>
    <p v-if="edited" class="muted">
      {{ t("These figures come from the step's own SQL, not from your changes in the editor.") }}
    </p>
    <ShownAnswer v-if="earlier && !isOnEarlier" :title="t('You solved it with')" :answer="earlier" :causes="causes" />
  </div>
</template>
