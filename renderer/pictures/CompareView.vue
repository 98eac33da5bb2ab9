<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Trace } from '../../engine/trace/trace';
import { fallbackText, unsafeText } from '../../engine/trace/wording/greenplum-reasons';
import { counterpart } from './compare/counterpart';
import { headlines } from './compare/headlines';
import PlanTree from './PlanTree.vue';

const props = defineProps<{ runs: { label: string; trace: Trace }[] }>();

const SIDES = ['A', 'B'];
const picked = ref<number[]>([]);
watch(
  [() => props.runs.length, () => props.runs.at(-1)?.trace],
  ([length]) => (picked.value = [counterpart(props.runs.map(({ label }) => label)), length - 1]),
  { immediate: true },
);
const traces = computed(() => picked.value.flatMap((index) => props.runs[index]?.trace ?? []));
const figures = computed(() => {
  const [left, right] = traces.value;
  return left && right ? headlines(left, right) : undefined;
});
</script>

<template>
  <div class="compare-view">
    <p v-if="!figures" class="empty muted">Run or explain two statements to see them side by side.</p>
    <template v-else>
      <ul class="headlines" aria-label="Differences from run A to run B">
        <li v-for="figure in figures" :key="figure.name" :class="{ differs: figure.differs }">
          <span class="name">{{ figure.name }}</span>
          <small class="muted">{{ figure.counts }}</small>
          <span class="values">
            {{ figure.values[0] }} <span class="muted" role="img" aria-label="to">→</span>
            <b>{{ figure.values[1] }}</b>
          </span>
          <small class="change">{{ figure.change }}</small>
        </li>
      </ul>
      <div class="sides">
        <div v-for="(trace, side) in traces" :key="side" class="side" role="group" :aria-label="`Side ${SIDES[side]}`">
          <div class="row">
            <b aria-hidden="true">{{ SIDES[side] }}</b>
            <select v-model="picked[side]" :aria-label="`Run ${SIDES[side]}`">
              <option v-for="(run, index) in runs" :key="index" :value="index">{{ run.label }}</option>
            </select>
            <small class="muted">{{ trace.executed ? 'executed' : 'explained' }}</small>
          </div>
          <p v-if="trace.unsafe" class="callout bad">{{ unsafeText(trace.unsafe) }}</p>
          <p v-if="trace.fallback" class="callout warn">{{ fallbackText(trace.fallback) }}</p>
          <div><PlanTree :trace="trace" /></div>
        </div>
      </div>
    </template>
  </div>
</template>

<style scoped>
.compare-view {
  position: relative;
  height: 100%;
  overflow: auto;
}

.empty {
  padding: 1rem;
}

.headlines {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
  margin: 0;
  padding: 0.5rem;
}

.headlines li {
  display: grid;
  flex: 1 1 auto;
  align-content: start;
  padding: 0.25rem 0.45rem;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  font-variant-numeric: tabular-nums;
  line-height: 1.25;
  white-space: nowrap;
}

.headlines .differs {
  border-color: color-mix(in srgb, var(--accent) 45%, var(--bg));
  background: var(--accent-soft);
}

.values {
  display: flex;
  gap: 0.2rem;
  font-size: 0.9rem;
}

.name {
  font-size: 0.85rem;
  font-weight: 600;
}

small {
  font-size: 0.75rem;
}

.change {
  color: var(--text-muted);
}

.differs .change {
  color: var(--accent);
  font-weight: 600;
}

.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.side + .side {
  border-left: 1px solid var(--border);
}

.side > .row {
  padding: 0 0.5rem 0.15rem;
}

.side select {
  flex: 1;
  min-width: 0;
  padding-block: 0.15rem;
  font-size: 0.85rem;
  text-overflow: ellipsis;
}

.callout {
  margin: 0.15rem 0.5rem;
  padding-block: 0.2rem;
  font-size: 0.8rem;
  line-height: 1.3;
}
</style>
