<script setup lang="ts">
import { computed } from 'vue';
import type { ScriptLesson } from '../../lessons/class/script';
import { useClass } from '../class/shared/class-store';
import OriginalLanguage from '../components/OriginalLanguage.vue';
import { t } from './messages';

const keys = (): string[][] => [
  ['→', t('run, then go on')],
  ['←', t('back')],
  ['S', t('skip')],
  ['H', t('hint')],
  ['N', t('notes')],
  ['B', t('blank')],
  ['F', t('full screen')],
  ['+ −', t('type size')],
];

const { lessons, assignment } = defineProps<{ lessons: ScriptLesson[]; assignment?: string }>();
defineEmits<{ go: [step?: string] }>();
const store = useClass();
const courses = computed(() => new Set(lessons.map(({ course }) => course)));
</script>

<template>
  <div class="menu stack">
    <h1>{{ store.find(assignment)?.title ?? t('Lessons') }}</h1>
    <div class="courses spacer">
      <section v-for="course in courses" :key="course">
        <h2 class="eyebrow">{{ course }}</h2>
        <button
          v-for="lesson in lessons.filter((one) => one.course === course)"
          :key="lesson.id"
          class="row"
          @click="$emit('go', lesson.steps[0]?.key)"
        >
          <strong>{{ lesson.number }}</strong>
          <span class="spacer" :lang="lesson.language">{{ lesson.title }}</span>
          <OriginalLanguage :language="lesson.language" tag />
          <span class="muted minutes">{{ t('{minutes} min', { minutes: lesson.minutes }) }}</span>
        </button>
      </section>
    </div>
    <p class="row keys muted">
      <span v-for="[key, effect] in keys()" :key="key"
        ><kbd>{{ key }}</kbd> {{ effect }}</span
      >
      <span>{{ t('A clicker works too.') }}</span>
    </p>
  </div>
</template>

<style scoped>
.menu {
  overflow: auto;
  padding: 1.5rem 2.5rem 0.8rem;
}

h1 {
  font-size: 1.8rem;
}

.courses {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr));
  gap: 1rem 2.5rem;
  align-content: start;
}

h2 {
  margin-bottom: 0.3rem;
}

button {
  width: 100%;
  padding: 0.2rem 0.4rem 0.2rem 0;
  border: none;
  border-radius: var(--radius);
  background: none;
  text-align: left;
  cursor: pointer;
}

button:hover {
  background: var(--bg-hover);
}

strong {
  width: 1.4rem;
  color: var(--accent);
  text-align: right;
}

.minutes,
.keys {
  font-size: 0.8rem;
  white-space: nowrap;
}

.keys {
  flex-wrap: wrap;
  gap: 0.3rem 1.1rem;
}

kbd {
  padding: 0.05rem 0.35rem;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--text);
}
</style>
