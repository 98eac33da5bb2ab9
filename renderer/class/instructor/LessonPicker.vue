<script setup lang="ts">
import type { OutputOf } from '../../../electron/host/api';
import { ENGINE_NAMES } from '../../../engine/trace/wording/engines';
import OriginalLanguage from '../../components/OriginalLanguage.vue';
import { t } from './messages';

type Course = OutputOf<'class.catalog'>['courses'][number];

const { course } = defineProps<{ course: Course }>();
const picked = defineModel<string[]>({ required: true });

const isMixed = (): boolean => new Set(course.lessons.map(({ engine }) => engine)).size > 1;
const whole = (): boolean => course.lessons.every(({ id }) => picked.value.includes(id));

function toggle(): void {
  const own = course.lessons.map(({ id }) => id);
  picked.value = [...picked.value.filter((id) => !own.includes(id)), ...(whole() ? [] : own)];
}
</script>

<template>
  <div role="group" :aria-label="course.title">
    <div class="row head">
      <h3 class="spacer">{{ course.title }}</h3>
      <button type="button" class="button quiet small" @click="toggle">{{ whole() ? t('None') : t('All') }}</button>
    </div>
    <label v-for="lesson in course.lessons" :key="lesson.id" class="row" :title="lesson.summary">
      <input v-model="picked" type="checkbox" :value="lesson.id" />
      <span class="spacer" :lang="lesson.language">{{ lesson.title }}</span>
      <OriginalLanguage :language="lesson.language" tag />
      <span v-if="lesson.carried" class="muted minutes" :title="t('Its course is not open on this computer')">
        {{ t('as last issued') }} ·
      </span>
      <span class="muted minutes"
        >{{ isMixed() ? `${ENGINE_NAMES[lesson.engine]} · ` : ''
        }}{{ t('{minutes} min', { minutes: lesson.minutes }) }}</span
      >
    </label>
  </div>
</template>

<style scoped>
.head {
  margin-bottom: 0.25rem;
  padding-bottom: 0.2rem;
  border-bottom: 1px solid var(--border);
}

h3 {
  font-size: 1rem;
}

.head .button {
  color: var(--accent);
}

label {
  padding: 0.22rem 0.55rem 0.22rem 0;
  cursor: pointer;
}

.minutes {
  font-size: 0.9rem;
  white-space: nowrap;
}
</style>
