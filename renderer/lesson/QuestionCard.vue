<script setup lang="ts">
import { computed, toRef, useId } from 'vue';
import type { QuestionView } from '../../electron/host/step-view';
import MarkdownText from '../components/MarkdownText.vue';
import { isComposing } from '../composition';
import ChoiceInput from './ChoiceInput.vue';
import HintList from './HintList.vue';
import { t } from './messages';
import PlaceInput from './PlaceInput.vue';
import type { StepState } from './step';
import { bugVerdict } from './verdict';

const props = defineProps<{ step: StepState; question: QuestionView }>();
const guess = toRef(() => props.step.guess);
const language = computed(() => props.step.view?.language);
const label = useId();
const observed = computed(() => props.step.outcome?.observed);
const locked = computed(() => !props.step.isTask && !props.step.pending);
const verdicts = computed(() => [
  { id: 'present', text: bugVerdict(true) },
  { id: 'absent', text: bugVerdict(false) },
]);
const verdict = computed({
  get: () => (guess.value.present === undefined ? undefined : guess.value.present ? 'present' : 'absent'),
  set: (id) => (guess.value.present = id === 'present'),
});
</script>

<template>
  <section class="question card stack" :aria-labelledby="label">
    <div :id="label">
      <p class="eyebrow">{{ step.isTask ? t('Your task') : t('Predict') }}</p>
      <MarkdownText :text="question.text" :lang="language" />
    </div>

    <ul v-if="question.conditions.length > 0" class="conditions" :aria-label="t('Conditions')">
      <li v-for="{ id, text } in question.conditions" :key="id">
        <MarkdownText :text="text" :lang="language" inline />
      </li>
    </ul>
    <details v-if="question.afterwards">
      <summary>
        {{ question.isCase ? t('The workload’s fixed statements') : t('What the check runs after your script') }}
      </summary>
      <pre class="script" tabindex="0">{{ question.afterwards.trim() }}</pre>
    </details>

    <ChoiceInput
      v-if="question.type === 'choice'"
      v-model="guess.option"
      :label="t('Your prediction')"
      :options="question.options"
      :language="language"
      :locked="locked"
      :observed="observed?.type === 'choice' ? observed.option : undefined"
    />
    <ChoiceInput
      v-else-if="question.type === 'verdict'"
      v-model="verdict"
      :label="t('Your verdict')"
      :options="verdicts"
    />
    <template v-else-if="question.isCase">
      <label v-for="{ id, text } in question.options" :key="id" class="row">
        <input type="checkbox" :checked="guess.option === id" @change="guess.option = guess.option ? undefined : id" />
        {{ text }}
      </label>
    </template>
    <ChoiceInput
      v-else-if="question.type === 'sql' && question.options.length > 0"
      v-model="guess.option"
      :label="t('The cause')"
      :options="question.options"
      :language="language"
    />
    <label v-else-if="question.type === 'number'" class="row">
      {{ t('Your prediction') }}
      <input
        v-model="guess.number"
        inputmode="decimal"
        size="10"
        autocomplete="off"
        :readonly="locked"
        @keydown.enter="locked || isComposing($event) || step.handIn()"
      />
      <span v-if="question.tolerance > 0" class="muted">{{
        t('roughly (±{percent}%)', { percent: Math.round(question.tolerance * 100) })
      }}</span>
    </label>
    <template v-else-if="question.type === 'place'">
      <PlaceInput
        v-if="step.prompt?.type === 'place'"
        :placed="guess.cards"
        :cards="step.prompt.cards"
        :workers="step.prompt.workers"
        :observed="observed?.type === 'place' ? observed.cards : undefined"
        @place="(card, worker) => guess.cards.set(card, worker)"
      />
      <p v-else class="muted">{{ t('Fetching the rows…') }}</p>
    </template>
    <p v-else-if="question.type === 'node' && !locked" class="muted">
      {{ t('Click a node in the plan beside this text.') }}
    </p>

    <HintList :step="step" :question="question" />
  </section>
</template>

<style scoped>
.question {
  gap: 0.6rem;
  padding: 0.75rem 0.9rem;
}

.eyebrow {
  margin-bottom: 0.15rem;
  color: var(--accent);
}

.conditions {
  margin: 0;
  padding-left: 1.3rem;
}

summary {
  color: var(--text-muted);
  cursor: pointer;
}

pre {
  margin-top: 0.4rem;
}
</style>
