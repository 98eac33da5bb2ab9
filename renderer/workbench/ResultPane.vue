<script setup lang="ts">
import { computed, ref, useSlots, watch } from 'vue';
import { motionsDiffer } from '../../engine/trace/motion-matching';
import type { EngineName } from '../../engine/trace/trace';
import { fallbackText, unsafeText } from '../../engine/trace/wording/greenplum-reasons';
import { declinedText } from '../../engine/trace/wording/optimizers';
import type { Picture } from '../../lessons/format/schema';
import AppIcon from '../components/AppIcon.vue';
import RichText from '../components/RichText.vue';
import ClusterView from '../pictures/ClusterView.vue';
import CompareView from '../pictures/CompareView.vue';
import PlanTree from '../pictures/PlanTree.vue';
import TablesView from '../pictures/TablesView.vue';
import TimelineView from '../pictures/TimelineView.vue';
import FindingList from '../plan/FindingList.vue';
import { findingMarks } from '../plan/marks';
import BothOptimizers from './BothOptimizers.vue';
import type { Comparisons } from './comparisons';
import { t } from './messages';
import OutputView from './OutputView.vue';
import type { Results, Tab } from './results';
import ResultTabs from './ResultTabs.vue';

/** `offered` are the pictures that a step needs; the rest wait behind a button. */
const { results, engine, offered, comparisons } = defineProps<{
  results: Results;
  engine: EngineName;
  busy: boolean;
  offered?: Picture[];
  comparisons?: Comparisons;
}>();
const enlarged = defineModel<boolean>('enlarged');
const emit = defineEmits<{ force: [hint: string, statement: number]; tab: [tab: Tab] }>();
const slots = useSlots();

const showAll = ref(false);
const chosen = ref(0);
const node = ref<number>();
watch(
  () => results.traced,
  (traced) => {
    // In an Oracle script, the first insert matters more than the query that looks at its rows.
    const eventful = traced.findLastIndex(({ trace }) =>
      trace.timeline?.some(({ kind }) => kind === 'restart' || kind === 'nextval'),
    );
    chosen.value = eventful >= 0 ? eventful : traced.length - 1;
  },
  { immediate: true },
);
// A replay brings every statement's plans at once. Where the chosen ones agree, it opens on the last that part.
watch(
  () => comparisons?.plans,
  (plans) => {
    if (!plans || !comparisons?.replayed) return;
    const parting = [...plans].flatMap(([at, { gporca, postgres }]) =>
      at >= 0 && gporca.trace && postgres.trace && motionsDiffer(gporca.trace, postgres.trace) ? at : [],
    );
    if (chosen.value === results.traced.length - 1) chosen.value = parting.at(-1) ?? chosen.value;
  },
);
const trace = computed(() => results.traced[chosen.value]?.trace);
watch(trace, () => (node.value = undefined));
const findings = computed(() => results.traced[chosen.value]?.findings ?? []);
watch(
  () => [results.tab, results.traced],
  () => {
    const first = results.traced.findIndex((traced) => traced.findings.length > 0);
    if (results.tab === 'findings' && findings.value.length === 0 && first >= 0) chosen.value = first;
  },
);

function showInPlan(id: number): void {
  node.value = id;
  if (!shown.value.includes('plan')) showAll.value = true;
  emit('tab', 'plan');
}

const drawable = computed(() => {
  const { real } = results;
  const traced = results.traced.length > 0;
  const pictures: [Picture, boolean][] = [
    // A real server's plan does not say which row went where.
    ['cluster', traced && !real],
    ['plan', traced],
    ['timeline', traced && engine === 'oracle'],
    ['compare', traced && !real && results.recent.length > 1],
    ['tables', Boolean(results.tables?.length) && !results.hidesTables],
  ];
  return pictures.flatMap(([picture, possible]) => (possible ? [picture] : []));
});
const shown = computed(() =>
  drawable.value.filter((picture) => showAll.value || !offered || offered.includes(picture)),
);
const tabs = computed<Tab[]>(() => [
  ...(slots.question ? ['question' as const] : []),
  ...(slots.work ? ['work' as const] : []),
  'output',
  ...shown.value,
  ...(results.traced.some((traced) => traced.findings.length > 0) ? ['findings' as const] : []),
  ...(comparisons && trace.value?.optimizer ? ['optimizers' as const] : []),
]);
const tab = computed(() => (tabs.value.includes(results.tab) ? results.tab : 'output'));
const oneStatement = computed(() => ['cluster', 'plan', 'timeline', 'findings'].includes(tab.value));

const lightsTables = computed(
  () =>
    tab.value === 'tables' &&
    results.tables?.some(({ partitioning, stored, indexes }) => partitioning ?? stored?.columns ?? indexes?.length),
);

const tracesShown = computed(() => {
  if (oneStatement.value) return trace.value ? [trace.value] : [];
  return tab.value === 'output' ? results.traced.map((traced) => traced.trace) : [];
});
/** What the lab finished on the coordinator is no optimizer's plan. */
const planners = computed(() => [
  ...new Set(tracesShown.value.flatMap(({ optimizer, fallback }) => (optimizer && !fallback ? optimizer : []))),
]);

/** A warning goes with whatever shows that statement's result. Compare flags its two sides itself. */
const flagged = computed(() => {
  const { fallback, declined } = (oneStatement.value && trace.value) || {};
  return { unsafe: tracesShown.value.find((one) => one.unsafe)?.unsafe, fallback, declined };
});
</script>

<template>
  <div class="result-pane">
    <div class="bar row">
      <ResultTabs
        :tabs="tabs"
        :finding-count="results.traced.flatMap((traced) => traced.findings).length"
        :model-value="tab"
        @update:model-value="emit('tab', $event)"
      />
      <button v-if="shown.length < drawable.length" class="button quiet small muted" @click="showAll = true">
        {{ t('More views') }}
      </button>
      <span class="spacer" />
      <span v-if="planners[0] && !planners[1]" class="planner muted">{{
        t('planned by', { optimizer: planners[0] })
      }}</span>
      <button
        class="button quiet small"
        :aria-label="enlarged ? t('Show the editor') : t('Enlarge the results')"
        :title="enlarged ? t('Show the editor') : t('Enlarge the results')"
        @click="enlarged = !enlarged"
      >
        <AppIcon :name="enlarged ? 'shrink' : 'grow'" />
      </button>
    </div>
    <label
      v-if="(oneStatement || tab === 'optimizers' || lightsTables) && results.traced.length > 1"
      class="statement row"
    >
      <span class="muted">{{ t('Statement') }}</span>
      <select v-model="chosen">
        <option v-for="({ label }, at) in results.traced" :key="at" :value="at" translate="no">
          {{ t('{number} of {total}: {label}', { number: at + 1, total: results.traced.length, label }) }}
        </option>
      </select>
    </label>
    <p v-if="flagged.unsafe" class="callout warn flag">
      <RichText :parts="t.rich('<strong>Forced plan.</strong> {why}', { why: unsafeText(flagged.unsafe) })" />
    </p>
    <p v-if="flagged.fallback" class="callout flag">{{ fallbackText(flagged.fallback) }}</p>
    <p v-if="flagged.declined" class="callout flag">
      <RichText :parts="t.rich('<strong>GPORCA fell back.</strong> {why}', { why: declinedText(flagged.declined) })" />
    </p>
    <div class="panel" role="tabpanel" :aria-labelledby="`tab-${tab}`">
      <slot v-if="tab === 'question'" name="question" />
      <slot v-else-if="tab === 'work'" name="work" />
      <TablesView v-else-if="tab === 'tables' && results.tables" :tables="results.tables" :trace="trace" />
      <CompareView v-else-if="tab === 'compare'" :runs="results.recent" />
      <BothOptimizers
        v-else-if="tab === 'optimizers' && comparisons"
        :comparisons="comparisons"
        :statement="chosen"
        :busy="busy"
      />
      <ClusterView v-else-if="tab === 'cluster' && trace" :trace="trace" />
      <TimelineView v-else-if="tab === 'timeline' && trace" :trace="trace" />
      <PlanTree
        v-else-if="tab === 'plan' && trace"
        :trace="trace"
        :selected="node"
        :marks="findingMarks(findings)"
        forcible
        @select="node = $event"
        @force="emit('force', $event, chosen)"
      />
      <div v-else-if="tab === 'findings'" class="findings">
        <FindingList v-if="findings.length > 0" :findings="findings" @show="showInPlan" />
        <p v-else class="muted">{{ t('This statement has no finding. Choose another above.') }}</p>
      </div>
      <OutputView v-else-if="results.run" :run="results.run" :names-optimizers="planners.length > 1" />
      <p v-else class="waiting muted">
        <slot name="waiting">{{ t('Nothing has run yet.') }}</slot>
      </p>
    </div>
  </div>
</template>

<style scoped>
.result-pane {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

.bar {
  flex: none;
  height: 2.3rem;
  padding: 0 0.3rem;
  border-block: 1px solid var(--border);
  background: var(--bg-raised);
}

.bar .muted {
  color: var(--text-muted);
}

.planner {
  overflow: hidden;
  font-size: 0.9rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}

/* Eight Russian tabs leave it no room, and the toolbar names the optimizer too. */
.bar:lang(ru):has([role='tab']:nth-child(8)) .planner {
  display: none;
}

.statement {
  padding: 0.25rem 0.9rem;
  border-bottom: 1px solid var(--border);
  font-size: 0.9rem;
}

.statement select {
  flex: 1;
  min-width: 0;
  padding-block: 0.05rem;
  font: 0.85rem var(--font-mono);
}

.flag {
  padding-block: 0.25rem;
  border-radius: 0;
  font-size: 0.9rem;
}

.panel {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
}

.findings {
  padding: 0.7rem 0.9rem;
}

.waiting {
  display: grid;
  place-items: center;
  height: 100%;
  padding: 1rem;
  text-align: center;
}
</style>
