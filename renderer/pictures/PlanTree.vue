<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { language } from '../../engine/trace/language/language';
import { runTime } from '../../engine/trace/times';
import type { Trace } from '../../engine/trace/trace';
import WorkerBars from './parts/WorkerBars.vue';
import FoldToggle from './plan/FoldToggle.vue';
import { t } from './plan/messages';
import NodeDetails from './plan/NodeDetails.vue';
import NodeLabel from './plan/NodeLabel.vue';
import OwnTime from './plan/OwnTime.vue';
import { basisOf } from './plan/plan-lines';
import { useShownLines } from './plan/shown-lines';
import { holdsCopies, workerName } from './words';
import { count } from '../../engine/trace/wording/numbers';

type Mark = 'right' | 'wrong' | 'finding' | 'only';

const props = defineProps<{
  trace: Trace;
  selected?: number;
  marks?: Record<number, Mark>;
  pickable?: boolean;
  forcible?: boolean;
  /** For paper: nothing can be selected, and no warning points at an answer. */
  printed?: boolean;
}>();
const emit = defineEmits<{ select: [id: number]; force: [hint: string] }>();

const MARKS: Record<Mark, () => string> = {
  right: () => t('✓ Right'),
  wrong: () => t('✗ Not this one'),
  finding: () => t('! Finding'),
  only: () => t('◆ Only here'),
};

const body = useTemplateRef<HTMLElement>('body');
const engine = computed(() => props.trace.engine);
const { lines, opened, toggle } = useShownLines(props);
const runMs = computed(() => runTime(props.trace) ?? 0);
const perWorker = computed(() => basisOf(props.trace) === 'per-worker');
const restarted = computed(() => props.trace.timeline?.some(({ kind }) => kind === 'restart'));
const shows = computed(() => ({
  slice: lines.value.some(({ node }) => node.slice !== undefined),
  estimate: lines.value.some(({ estimated }) => estimated !== undefined),
  cost: lines.value.some(({ node }) => node.estimate?.cost !== undefined),
  width: lines.value.some(({ node }) => node.estimate?.width),
  actual: lines.value.some(({ actual }) => actual !== undefined),
  time: lines.value.some(({ node }) => node.actual?.time),
  bars: lines.value.some(({ node }) => (node.actual?.rowsByWorker?.length ?? 0) > 1),
}));
const columnCount = computed(() => 1 + Object.values(shows.value).filter(Boolean).length);

const chosen = ref(props.selected);
/** The one node in the tab order; the arrow keys reach the others. */
const focused = ref(0);
watch([() => props.selected, () => props.trace], () => (chosen.value = props.selected));
watch(lines, () => (focused.value = 0));

/** The details come into view, but never at the cost of their node. */
function reveal(): void {
  for (const part of ['.details', '.chosen']) body.value?.querySelector(part)?.scrollIntoView({ block: 'nearest' });
}
watch(chosen, reveal, { flush: 'post' });
onMounted(reveal);

function choose(id: number): void {
  if (props.printed) return;
  chosen.value = chosen.value === id && !props.pickable ? undefined : id;
  if (chosen.value !== undefined) emit('select', id);
}

function moveFocus(event: KeyboardEvent, from: number): void {
  const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: lines.value.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  body.value?.querySelectorAll<HTMLElement>('.node')[to]?.focus();
}

const figure = (rows?: number): string => (rows === undefined ? '' : count(rows));
</script>

<template>
  <div class="plan-tree" :class="{ printed }">
    <table :aria-label="trace.executed ? t('Executed plan') : t('Explained plan')">
      <thead>
        <tr>
          <th scope="col" class="operation">
            {{ t('Operation') }}
            <small v-if="pickable">{{ t('Pick a node. Rows flow from the bottom up.') }}</small>
            <small v-else-if="printed">{{ t('Rows flow from the bottom up.') }}</small>
            <small v-else>{{
              trace.executed
                ? t('Rows flow up. Select a node for more.')
                : t('Explained, not run. Select a node for more.')
            }}</small>
          </th>
          <th v-if="shows.slice" scope="col" class="slice">{{ engine === 'oracle' ? t('Server set') : t('Slice') }}</th>
          <th v-if="shows.width" scope="col" class="number width">
            {{ t('Width') }} <small>{{ t('bytes') }}</small>
          </th>
          <th v-if="shows.estimate" scope="col" class="number">
            {{ t('Estimated') }}
            <small>{{
              perWorker ? t('rows per worker', { engine }) : shows.cost ? t('rows per start') : t('rows, total')
            }}</small>
          </th>
          <th v-if="shows.cost" scope="col" class="number">
            {{ t('Cost') }} <small>{{ t('with inputs') }}</small>
          </th>
          <th v-if="shows.actual" scope="col" class="number">
            {{ t('Actual') }}
            <small>{{
              perWorker ? t('busiest worker', { engine }) : restarted ? t('rows, last execution') : t('rows, total')
            }}</small>
          </th>
          <th v-if="shows.time" scope="col" class="number">
            {{ t('Own time') }} <small>{{ t('less inputs') }}</small>
          </th>
          <th v-if="shows.bars" scope="col" class="bars">
            {{ t('Actual') }}
            <small>{{ t('rows on each worker', { engine }) }}</small>
          </th>
        </tr>
      </thead>
      <tbody ref="body">
        <!-- eslint-disable vue/no-useless-template-attributes -- v-memo keeps a plan of thousands of nodes quick -->
        <template
          v-for="(line, index) in lines"
          :key="line.node.id"
          v-memo="[
            line,
            chosen === line.node.id,
            index === focused,
            marks?.[line.node.id],
            pickable,
            forcible,
            opened.has(line.node.id),
            language(),
          ]"
        >
          <tr
            class="line"
            :class="[marks?.[line.node.id], { chosen: chosen === line.node.id, boundary: line.node.exchange }]"
            @click="choose(line.node.id)"
          >
            <th scope="row">
              <button
                type="button"
                class="node"
                :disabled="printed"
                :tabindex="index === focused ? 0 : -1"
                :aria-pressed="pickable ? chosen === line.node.id : undefined"
                :aria-expanded="pickable ? undefined : chosen === line.node.id"
                @focus="focused = index"
                @keydown="moveFocus($event, index)"
              >
                <NodeLabel :line="line" :neutral="pickable || printed">
                  <span v-if="marks?.[line.node.id]" class="mark">{{ MARKS[marks[line.node.id]!]() }}</span>
                </NodeLabel>
              </button>
            </th>
            <td v-if="shows.slice" class="slice">{{ line.node.slice }}</td>
            <td v-if="shows.width" class="number width muted">{{ figure(line.node.estimate?.width) }}</td>
            <td v-if="shows.estimate" class="number muted">
              {{ figure(line.estimated) }}
              <small v-if="holdsCopies(line.node) && !perWorker && line.estimated !== undefined">{{
                t('copies')
              }}</small>
            </td>
            <td v-if="shows.cost" class="number muted">{{ figure(line.node.estimate?.cost) }}</td>
            <td v-if="shows.actual" class="number">
              {{ figure(line.actual) }}
              <small v-if="holdsCopies(line.node) && !perWorker">{{ t('copies') }}</small>
            </td>
            <td v-if="shows.time" class="number">
              <OwnTime v-if="line.node.actual?.time" :ms="line.node.actual.time.ownMs" :run-ms="runMs" />
            </td>
            <td v-if="shows.bars" class="bars">
              <WorkerBars
                v-if="line.node.actual?.rowsByWorker?.length"
                :counts="line.node.actual.rowsByWorker"
                :name-of="(id) => workerName(trace, id)"
              />
            </td>
          </tr>
          <tr v-if="chosen === line.node.id && !pickable" class="details">
            <td :colspan="columnCount">
              <NodeDetails :trace="trace" :node="line.node" :forcible="forcible" @force="emit('force', $event)" />
            </td>
          </tr>
          <tr v-if="line.fold">
            <th scope="row" :colspan="columnCount - Number(shows.time) - Number(shows.bars)">
              <FoldToggle
                :fold="line.fold"
                :guides="line.guides"
                :open="opened.has(line.node.id)"
                @click="toggle(line.node.id)"
              />
            </th>
            <td v-if="shows.time" class="number">
              <OwnTime
                v-if="line.fold.ownMs !== undefined && !opened.has(line.node.id)"
                :ms="line.fold.ownMs"
                :run-ms="runMs"
              />
            </td>
          </tr>
        </template>
      </tbody>
    </table>
  </div>
</template>

<style scoped src="./plan/plan-tree.css"></style>
