<script setup lang="ts">
import { computed, ref } from 'vue';
import type { DrillOutcome } from '../../electron/host/practice/question-view';
import ClusterView from '../pictures/ClusterView.vue';
import PlanTree from '../pictures/PlanTree.vue';
import TablesView from '../pictures/TablesView.vue';
import TimelineView from '../pictures/TimelineView.vue';
import OutputView from '../workbench/OutputView.vue';
import type { Tab } from '../workbench/results';
import ResultTabs from '../workbench/ResultTabs.vue';
import { t } from './messages';

const { outcome } = defineProps<{ outcome: DrillOutcome }>();

const trace = computed(() => outcome.run.statements[outcome.pictured]?.trace);
const tabs = computed<Tab[]>(() => {
  const drawable = outcome.pictures.filter((name) => name === 'tables' || (trace.value && name !== 'compare'));
  return [...new Set<Tab>([...drawable, 'output'])];
});
const tab = ref(tabs.value[0] ?? 'output');
const node = ref<number>();
</script>

<template>
  <div class="pictures">
    <div class="bar row">
      <ResultTabs v-model="tab" :tabs="tabs" :finding-count="0" />
      <span v-if="trace?.optimizer" class="muted">{{
        t('plannedBy', {
          optimizer: trace.optimizer,
        })
      }}</span>
    </div>
    <div class="panel" role="tabpanel" :aria-labelledby="`tab-${tab}`" tabindex="0">
      <TablesView v-if="tab === 'tables'" :tables="outcome.run.tables ?? []" :trace="trace" />
      <OutputView v-else-if="tab === 'output' || !trace" :run="outcome.run" />
      <PlanTree v-else-if="tab === 'plan'" :trace="trace" :selected="node" @select="node = $event" />
      <component :is="tab === 'timeline' ? TimelineView : ClusterView" v-else :trace="trace" />
    </div>
  </div>
</template>

<style scoped>
.pictures {
  display: grid;
  flex: 1;
  grid-template: 2.3rem minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

.bar {
  justify-content: space-between;
  padding-inline: 0.55rem 0.9rem;
  border-block: 1px solid var(--border);
  background: var(--bg-raised);
}

.bar > .muted {
  font-size: 0.9rem;
}

.panel {
  position: relative;
  overflow: auto;
  outline-offset: -2px;
}
</style>
