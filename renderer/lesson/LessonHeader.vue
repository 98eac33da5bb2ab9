<script setup lang="ts">
import { ref } from 'vue';
import type { CourseSummary, LessonSummary } from '../../electron/host/api/courses';
import { call } from '../api';
import { useCourses } from '../app/courses-store';
import { useHost } from '../app/host-store';
import ConfirmButton from '../components/ConfirmButton.vue';
import { saveTextFile } from '../files';
import { t } from './messages';
import StepDot from './StepDot.vue';

defineProps<{ course: CourseSummary; lesson: LessonSummary; current: string }>();
defineEmits<{ restart: [] }>();
const courses = useCourses();
const host = useHost();

const exporting = ref(false);
async function exportLesson(lesson: string): Promise<void> {
  if (exporting.value) return;
  exporting.value = true;
  const script = await host.attempt(() => call('plans.exportLesson', { lesson }));
  exporting.value = false;
  if (script) saveTextFile(script.name, script.text);
}
</script>

<template>
  <div class="lesson-header row">
    <span class="muted place" :lang="course.language"
      >{{ course.title }} · {{ course.lessons.indexOf(lesson) + 1 }}</span
    >
    <h1 :lang="lesson.language">{{ lesson.title }}</h1>
    <nav :aria-label="t('Steps')" class="row">
      <StepDot
        v-for="(step, at) in lesson.steps"
        :key="step.key"
        :step="step"
        :number="at + 1"
        :current="step.key === current"
      />
    </nav>
    <span class="spacer" />
    <button
      class="button quiet small"
      :title="t('Save this lesson as a script for a real database')"
      @click="exportLesson(lesson.id)"
    >
      {{ exporting ? t('Exporting…') : t('Export') }}
    </button>
    <ConfirmButton
      v-if="courses.outline?.allows.restart"
      class="quiet small"
      :question="t('Start this lesson over?')"
      :consequence="t('Your answers and your SQL in this lesson will be erased.')"
      :action="t('Erase and start over')"
      @confirm="$emit('restart')"
    >
      {{ t('Start over') }}
    </ConfirmButton>
  </div>
</template>

<style scoped>
.lesson-header {
  min-height: 2.75rem;
  padding: 0.3rem 0.85rem 0.3rem 1.4rem;
  border-bottom: 1px solid var(--border);
}

.place,
h1 {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.place {
  flex-shrink: 100;
}

h1 {
  margin-right: 0.8rem;
  font-size: 1.05rem;
}

nav {
  flex: none;
  flex-wrap: wrap;
  gap: 0.25rem;
  max-width: 50%;
}
</style>
