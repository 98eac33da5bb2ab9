<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import type { RoundView } from '../../electron/host/api/practice';
import { isRepeat } from '../clicks';
import MarkdownText from '../components/MarkdownText.vue';
import ChoiceInput from '../lesson/ChoiceInput.vue';
import VerdictLine from '../lesson/VerdictLine.vue';
import { useRoundKeys } from './keys';
import { t } from './messages';
import type { RoundState } from './round';
import TaughtIn from './TaughtIn.vue';
import { toleranceText, verdictOn } from './words';

const props = defineProps<{ round: RoundState; turn: NonNullable<RoundView['turn']>; isLast: boolean }>();
const state = props.round;
const form = useTemplateRef<HTMLFormElement>('form');
const feedback = useTemplateRef<HTMLElement>('feedback');

const verdict = computed(() => props.turn.outcome && verdictOn(props.turn.outcome));
const action = computed(() => {
  if (props.turn.problem) return t('Skip this question');
  if (!props.turn.outcome) return t('Check');
  return props.isLast ? t('Finish') : t('Next question');
});

function focusAnswer(): void {
  const inputs = [...(form.value?.querySelectorAll('input') ?? [])];
  (inputs.find(({ value }) => value === state.option) ?? inputs[0])?.focus();
}
useRoundKeys(state, focusAnswer);

watch(
  () => props.turn,
  async ({ outcome, problem }) => {
    await nextTick();
    if (!outcome && !problem) return focusAnswer();
    form.value?.querySelector<HTMLElement>('[type=submit]')?.focus();
    feedback.value?.scrollIntoView({ block: 'nearest' });
  },
  { immediate: true },
);
</script>

<template>
  <form ref="form" aria-labelledby="drill-question" aria-describedby="situation" @submit.prevent>
    <div :key="turn.position" class="scroller stack" tabindex="-1">
      <p v-if="turn.problem" id="drill-question" class="callout bad">{{ turn.problem }}</p>
      <template v-else-if="turn.question">
        <MarkdownText id="drill-question" :text="turn.question.question" :lang="turn.skill.language" />
        <ChoiceInput
          v-if="turn.question.options.length > 0"
          v-model="state.option"
          class="options"
          :label="t('Your answer')"
          :options="turn.question.options"
          :language="turn.skill.language"
          :locked="Boolean(turn.outcome)"
          :observed="turn.outcome && String(turn.outcome.observed)"
        />
        <label v-else class="row">
          <input
            v-model="state.typed"
            :aria-label="t('Your answer')"
            inputmode="decimal"
            autocomplete="off"
            maxlength="24"
            :readonly="Boolean(turn.outcome)"
          />
          <span class="muted">{{ toleranceText(turn.question.tolerance) }}</span>
        </label>
      </template>
      <div ref="feedback" class="stack" aria-live="polite">
        <p v-if="state.message" class="callout warn">{{ state.message }}</p>
        <template v-if="turn.outcome && verdict">
          <VerdictLine :verdict="verdict" />
          <MarkdownText v-bind="turn.outcome.explanation" :lang="turn.skill.language" data-testid="explanation" />
          <TaughtIn :skill="turn.skill" />
        </template>
      </div>
    </div>
    <footer class="row">
      <button type="submit" class="button primary" @click="isRepeat($event) || state.proceed()">
        {{ action }} <kbd aria-hidden="true">Enter</kbd>
      </button>
      <span v-if="state.busy" class="muted wait" role="status">{{ t('Running it…') }}</span>
      <span class="spacer" />
      <button v-if="turn.question && !turn.outcome" type="button" class="button quiet" @click="state.giveUp()">
        {{ t('I don’t know') }} <kbd aria-hidden="true">?</kbd>
      </button>
    </footer>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  border-left: 1px solid var(--border);
  background: var(--bg-raised);
}

.scroller {
  gap: 0.7rem;
  padding: 0.9rem 1.1rem;
  overflow: auto;
  outline: none;
}

.scroller :deep(pre) {
  white-space: pre-wrap;
}

#drill-question {
  font-weight: 600;
}

.options {
  counter-reset: option;
}

/* The digit that picks it. */
.options :deep(label)::before {
  color: var(--text-muted);
  content: counter(option) / '';
  counter-increment: option;
  font: 0.86rem var(--font-mono);
}

label > input {
  flex: none;
  width: 8rem;
}

footer {
  padding: 0.6rem 1.1rem;
  border-top: 1px solid var(--border);
}

kbd {
  padding: 0 0.3rem;
  border: 1px solid;
  border-radius: 4px;
  font-size: 0.75rem;
  font-weight: 400;
}

/* Most replies come too soon for a word about waiting. */
.wait {
  animation: appear 0.3s step-end;
}

@keyframes appear {
  from {
    visibility: hidden;
  }
}
</style>
