<script setup lang="ts">
import type { CourseSummary, LessonSummary } from '../../electron/host/api/courses';
import { resumeRoute } from '../app/courses-store';
import AppIcon from '../components/AppIcon.vue';
import { counted } from '../../engine/trace/wording/numbers';

defineProps<{ course: CourseSummary }>();

const done = ({ steps }: LessonSummary): number => steps.filter(({ finished }) => finished).length;
const complete = (lesson: LessonSummary): boolean => done(lesson) === lesson.steps.length;
</script>

<template>
  <section class="card" :aria-label="course.title">
    <div class="row">
      <h2 class="spacer">{{ course.title }}</h2>
      <span class="muted"
        >{{ course.lessons.filter(complete).length }} of {{ counted(course.lessons.length, 'lesson') }}</span
      >
    </div>
    <p class="muted">{{ course.summary }}</p>
    <ol>
      <li v-for="(lesson, at) in course.lessons" :key="lesson.id">
        <RouterLink :to="resumeRoute(lesson)" class="row" :title="lesson.summary">
          <span class="number muted">{{ at + 1 }}</span>
          <span class="spacer">{{ lesson.title }}</span>
          <span v-if="complete(lesson)" class="state complete row"><AppIcon name="check" />Complete</span>
          <span v-else-if="done(lesson) > 0" class="state begun"
            >{{ done(lesson) }} of {{ lesson.steps.length }} steps</span
          >
          <span v-else class="state muted">{{ lesson.minutes }} min</span>
        </RouterLink>
      </li>
    </ol>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.15rem;
}

ol {
  margin: 0.5rem -0.5rem -0.4rem;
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

.number {
  width: 1.3rem;
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.state {
  gap: 0.2rem;
  font-size: 0.9rem;
  white-space: nowrap;
}

.complete {
  color: var(--good);
}

.begun {
  color: var(--accent);
}
</style>
