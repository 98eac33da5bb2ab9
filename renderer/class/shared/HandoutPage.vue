<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import type { ScriptLesson } from '../../../lessons/class/script';
import { call, messageOf } from '../../api';
import { useHost } from '../../app/host-store';
import AppIcon from '../../components/AppIcon.vue';
import MarkdownText from '../../components/MarkdownText.vue';
import OriginalLanguage from '../../components/OriginalLanguage.vue';
import { useClass } from './class-store';
import { usePapers } from './handout-papers';
import HandoutStep from './HandoutStep.vue';
import ProblemText from './ProblemText.vue';
import { duration } from './words';
import { t } from './handout-messages';

const route = useRoute();
const host = useHost();
const store = useClass();
const lessons = shallowRef<ScriptLesson[]>([]);
const problem = ref<string>();
const hints = ref(false);
const answers = ref(false);

/** The address names an assignment or a selection for an instructor, and nothing for a learner. */
const source = computed(() => {
  const [assignment, picked] = [route.query.assignment?.toString(), route.query.lessons?.toString()];
  return assignment || picked ? { stage: { assignment }, lessons: picked?.split(',') } : {};
});
const assignment = computed(() => (source.value.stage ? store.find(route.query.assignment) : store.state?.open));
const title = computed(() => assignment.value?.title ?? (route.query.title || 'Segment Lab'));
const minutes = computed(() => lessons.value.reduce((sum, lesson) => sum + lesson.minutes, 0));

const { papers, waiting, job, resume } = usePapers(lessons, () => source.value.stage, answers);

async function load(): Promise<void> {
  problem.value = undefined;
  answers.value &&= Boolean(source.value.stage);
  lessons.value = await call('class.script', source.value).catch((error: unknown) => {
    problem.value = messageOf(error);
    return [];
  });
}
watch([() => JSON.stringify(source.value), () => host.news?.revisions.courses], load, { immediate: true });

const print = (): void => window.print();
</script>

<template>
  <div class="page narrow" tabindex="0">
    <div class="tools row">
      <button class="button quiet small" @click="$router.back()"><AppIcon name="left" />{{ t('Back') }}</button>
      <span class="spacer muted" role="status">
        <template v-if="job.busy">{{
          t('Running lesson {at} of {lessons}…', { at: lessons.length - waiting.length + 1, lessons: lessons.length })
        }}</template>
      </span>
      <label v-if="assignment?.hints ?? true" class="row"
        ><input v-model="hints" type="checkbox" />{{ t('Hints') }}</label
      >
      <label v-if="source.stage" class="row">
        <input v-model="answers" type="checkbox" />{{ t("Instructor's copy, with answers") }}
      </label>
      <button class="button primary" :disabled="lessons.length === 0 || waiting.length > 0" @click="print">
        {{ t('Print') }}
      </button>
    </div>
    <ProblemText :text="problem ?? job.error" />
    <button v-if="job.error" class="button" @click="resume">{{ t('Try again') }}</button>
    <article v-if="lessons.length > 0" class="handout" :aria-label="t('Handout')">
      <h1 translate="no">{{ title }}</h1>
      <p class="muted">
        {{ answers ? t("Instructor's copy") : t('Write each prediction down before you run the experiment') }} ·
        {{ duration(minutes) }}
        <template v-if="source.stage && assignment?.ownData">
          · {{ t("Printed from the unvaried data, so figures on a learner's screen may differ") }}</template
        >
      </p>
      <section v-for="lesson in lessons" :key="lesson.id" class="lesson">
        <header>
          <p class="eyebrow">
            {{ lesson.course }} · {{ t('lesson {number}', { number: lesson.number }) }} ·
            {{ t('{minutes} min', { minutes: lesson.minutes }) }}
          </p>
          <h2 :lang="lesson.language">{{ lesson.title }}</h2>
          <OriginalLanguage :language="lesson.language" />
          <MarkdownText class="muted" :text="lesson.summary" :lang="lesson.language" />
        </header>
        <div v-if="answers && lesson.notes" class="aside">
          <p class="eyebrow">{{ t('For the instructor') }}</p>
          <MarkdownText :text="lesson.notes" :lang="lesson.language" />
        </div>
        <HandoutStep
          v-for="step in lesson.steps"
          :key="step.key"
          v-bind="{ step, answers }"
          :language="lesson.language"
          :paper="papers.get(step.key)"
          :hints="hints || answers"
        />
      </section>
      <p class="muted credit">
        {{ t('Segment Lab runs models of Greenplum 6 and Oracle 11.2.0.1, not the products.') }}
      </p>
    </article>
  </div>
</template>

<style scoped>
.page {
  padding-top: 0;
}

.tools {
  position: sticky;
  z-index: 1;
  top: 0;
  gap: 1rem;
  margin-bottom: 1.25rem;
  padding-block: 0.7rem;
  border-bottom: 1px solid var(--border);
  background: var(--bg);
}

.lesson {
  margin-top: 1.8em;
}

header {
  margin-bottom: 0.6em;
  padding-top: 0.7em;
  border-top: 2px solid var(--text);
  break-inside: avoid;
  break-after: avoid;
}

.page h2 {
  font-size: 1.35em;
}

.handout :deep(.aside) {
  padding-left: 0.8em;
  border-left: 3px solid var(--border-strong);
  break-inside: avoid;
}

.credit {
  margin-top: 2em;
  font-size: 0.85em;
}

@media print {
  .page.narrow {
    height: auto;
    overflow: visible;
    padding: 0;
    font-size: 10pt;
  }

  .tools {
    display: none;
  }

  /* Paper has nothing to click. */
  .handout :deep(:is(a, button)) {
    border: none;
    color: inherit;
    text-decoration: none;
  }

  .handout :deep(pre) {
    border: 1px solid var(--border);
    white-space: pre-wrap;
  }
}
</style>

<style>
@page {
  margin: 16mm 18mm;

  @bottom-right {
    content: counter(page) ' / ' counter(pages);
    font: 8pt sans-serif;
  }
}

@media print {
  /* Paper is white, whatever the theme. */
  :root:root:root {
    color-scheme: light;
  }
}
</style>
