<script setup lang="ts">
import { computed } from 'vue';
import type { LessonSummary } from '../../electron/host/api/courses';
import RichText from '../components/RichText.vue';
import { t } from './messages';

const { lesson, current } = defineProps<{ lesson: LessonSummary; current: string }>();
const open = computed(() => lesson.steps.filter(({ finished, key }) => !finished && key !== current));
const complete = computed(() => lesson.steps.every(({ finished }) => finished));
</script>

<template>
  <p v-if="complete" class="callout good">
    <RichText :parts="t.rich('<strong>Lesson complete.</strong> You have been through every step.')" />
  </p>
  <div v-else-if="open.length > 0" class="callout">
    {{ t('Still open in this lesson:') }}
    <ul :lang="lesson.language">
      <li v-for="step in open" :key="step.key">
        <RouterLink :to="`/lesson/${step.key}`">{{ step.title }}</RouterLink>
      </li>
    </ul>
  </div>
</template>

<style scoped>
ul {
  margin: 0.2rem 0 0;
  padding-left: 1.3rem;
}
</style>
