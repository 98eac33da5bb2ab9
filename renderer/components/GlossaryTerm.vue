<script setup lang="ts">
import { computed, h, useTemplateRef, type VNode } from 'vue';
import { useRoute } from 'vue-router';
import { useCourses } from '../app/courses-store';
import { renderMarkdown } from './markdown';
import { t } from './messages';
import OriginalLanguage from './OriginalLanguage.vue';

const { id } = defineProps<{ id: string }>();
const route = useRoute();
const store = useCourses();
const source = useTemplateRef<HTMLElement>('source');
const popover = useTemplateRef<HTMLElement>('popover');

/** "Segment" is in both glossaries, so the open course goes first. `course/term` names another. */
const entry = computed(() => {
  const terms = store.courses.flatMap((course) =>
    course.glossary.map((term) => ({ ...term, path: `${course.id}/${term.id}` })),
  );
  const own = `${String(route.params.course)}/${id}`;
  return terms.find(({ path }) => path === id || path === own) ?? terms.find((term) => term.id === id);
});

function explain(): void {
  popover.value?.showPopover({ source: source.value ?? undefined });
}

function Definition(): (VNode | string)[] {
  const [paragraph = ''] = entry.value?.text.split('\n\n') ?? [];
  return renderMarkdown(paragraph, true, { figures: {}, term: (_, children) => h('span', children) });
}
</script>

<template>
  <template v-if="entry">
    <!-- No button element: a line could break between it and the full stop after it. -->
    <span
      ref="source"
      role="button"
      tabindex="0"
      class="term"
      @click="explain"
      @keydown.enter.space.stop.prevent="explain"
      ><slot
    /></span>
    <span ref="popover" popover role="note" class="card" :lang="entry.language">
      <strong>{{ t('{term}.', { term: entry.term }) }}</strong>{{ ' ' }}<Definition />{{ ' '
      }}<OriginalLanguage :language="entry.language" tag />
    </span>
  </template>
  <slot v-else />
</template>

<style scoped>
.term {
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
