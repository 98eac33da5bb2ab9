<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { CourseSummary, LessonSummary } from '../../electron/host/api/courses';
import { isRepeat } from '../clicks';
import AppIcon from '../components/AppIcon.vue';
import MarkdownText from '../components/MarkdownText.vue';
import OriginalLanguage from '../components/OriginalLanguage.vue';
import LessonEnd from './LessonEnd.vue';
import { t } from './messages';
import QuestionCard from './QuestionCard.vue';
import { useStep } from './step';
import StepFeedback from './StepFeedback.vue';
import StepWorkbench from './StepWorkbench.vue';

const { course, lesson, stepKey } = defineProps<{ course: CourseSummary; lesson: LessonSummary; stepKey: string }>();
const router = useRouter();
const step = useStep(stepKey);
const heading = useTemplateRef<HTMLElement>('heading');
const feedback = useTemplateRef<HTMLElement>('feedback');

const at = computed(() => lesson.steps.findIndex(({ key }) => key === stepKey));
const previous = computed(() => lesson.steps[at.value - 1]);
const isLast = computed(() => at.value === lesson.steps.length - 1);
const onward = computed(() => {
  if (!isLast.value) return { text: t('Next'), to: `/lesson/${lesson.steps[at.value + 1]?.key}` };
  const following = course.lessons[course.lessons.indexOf(lesson) + 1];
  const text = step.view?.question?.isCase ? t('Next case') : t('Next lesson');
  return following ? { text, to: `/lesson/${following.id}` } : { text: t('Back to the courses'), to: '/' };
});
const action = computed(() => {
  if (step.isTask) return t('Check my answer');
  return step.view?.question ? t('Run and find out') : t('Run the experiment');
});

function act(click: MouseEvent): void {
  if (!step.pending && (!step.outcome || !isRepeat(click))) void router.push(onward.value.to);
  else if (!isRepeat(click)) void step.submit();
}

watch(heading, () => heading.value?.focus());
watch([() => step.outcome, () => step.lacking ?? step.changed], async ([outcome, noted]) => {
  await nextTick();
  if (outcome ?? noted) feedback.value?.scrollIntoView({ behavior: 'smooth', block: outcome ? 'start' : 'nearest' });
});
</script>

<template>
  <p v-if="step.failure" class="callout bad failure" role="alert">{{ step.failure }}</p>
  <div v-else-if="step.view" class="step" :class="{ reading: step.view.sql === undefined }">
    <div class="side">
      <article class="stack" tabindex="0" :aria-label="t('Lesson text')">
        <h2 ref="heading" tabindex="-1" :lang="step.view.language">{{ step.view.title }}</h2>
        <OriginalLanguage :language="step.view.language" />
        <MarkdownText :text="step.view.body" :lang="step.view.language" />
        <QuestionCard v-if="step.view.question" :step="step" :question="step.view.question" />
        <div ref="feedback" class="feedback" aria-live="polite"><StepFeedback :step="step" /></div>
        <LessonEnd v-if="isLast && !step.view.question?.isCase" :lesson="lesson" :current="stepKey" />
      </article>
      <div class="actions row">
        <RouterLink v-if="previous" :to="`/lesson/${previous.key}`" class="button quiet"
          ><AppIcon name="left" />{{ t('Back') }}</RouterLink
        >
        <span class="spacer" />
        <RouterLink v-if="step.pending" :to="onward.to" class="button quiet">{{ t('Skip') }}</RouterLink>
        <button v-else-if="step.isTask" class="button" :disabled="step.job.busy" @click="step.submit()">
          {{ t('Check again') }}
        </button>
        <!-- One button for both, so that the keyboard's focus stays on the main action. -->
        <button class="button primary" :aria-disabled="step.pending && step.job.busy" @click="act">
          <template v-if="step.pending"><AppIcon :name="step.isTask ? 'check' : 'play'" />{{ action }}</template>
          <template v-else>{{ onward.text }}<AppIcon name="right" /></template>
        </button>
      </div>
    </div>
    <StepWorkbench v-if="step.view.sql !== undefined" :step="step" :view="step.view" />
  </div>
</template>

<style scoped>
.failure {
  align-self: start;
  margin: 1.5rem;
}

.step {
  display: grid;
  grid-template: minmax(0, 1fr) / clamp(22rem, 38%, 44rem) minmax(0, 1fr);
}

.side {
  display: flex;
  flex-direction: column;
  border-right: 1px solid var(--border);
}

article {
  position: relative;
  flex: 1;
  overflow: auto;
  padding: 1.1rem 1.4rem;
  font-size: 1.03rem;
  outline-offset: -2px;
}

h2 {
  font-size: 1.3rem;
}

.feedback {
  scroll-margin: 6rem 0 1rem;
}

.actions {
  padding: 0.55rem 1.4rem 0.55rem 0.6rem;
  border-top: 1px solid var(--border);
  background: var(--bg-raised);
}

.primary[aria-disabled='true'] {
  opacity: 0.6;
}

.reading {
  grid-template-columns: minmax(0, 1fr);
}

.reading :is(article, .actions) {
  padding-inline: max(1.4rem, calc(50% - 24rem));
}

.reading article {
  padding-top: 2rem;
  font-size: 1.1rem;
}

/* Under a high zoom, the workbench goes below the text and the page scrolls. */
@media (max-width: 50rem) {
  .step:not(.reading) {
    grid-template: max-content 34rem / minmax(0, 1fr);
    overflow: auto;
  }

  .step:not(.reading) article {
    flex: none;
  }
}
</style>
