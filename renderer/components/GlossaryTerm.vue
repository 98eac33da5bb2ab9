<script setup lang="ts">
import { computed, h, useId, type VNode } from 'vue';
import { useRoute } from 'vue-router';
import { useCourses } from '../app/courses-store';
import { renderMarkdown } from './markdown';

const { id } = defineProps<{ id: string }>();
const route = useRoute();
const store = useCourses();
const popover = useId();

/** "Segment" is in both glossaries, so the open course goes first. `course/term` names another. */
const entry = computed(() => {
  const terms = store.courses.flatMap((course) =>
    course.glossary.map((term) => ({ ...term, path: `${course.id}/${term.id}` })),
  );
  const own = `${String(route.params.course)}/${id}`;
  return terms.find(({ path }) => path === id || path === own) ?? terms.find((term) => term.id === id);
});

function Definition(): (VNode | string)[] {
  const [paragraph = ''] = entry.value?.text.split('\n\n') ?? [];
  return renderMarkdown(paragraph, true, { figures: {}, term: (_, children) => h('span', children) });
}
</script>

<template>
  <template v-if="entry">
    <button type="button" class="term" :popovertarget="popover"><slot /></button>
    <span :id="popover" popover class="card">
      <strong>{{ entry.term }}.</strong>{{ ' ' }}<Definition />
    </span>
  </template>
  <slot v-else />
</template>

<style scoped>
.term {
  padding: 0;
  border: 0;
  background: none;
  text-decoration: underline dotted var(--border-strong);
  text-underline-offset: 0.2em;
  cursor: help;
}

[popover] {
  position-area: bottom span-right;
  position-try-fallbacks: flip-block, flip-inline;
  width: 24rem;
  margin: 0.25rem 0;
  padding: 0.7rem 0.85rem;
  box-shadow: 0 6px 24px rgb(0 0 0 / 20%);
  color: var(--text);
  font-size: 1rem;
  font-style: normal;
  font-weight: 400;
}
</style>
