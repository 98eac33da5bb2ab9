<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { sentences } from '../../engine/trace/wording/lists';
import type { Score, Side } from '../../lessons/grading/score';
import CompareView from '../pictures/CompareView.vue';
import PlanTree from '../pictures/PlanTree.vue';
import { oneLine } from '../workbench/results';
import { t } from './feedback-messages';
import { sideName } from './sides';
import WorkTable from './WorkTable.vue';

const { score } = defineProps<{ score: Score }>();
const chosen = ref(0);
const node = ref<number>();

const figures = useTemplateRef<HTMLElement>('figures');
// Whoever has read down the plan would miss the new figures.
watch(
  () => score,
  () => figures.value?.parentElement?.scrollTo({ top: 0 }),
);

const showsPar = computed(() => score.measures[0]?.columns.some(({ side }) => side === 'par'));
const workload = computed(() => score.plans[0]?.statements ?? []);
/** Compare opens on the last two: before, and the answer or else par. */
const runs = computed(() => {
  const answered = score.plans.some(({ side }) => side === 'answer');
  const order: Side[] = answered ? ['par', 'before', 'answer'] : ['before', 'par'];
  return order
    .flatMap((wanted) => score.plans.filter(({ side }) => side === wanted))
    .flatMap(({ side, statements }, at) => {
      const statement = statements[chosen.value];
      return statement ? { ...statement, number: at + 1, label: sideName(side) } : [];
    });
});
</script>

<template>
  <div ref="figures" class="figures" tabindex="0">
    <WorkTable :score="score" />
    <p class="muted">
      {{ sentences(score.rule, !showsPar && t('Par shows once an answer saves work.')) }}
    </p>
  </div>
  <label v-if="workload.length > 1" class="statement row">
    <span class="muted">{{ t('Plan of statement') }}</span>
    <select v-model="chosen" @change="node = undefined">
      <option v-for="({ sql }, at) in workload" :key="at" :value="at" translate="no">
        {{ at + 1 }}: {{ oneLine(sql) }}
      </option>
    </select>
  </label>
  <div class="plans">
    <CompareView v-if="runs.length > 1" :runs="runs" plans-only />
    <PlanTree v-else-if="runs[0]" :trace="runs[0].trace" :selected="node" @select="node = $event" />
  </div>
</template>

<style scoped>
.figures {
  overflow-x: auto;
  padding: 0.4rem 0.9rem;
  border-bottom: 1px solid var(--border);
  outline-offset: -2px;
}

p {
  margin-top: 0.25rem;
  font-size: var(--text-small);
}

.plans {
  padding-top: 0.25rem;
}

.statement {
  padding: 0.25rem 0.9rem;
  font-size: 0.9rem;
}

select {
  flex: 1;
  min-width: 0;
  padding-block: 0.05rem;
  font: 0.85rem var(--font-mono);
}
</style>
