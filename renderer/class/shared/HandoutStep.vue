<script setup lang="ts">
import { computed } from 'vue';
import type { ScriptStep } from '../../../lessons/class/script';
import MarkdownText from '../../components/MarkdownText.vue';

const BLANKS = {
  number: 'Your prediction',
  place: 'Your placement',
  node: 'The node you pick',
  sql: 'Your SQL',
  verdict: 'Your experiment and verdict',
};

const { step } = defineProps<{ step: ScriptStep; hints: boolean; answers: boolean }>();
const task = computed(() => step.question?.type === 'sql' || step.question?.type === 'verdict');
</script>

<template>
  <section class="step">
    <h3>
      <span class="number">{{ step.number }}</span> {{ step.title }}
    </h3>
    <MarkdownText :text="step.body" />
    <pre class="script" v-if="step.sql">{{ step.sql }}</pre>
    <div v-if="step.question" class="question">
      <p class="eyebrow">{{ task ? 'Your task' : 'Predict' }}</p>
      <MarkdownText :text="step.question.text" />
      <ul>
        <li v-for="{ id, text } in [...step.question.options, ...step.question.conditions]" :key="id">
          <MarkdownText :text="text" inline />
        </li>
      </ul>
      <p v-if="step.question.type !== 'choice' && !answers" class="blank muted" :class="{ task }">
        {{ BLANKS[step.question.type] }}:
      </p>
    </div>
    <div v-for="(hint, at) in hints ? step.hints : []" :key="at" class="aside">
      <p class="eyebrow">Hint {{ at + 1 }}</p>
      <MarkdownText :text="hint" />
    </div>
    <div v-if="answers && step.solution" class="aside">
      <p class="eyebrow">A solution</p>
      <pre class="script">{{ step.solution }}</pre>
    </div>
    <div v-if="answers && step.notes" class="aside">
      <p class="eyebrow">For the instructor</p>
      <MarkdownText :text="step.notes" />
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

.number {
  margin-right: 0.3em;
  color: var(--accent);
}

pre,
.question,
.aside {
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

.blank {
  min-height: 2em;
  margin-top: 0.3em;
}

.blank.task {
  min-height: 6.5em;
}
</style>
