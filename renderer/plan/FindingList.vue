<script setup lang="ts">
import { computed } from 'vue';
import type { Finding, FindingKind } from '../../engine/trace/findings';
import { findingText } from '../../engine/trace/wording/findings';
import { useCourses } from '../app/courses-store';
import NoteCard from './NoteCard.vue';

const KINDS: Record<FindingKind, string> = {
  'large-stream': 'Large stream',
  misestimate: 'Wrong estimate',
  skew: 'Skew',
  'repeated-transfer': 'Repeated transfer',
  spill: 'Spill',
};

const { findings } = defineProps<{ findings: Finding[]; selected?: number }>();
defineEmits<{ show: [node: number] }>();
const worded = computed(() => findings.map((finding) => ({ ...finding, ...findingText(finding) })));
const courses = useCourses();
/** An assignment may leave a lesson out, and then there is no link to it. */
const titleOf = (lesson: string): string | undefined => courses.find(lesson)?.lesson.title;
</script>

<template>
  <ul aria-label="Findings">
    <NoteCard
      v-for="(finding, at) in worded"
      :key="at"
      color="var(--warn)"
      :current="finding.nodes.some((node) => node === selected)"
    >
      <span class="eyebrow kind">{{ KINDS[finding.kind] }}</span>
      <h3>{{ finding.title }}</h3>
      <p>{{ finding.evidence }}</p>
      <p v-if="finding.doubt" class="callout warn">{{ finding.doubt }}</p>
      <p class="muted">{{ finding.advice }}</p>
      <div class="row">
        <button class="button small" @click="$emit('show', finding.nodes[0] ?? 0)">Show in the plan</button>
        <RouterLink v-if="titleOf(finding.lesson)" :to="`/lesson/${finding.lesson}`">
          Lesson: {{ titleOf(finding.lesson) }}
        </RouterLink>
      </div>
    </NoteCard>
  </ul>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
}

.kind {
  margin-bottom: -0.25rem;
  color: var(--warn);
}

.row {
  flex-wrap: wrap;
  gap: 0.3rem 0.8rem;
}
</style>
