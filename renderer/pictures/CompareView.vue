<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { fallbackText, unsafeText } from '../../engine/trace/wording/greenplum-reasons';
import { declinedText } from '../../engine/trace/wording/optimizers';
import RichText from '../components/RichText.vue';
import { counterpart } from './compare/counterpart';
import { headlines } from './compare/headlines';
import { t } from './compare/messages';
import { settingOf, type ComparedRun } from './compare/setting';
import PlanTree from './PlanTree.vue';

/** `plansOnly` is for a page that has figures of its own. */
const props = defineProps<{ runs: ComparedRun[]; plansOnly?: boolean }>();

const SIDES = ['A', 'B'];
const picked = ref<number[]>([]);
watch(
  [() => props.runs.length, () => props.runs.at(-1)?.trace],
  ([length]) => (picked.value = [counterpart(props.runs.map(({ label }) => label)), length - 1]),
  { immediate: true },
);
const sides = computed(() => picked.value.flatMap((index) => props.runs[index] ?? []));
const choices = computed(() => {
  const varies = new Set(props.runs.map(settingOf)).size > 1;
  return props.runs.map(
    (run) => `${props.plansOnly ? '' : `${run.number}. `}${varies ? `[${settingOf(run)}] ` : ''}${run.label}`,
  );
});
const settingsDiffer = computed(() => new Set(sides.value.map(settingOf)).size > 1);
const figures = computed(() => {
  const [left, right] = sides.value;
  return left && right ? headlines(left.trace, right.trace) : undefined;
});
</script>

<template>
  <div class="compare-view">
    <p v-if="!figures" class="empty muted">{{ t('Run or explain two statements to see them side by side.') }}</p>
    <template v-else>
      <ul v-if="!plansOnly" class="headlines" :aria-label="t('Differences from run A to run B')">
        <li v-for="figure in figures" :key="figure.name" :class="{ differs: figure.differs }">
          <span class="name">{{ figure.name }}</span>
          <small class="muted">{{ figure.counts }}</small>
          <span class="values">
            {{ figure.values[0] }} <span class="muted" role="img" :aria-label="t('to')">→</span>
            <b>{{ figure.values[1] }}</b>
          </span>
          <small class="change">{{ figure.change }}</small>
        </li>
      </ul>
      <div class="sides">
        <div
          v-for="({ trace, ...run }, side) in sides"
          :key="side"
          class="side"
          role="group"
          :aria-label="t('Side {side}', { side: SIDES[side] ?? '' })"
        >
          <div class="row">
            <b aria-hidden="true">{{ SIDES[side] }}</b>
            <select v-model="picked[side]" :aria-label="t('Run {side}', { side: SIDES[side] ?? '' })">
              <option v-for="(choice, index) in choices" :key="index" :value="index" translate="no">
                {{ choice }}
              </option>
            </select>
          </div>
          <small class="setting muted">
            <RichText
              :parts="t.rich('setting', { executed: String(trace.executed), how: settingOf({ trace, ...run }) })"
            >
              <template #setting="{ text }"
                ><span :class="{ differs: settingsDiffer }">{{ text }}</span></template
              >
            </RichText>
          </small>
          <p v-if="trace.unsafe" class="callout bad">{{ unsafeText(trace.unsafe) }}</p>
          <p v-if="trace.fallback" class="callout warn">{{ fallbackText(trace.fallback) }}</p>
          <p v-if="trace.declined" class="callout">{{ declinedText(trace.declined) }}</p>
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
  flex: 1 1 min-content;
  grid-template-rows: auto 1fr auto 1lh;
  padding: 0.25rem 0.45rem;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  font-variant-numeric: tabular-nums;
  line-height: 1.25;
}

.name,
.values,
.change {
  white-space: nowrap;
}

.name:lang(ru) {
  white-space: normal;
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
  font-size: var(--text-small);
  font-weight: 600;
}

small {
  font-size: var(--text-small);
}

.change {
  color: var(--text-muted);
}

.setting {
  display: block;
  padding-inline: 0.5rem;
}

.setting .differs,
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
  font-size: var(--text-small);
  text-overflow: ellipsis;
}

.callout {
  margin: 0.15rem 0.5rem;
  padding-block: 0.2rem;
  font-size: var(--text-small);
  line-height: 1.3;
}
</style>
