<script setup lang="ts">
import { computed } from 'vue';
import type { Finding, FindingKind } from '../../engine/trace/findings';
import { findingText, findingTimeText } from '../../engine/trace/wording/findings';
import { useCourses } from '../app/courses-store';
import { t } from './messages';
import NoteCard from './NoteCard.vue';

const KINDS = {
  'large-stream': 'Large stream',
  misestimate: 'Wrong estimate',
  skew: 'Skew',
  'repeated-transfer': 'Repeated transfer',
  spill: 'Spill',
  'nested-loop': 'Nested loop',
  unpruned: 'Partitions not eliminated',
  'slow-step': 'Slow step',
} as const satisfies Record<FindingKind, string>;

const { findings } = defineProps<{ findings: Finding[]; selected?: number }>();
defineEmits<{ show: [node: number] }>();
const courses = useCourses();
const worded = computed(() =>
  findings.map((finding) => ({
    ...finding,
    ...findingText(finding),
    cost: findingTimeText(finding),
    // An assignment may leave a lesson out, and then there is no link to it.
    lesson: courses.find(finding.teaching)?.lesson.steps.find(({ key }) => key === finding.teaching)?.title,
  })),
);
</script>

<template>
  <ul :aria-label="t('Findings')">
    <NoteCard
      v-for="(finding, at) in worded"
      :key="at"
      color="var(--warn)"
      :current="finding.nodes.some((node) => node === selected)"
    >
      <div class="row top">
        <span class="eyebrow kind spacer">{{ t(KINDS[finding.kind]) }}</span>
        <span v-if="finding.cost" class="muted" :title="t('The own time of the steps that this bears on')">{{
          finding.cost
        }}</span>
      </div>
      <h3>{{ finding.title }}</h3>
      <p>{{ finding.evidence }}</p>
      <p v-if="finding.doubt" class="callout warn">{{ finding.doubt }}</p>
      <p class="muted">{{ finding.advice }}</p>
      <div class="row">
        <button class="button small" @click="$emit('show', finding.nodes[0] ?? 0)">{{ t('Show in the plan') }}</button>
        <RouterLink v-if="finding.lesson" :to="`/lesson/${finding.teaching}`">{{
          t('Lesson: {title}', { title: finding.lesson })
        }}</RouterLink>
      </div>
    </NoteCard>
  </ul>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
}

.top {
  margin-bottom: -0.25rem;
  font-size: var(--text-small);
}

.kind {
  color: var(--warn);
}

.row {
  flex-wrap: wrap;
  gap: 0.3rem 0.8rem;
}
</style>
