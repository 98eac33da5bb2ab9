<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { call } from '../api';
import { resumeRoute, useCourses } from '../app/courses-store';
import { useHost } from '../app/host-store';
import LessonHeader from './LessonHeader.vue';
import LessonStep from './LessonStep.vue';
import { t } from './messages';

const props = defineProps<{ course: string; lesson: string; step?: string }>();
const router = useRouter();
const host = useHost();
const courses = useCourses();

const place = computed(() => courses.find(`${props.course}/${props.lesson}`));
const stepKey = computed(() => `${props.course}/${props.lesson}/${props.step}`);
const known = computed(() => place.value?.lesson.steps.some(({ key }) => key === stepKey.value));
const restarts = ref(0);
/** A step opens anew when its course is reloaded, or the learner changes. */
const visit = computed(() => `${stepKey.value} ${host.news?.revisions.courses ?? 0} ${restarts.value}`);

watchEffect(() => {
  if (!place.value) return;
  document.title = `${place.value.lesson.title} · Segment Lab`;
  if (!known.value) void router.replace(resumeRoute(place.value.lesson));
});

async function restart(): Promise<void> {
  const lesson = place.value?.lesson;
  await host.attempt(() => call('progress.reset', { lesson: lesson?.id }));
  await router.push(`/lesson/${lesson?.steps[0]?.key}`);
  restarts.value++;
}
</script>

<template>
  <div v-if="place && known" class="lesson">
    <LessonHeader v-bind="place" :current="stepKey" @restart="restart" />
    <LessonStep :key="visit" v-bind="place" :step-key="stepKey" />
  </div>
  <div v-else-if="courses.outline && !place" class="page stack">
    <h1>{{ t('This lesson is not here') }}</h1>
    <p>{{ t('It is not among the open courses. While an assignment is open, only its lessons are.') }}</p>
    <RouterLink to="/">{{ t('Back to the courses') }}</RouterLink>
  </div>
</template>

<style scoped>
.lesson {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
</style>
