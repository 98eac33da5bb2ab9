<script setup lang="ts">
import type { LessonSummary } from '../../electron/host/api/courses';
import { ENGINE_NAMES } from '../../engine/trace/wording/engines';
import { isComplete, resumeRoute } from '../app/courses-store';
import AppIcon from '../components/AppIcon.vue';
import OriginalLanguage from '../components/OriginalLanguage.vue';
import { t } from './messages';

/** `first` is the first one's number in its course, and `next` the id of the lesson to go on with. */
defineProps<{
  lessons: LessonSummary[];
  first: number;
  next?: string;
  courseLanguage: string;
  namesEngines: boolean;
}>();

const done = ({ steps }: LessonSummary): number => steps.filter(({ finished }) => finished).length;
</script>

<template>
  <ol :start="first">
    <li v-for="(lesson, at) in lessons" :key="lesson.id">
      <RouterLink :to="resumeRoute(lesson)" class="row" :class="{ next: lesson.id === next }" :title="lesson.summary">
        <span class="number muted">{{ first + at }}</span>
        <span class="spacer" :lang="lesson.language">{{ lesson.title }}</span>
        <OriginalLanguage v-if="lesson.language !== courseLanguage" :language="lesson.language" tag />
        <span v-if="isComplete(lesson)" class="state complete row"><AppIcon name="check" />{{ t('Complete') }}</span>
        <span v-else-if="done(lesson) > 0" class="state begun">{{
          t('{done} of {all} steps', { done: done(lesson), all: lesson.steps.length })
        }}</span>
        <span v-else class="state muted"
          >{{ namesEngines ? `${ENGINE_NAMES[lesson.engine]} · ` : ''
          }}{{ t('{minutes} min', { minutes: lesson.minutes }) }}</span
        >
      </RouterLink>
    </li>
  </ol>
</template>

<style scoped>
ol {
  margin: 0;
  padding: 0;
  list-style: none;
}

a {
  padding: 0.22rem 0.5rem;
  border-radius: var(--radius);
  color: var(--text);
  text-decoration: none;
}

a:hover {
  background: var(--bg-hover);
}

.next {
  background: var(--accent-soft);
  font-weight: 600;
}

.number {
  flex: none;
  width: 1.3rem;
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.state {
  gap: 0.2rem;
  font-size: 0.9rem;
  font-weight: 400;
  white-space: nowrap;
}

.complete {
  color: var(--good);
}

.begun {
  color: var(--accent);
}
</style>
