<script setup lang="ts">
import { computed } from 'vue';
import { decimal } from '../../../engine/trace/wording/numbers';
import { differingStepText } from '../../../engine/trace/wording/optimizers';
import type { Paper } from '../../../lessons/class/paper';
import type { ScriptStep } from '../../../lessons/class/script';
import MarkdownText from '../../components/MarkdownText.vue';
import HandoutPictures from './HandoutPictures.vue';
import HandoutPlaces from './HandoutPlaces.vue';
import { t } from './handout-messages';

const BLANKS: Record<string, () => string> = {
  number: () => t('Your prediction:'),
  node: () => t('Circle the node in the plan above.'),
  sql: () => t('Your SQL:'),
  verdict: () => t('Your experiment and verdict:'),
};

const { step, paper, answers } = defineProps<{
  step: ScriptStep;
  /** Of the lesson's prose. */
  language: string;
  paper?: Paper;
  hints: boolean;
  answers: boolean;
}>();
const task = computed(() => step.question?.type === 'sql' || step.question?.type === 'verdict');
const answer = computed(() => (answers ? paper?.answer : undefined));
const right = computed(() => answer.value?.right ?? []);
const isRight = (id: string): boolean => right.value.some((one) => one.type === 'choice' && one.option === id);
</script>

<template>
  <section class="step">
    <h3 :lang="language">
      <span class="step-number">{{ step.number }}</span> {{ step.title }}
    </h3>
    <MarkdownText :lang="language" :text="step.body" />
    <pre class="script" v-if="step.sql">{{ step.sql }}</pre>
    <p v-if="step.goesBy" class="muted">{{ differingStepText(step.goesBy) }}</p>
    <p v-if="!paper" class="callout">{{ t('This step has not run yet, so its pictures are missing.') }}</p>
    <p v-else-if="paper.problem" class="callout bad">
      {{ t('This step could not be run: {problem}', { problem: paper.problem }) }}
    </p>
    <HandoutPictures
      v-else
      :paper="paper"
      :right-nodes="right.flatMap((one) => (one.type === 'node' ? one.node : []))"
    />
    <div v-if="step.question" class="question">
      <p class="eyebrow">{{ task ? t('Your task') : t('Predict') }}</p>
      <MarkdownText :lang="language" :text="step.question.text" />
      <ul>
        <li
          v-for="{ id, text } in [...step.question.options, ...step.question.conditions]"
          :key="id"
          :class="{ right: isRight(id) }"
        >
          <MarkdownText :lang="language" :text="text" inline /><template v-if="isRight(id)">{{
            t('the answer')
          }}</template>
        </li>
      </ul>
      <template v-if="step.afterwards">
        <p class="muted">{{ t('The check runs this after your script:') }}</p>
        <pre class="script">{{ step.afterwards }}</pre>
      </template>
      <HandoutPlaces
        v-if="paper?.prompt?.type === 'place'"
        :cards="paper.prompt.cards"
        :workers="paper.prompt.workers"
        :right="right.flatMap((one) => (one.type === 'place' ? one.cards : []))"
      />
      <p v-if="right[0]?.type === 'number'" class="right">
        {{ t('The answer: {value}', { value: decimal(right[0].value, { maximumFractionDigits: 20 }) }) }}
      </p>
      <p v-if="BLANKS[step.question.type] && !answers" class="blank muted" :class="step.question.type">
        {{ BLANKS[step.question.type]?.() }}
      </p>
    </div>
    <div v-if="answer?.explanation" class="aside">
      <p class="eyebrow">{{ t('What the run shows') }}</p>
      <MarkdownText :lang="language" :text="answer.explanation" :figures="answer.figures" />
    </div>
    <div v-for="(hint, at) in hints ? step.hints : []" :key="at" class="aside">
      <p class="eyebrow">{{ t('Hint {number}', { number: at + 1 }) }}</p>
      <MarkdownText :lang="language" :text="hint" />
    </div>
    <div v-if="answers && step.solution" class="aside">
      <p class="eyebrow">{{ t('A solution') }}</p>
      <pre class="script">{{ step.solution }}</pre>
    </div>
    <div v-if="answers && step.notes" class="aside">
      <p class="eyebrow">{{ t('For the instructor') }}</p>
      <MarkdownText :lang="language" :text="step.notes" />
    </div>
  </section>
</template>

<style scoped>
.step {
  margin-top: 1.3em;
  break-inside: avoid;
}

.step > :not(h3) {
  margin-top: 0.55em;
}

h3 {
  font-size: 1.1em;
  break-after: avoid;
}

.step-number {
  margin-right: 0.3em;
  color: var(--accent);
}

pre,
.question {
  break-inside: avoid;
}

.question {
  padding: 0.55em 0.8em;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
}

ul {
  margin: 0.25em 0 0;
  padding-left: 1.4em;
  list-style: '☐  ';
}

.right {
  font-weight: 650;
  list-style: '☒  ';
}

.blank.number {
  min-height: 2em;
}

.blank {
  margin-top: 0.3em;
}

.blank:is(.sql, .verdict) {
  min-height: 6.5em;
}
</style>
