<script setup lang="ts">
import { computed } from 'vue';
import type { CourseSummary, LessonSummary } from '../../electron/host/api/courses';
import { isComplete } from '../app/courses-store';
import OriginalLanguage from '../components/OriginalLanguage.vue';
import LessonList from './LessonList.vue';
import { t } from './messages';

/** `next` is the id of the lesson to go on with, which may be another course's. */
const { course, next } = defineProps<{ course: CourseSummary; next?: string }>();

const progress = (lessons: LessonSummary[]): { done: number; all: number } => ({
  done: lessons.filter(isComplete).length,
  all: lessons.length,
});

const isMixed = computed(() => new Set(course.lessons.map(({ engine }) => engine)).size > 1);

/** One chapter is open: that of the next lesson, or else the first that is unfinished. */
const chapters = computed(() => {
  const current = course.lessons.find(({ id }) => id === next) ?? course.lessons.find((one) => !isComplete(one));
  return course.chapters.map(({ id, title, lessons: ids }) => {
    const lessons = course.lessons.filter((lesson) => ids.includes(lesson.id));
    const first = 1 + course.lessons.findIndex((lesson) => lesson === lessons[0]);
    return { id, title, lessons, first, open: lessons.some((lesson) => lesson === current) };
  });
});
</script>

<template>
  <section class="card" :aria-label="course.title">
    <div class="row head">
      <h2 class="spacer" :lang="course.language">{{ course.title }}</h2>
      <span class="muted tally">{{ t('{done} of {all} done', progress(course.lessons)) }}</span>
    </div>
    <p class="muted" :lang="course.language">{{ course.summary }}</p>
    <OriginalLanguage :language="course.language" />
    <div class="lessons">
      <details v-for="chapter in chapters" :key="chapter.id" :open="chapter.open">
        <summary>
          <span :lang="course.language">{{ chapter.title }}</span>
          <span class="muted tally">{{ t('{done} of {all}', progress(chapter.lessons)) }}</span>
        </summary>
        <LessonList
          :lessons="chapter.lessons"
          :first="chapter.first"
          :next="next"
          :course-language="course.language"
          :names-engines="isMixed"
        />
      </details>
      <LessonList
        v-if="chapters.length === 0"
        :lessons="course.lessons"
        :first="1"
        :next="next"
        :course-language="course.language"
        :names-engines="isMixed"
      />
    </div>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.15rem;
}

.head {
  align-items: baseline;
}

.lessons {
  margin: 0.5rem -0.5rem -0.4rem;
}

summary {
  padding: 0.3rem 0.5rem;
  border-radius: var(--radius);
  font-weight: 600;
  cursor: pointer;
}

summary:hover {
  background: var(--bg-hover);
}

.tally {
  float: right;
  font-size: 0.9rem;
  font-weight: 400;
  white-space: nowrap;
}
</style>
