<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import type { PlanReport, Verdict } from '../../engine/trace/plan-report';
import { basisText, gporcaFallbackText, verdictText } from '../../engine/trace/wording/plan-report';
import { duration } from '../../engine/trace/wording/times';
import PlanTree from '../pictures/PlanTree.vue';
import FindingList from './FindingList.vue';
import { findingMarks } from './marks';
import { t } from './messages';
import MotionList from './MotionList.vue';
import TimeSummary from './TimeSummary.vue';

const { report } = defineProps<{ report: PlanReport }>();
defineEmits<{ edit: []; clear: [] }>();

const selected = ref<number>();
watch(
  () => report,
  () => (selected.value = undefined),
);
const heading = useTemplateRef<HTMLElement>('heading');
onMounted(() => heading.value?.focus());

const facts = computed(() => {
  const { segments, executionMs, trace } = report;
  const planned = trace.planningMs !== undefined && t('planned in {time}', { time: duration(trace.planningMs) });
  const ran = executionMs !== undefined && t('ran in {time}', { time: duration(executionMs) });
  const size = segments && t('{segments, plural, one {# segment} other {# segments}}', { segments });
  return [size, planned, ran].filter(Boolean).join(' · ');
});
const counts = computed(() => ({
  findings: t('{findings, plural, one {# finding} other {# findings}}', { findings: report.findings.length }),
  motions: t('{motions, plural, one {# Motion} other {# Motions}}', { motions: report.motions.length }),
}));
const verdict = computed(() => verdictText(report));
const TONES: Partial<Record<Verdict, string>> = { clear: 'good', slow: 'warn', 'cut-off': 'bad' };
</script>

<template>
  <div class="reading">
    <div class="bar row">
      <h1 ref="heading" tabindex="-1">{{ t('Your plan') }}</h1>
      <span class="muted spacer"
        ><span translate="no">{{ report.optimizer }}</span
        >{{ report.optimizer && facts ? ` · ${facts}` : facts }}</span
      >
      <button class="button small" @click="$emit('edit')">{{ t('Show the text') }}</button>
      <button class="button small primary" @click="$emit('clear')">{{ t('Read another') }}</button>
    </div>
    <section class="picture" :aria-label="t('Plan')">
      <p class="muted basis">{{ basisText(report.basis) }}</p>
      <div class="tree">
        <PlanTree
          :trace="report.trace"
          :marks="findingMarks(report.findings)"
          :selected="selected"
          @select="selected = $event"
        />
      </div>
    </section>
    <div class="notes stack" tabindex="0" role="region" :aria-label="t('Findings and Motions')">
      <p v-if="verdict" class="callout" :class="TONES[report.verdict]">{{ verdict }}</p>
      <p v-if="report.fallback" class="callout">{{ gporcaFallbackText(report.fallback) }}</p>
      <h2 v-if="report.findings.length > 0" class="eyebrow">{{ counts.findings }}</h2>
      <FindingList
        v-if="report.findings.length > 0"
        :findings="report.findings"
        :selected="selected"
        @show="selected = $event"
      />
      <template v-if="report.time">
        <h2 class="eyebrow">{{ t('Where the time went') }}</h2>
        <TimeSummary :time="report.time" :per-segment="report.basis === 'every-segment'" @show="selected = $event" />
      </template>
      <h2 class="eyebrow">{{ counts.motions }}</h2>
      <MotionList :motions="report.motions" :selected="selected" @show="selected = $event" />
    </div>
  </div>
</template>

<style scoped>
.reading {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(18rem, 37%);
  height: 100%;
}

.bar {
  grid-column: 1 / -1;
  gap: 0.5rem;
  min-height: 2.75rem;
  padding: 0.3rem 0.9rem;
  border-bottom: 1px solid var(--border);
}

h1 {
  font-size: 1.05rem;
}

.picture {
  display: flex;
  flex-direction: column;
}

.basis {
  padding: 0.35rem 0.9rem;
  border-bottom: 1px solid var(--border);
  font-size: 0.9rem;
}

.tree {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
}

.notes {
  position: relative;
  gap: 0.6rem;
  overflow: auto;
  padding: 0.7rem 0.9rem;
  border-left: 1px solid var(--border);
  outline-offset: -2px;
  background: var(--bg-raised);
}

.callout {
  overflow-wrap: anywhere;
}

h2:not(:first-child) {
  margin-top: 0.5rem;
}
</style>
