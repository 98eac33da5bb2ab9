<script setup lang="ts">
import { computed, nextTick, onMounted, onScopeDispose, ref, useTemplateRef, watch } from 'vue';
import type { Stage } from '../../electron/host/class/classroom';
import type { ScriptStep } from '../../lessons/class/script';
import MarkdownText from '../components/MarkdownText.vue';
import OriginalLanguage from '../components/OriginalLanguage.vue';
import QuestionCard from '../lesson/QuestionCard.vue';
import { useStep } from '../lesson/step';
import StepFeedback from '../lesson/StepFeedback.vue';
import StepWorkbench from '../lesson/StepWorkbench.vue';
import { fit, isWorthTurning, shrinkToFit, turn, unreadPane } from './fit';
import { t } from './messages';

/** `language` is that of the lesson's prose. */
const { script, stage } = defineProps<{ script: ScriptStep; language: string; stage: Stage }>();
const step = useStep(script.key, stage);
const heading = useTemplateRef<HTMLElement>('heading');
const slide = useTemplateRef<HTMLElement>('slide');
const bench = useTemplateRef<HTMLElement>('bench');
const feedback = useTemplateRef<HTMLElement>('feedback');
const more = ref(false);

function measure(): void {
  more.value = Boolean(slide.value && unreadPane(slide.value));
}

async function refit(): Promise<void> {
  if (bench.value) await fit(bench.value);
  // An output opens at its last statement, and a clicker could not turn back to the earlier ones.
  const output = bench.value?.querySelector<HTMLElement>('.output:not(:has(.error))');
  if (output && isWorthTurning(output)) output.scrollTop = 0;
  measure();
}

/** What going forward does within this step, if anything. */
const next = computed(() => {
  if (more.value) return t('Read on');
  if (!step.pending) return undefined;
  if (!step.isTask) return t('Run the experiment');
  return step.view?.question?.canReveal ? t('Show the solution') : undefined;
});

/** Returns false when the step has nothing left to show. A press while it opens or runs is dropped. */
function advance(): boolean {
  const unread = slide.value && unreadPane(slide.value);
  more.value = Boolean(unread);
  if (step.job.busy || !(step.view ?? step.failure)) return true;
  if (!next.value) return false;
  if (unread) turn(unread);
  else void (step.isTask ? step.reveal() : step.submit());
  return true;
}

function hint(): void {
  if (step.hints.length < (step.view?.question?.hintCount ?? 0)) void step.nextHint();
}

// The heading's size follows both the window's and the type's.
const resizing = new ResizeObserver(() => void refit());
onMounted(() => {
  heading.value?.focus();
  for (const part of [heading.value, slide.value]) if (part) resizing.observe(part);
});
onScopeDispose(() => resizing.disconnect());
const { results } = step;
watch(
  [
    () => step.view,
    () => step.prompt,
    () => results.tables,
    () => results.run,
    () => results.tab,
    () => results.tab === 'optimizers' && step.job.busy,
  ],
  refit,
  {
    flush: 'post',
  },
);
watch(
  () => step.text,
  () => bench.value && shrinkToFit(bench.value),
  { flush: 'post' },
);
watch([() => step.outcome, () => step.lacking, () => step.hints.length], async ([outcome, lacking, hints]) => {
  await nextTick();
  if (outcome ?? lacking ?? hints) feedback.value?.scrollIntoView({ block: outcome ? 'start' : 'end' });
  measure();
});
defineExpose({ next, advance, hint });
</script>

<template>
  <div ref="slide" class="slide" :class="{ reading: script.sql === undefined }" @scroll.capture="measure">
    <div class="side">
      <h1 ref="heading" tabindex="-1" :lang="language">
        <span class="number">{{ script.number }}</span> {{ script.title }}
      </h1>
      <article class="stack" tabindex="0" :aria-label="t('Lesson text')">
        <OriginalLanguage :language="language" />
        <MarkdownText :text="script.body" :lang="language" />
        <p v-if="step.failure" class="callout bad" role="alert">{{ step.failure }}</p>
        <QuestionCard v-if="step.view?.question" :step="step" :question="step.view.question" />
        <div ref="feedback" class="feedback" aria-live="polite"><StepFeedback :step="step" /></div>
        <button
          v-if="step.isTask && step.text !== step.view?.sql"
          class="button small check"
          :disabled="step.job.busy"
          @click="step.submit()"
        >
          {{ t("Check the room's answer") }}
        </button>
      </article>
    </div>
    <div v-if="step.view?.sql !== undefined" ref="bench" class="bench" :class="{ ran: step.results.run }">
      <StepWorkbench :step="step" :view="step.view" />
    </div>
  </div>
</template>

<style scoped>
.slide {
  display: grid;
  grid-template: minmax(0, 1fr) / 40% minmax(0, 1fr);
}

.side {
  display: flex;
  flex-direction: column;
  border-right: 1px solid var(--border);
}

h1 {
  display: flex;
  gap: 0.6rem;
  align-items: baseline;
  padding: 0.9rem 1.2rem 0.6rem;
  font-size: 1.4rem;
}

.number {
  padding: 0.1rem 0.5rem;
  border-radius: var(--radius);
  background: var(--accent);
  color: var(--on-accent);
  font-variant-numeric: tabular-nums;
}

article {
  position: relative;
  flex: 1;
  gap: 0.7rem;
  overflow: auto;
  padding: 0.2rem 1.2rem 0.4rem;
  font-size: 1.12rem;
  line-height: 1.4;
  outline-offset: -2px;
}

/* The clicker and the keys do what these buttons do for a learner. */
article :deep(.help) {
  display: none;
}

.feedback:not(:has(p)) {
  margin-top: -0.7rem;
}

.bench :deep(.sql-editor) {
  min-height: 4.5rem;
  max-height: 70%;
}

.bench.ran :deep(.sql-editor) {
  max-height: 50%;
}

.bench :deep(.cm-editor) {
  max-height: none;
}

.check {
  align-self: start;
}

.reading {
  grid-template-columns: minmax(0, 1fr);
}

.reading :is(h1, article) {
  padding-inline: max(1.5rem, calc(50% - 26rem));
}

.reading h1 {
  padding-block: 2rem 1rem;
  font-size: 1.9rem;
}

.reading article {
  font-size: 1.4rem;
}
</style>
