<script setup lang="ts">
import type { PracticeOverview } from '../../electron/host/api/practice';
import OriginalLanguage from '../components/OriginalLanguage.vue';
import { t } from './messages';
import { isDue, standingText } from './words';

defineProps<{ course: PracticeOverview['courses'][number]; next: string[] }>();
const emit = defineEmits<{ start: [scope: string] }>();
</script>

<template>
  <section class="card" :aria-label="course.title">
    <header class="row">
      <h2 class="spacer">{{ course.title }}</h2>
      <button class="button small" @click="emit('start', course.id)">{{ t('Practise this course') }}</button>
    </header>
    <ul>
      <li v-for="skill in course.skills" :key="skill.key" class="row">
        <span class="spacer">
          <span :lang="skill.language">{{ skill.title }}</span>{{ ' '
          }}<OriginalLanguage :language="skill.language" tag />
          <small v-if="next.includes(skill.key)" class="next">{{ t('next') }}</small>
          <small v-if="skill.standing" class="standing muted" :class="{ due: isDue(skill) }">
            {{ standingText(skill.standing) }}
          </small>
        </span>
        <RouterLink
          :to="`/lesson/${skill.taughtIn.key}`"
          :aria-label="t('Lesson: {title}', { title: skill.taughtIn.lesson })"
          :title="skill.taughtIn.lesson"
        >
          {{ t('Lesson') }}
        </RouterLink>
        <button
          class="button small"
          :aria-label="t('Practise: {title}', { title: skill.title })"
          @click="emit('start', skill.key)"
        >
          {{ t('Practise') }}
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  margin: 0.6rem 0 0;
  padding: 0;
  list-style: none;
}

li {
  gap: 0.8rem;
  padding-block: 0.3rem;
  border-top: 1px solid var(--border);
  line-height: 1.3;
}

.next {
  margin-left: 0.3rem;
  padding: 0 0.45rem;
  border-radius: 1rem;
  background: var(--accent-soft);
  color: var(--accent);
  font-size: 0.85rem;
  white-space: nowrap;
}

.standing {
  display: block;
  font-size: 0.86rem;
}

.due {
  color: var(--accent);
}
</style>
