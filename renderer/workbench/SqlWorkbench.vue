<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { TransactionStatus } from '../../engine/core/database';
import type { EngineName } from '../../engine/trace/trace';
import type { Picture } from '../../lessons/format/schema';
import { isRepeat } from '../clicks';
import AppIcon from '../components/AppIcon.vue';
import { useComparisons, type Compare } from './comparisons';
import type { Job } from './job';
import { t } from './messages';
import ResultPane from './ResultPane.vue';
import type { Results, Script } from './results';
import SqlEditor from './SqlEditor.vue';
import TransactionNote from './TransactionNote.vue';

const { results, job, compare } = defineProps<{
  engine: EngineName;
  results: Results;
  job: Job;
  offered?: Picture[];
  /** Given where there are two optimizers. */
  compare?: Compare;
  /** In a lesson the main action is the lesson's, not Run. */
  secondary?: boolean;
  /** Progress of work that does not hold up Run. */
  background?: string;
  transaction?: TransactionStatus;
  /** What quitting does to the transaction, where the database outlasts the app. */
  quitting?: 'commits' | 'rolls back';
}>();
const text = defineModel<string>({ required: true });
const emit = defineEmits<{ run: [script: Script] }>();

const comparisons = compare && useComparisons(results, job, compare);
const selection = shallowRef<Script>();
const enlarged = ref(false);
const error = computed(() => {
  const { statements = [], interrupted } = results.run ?? {};
  return job.busy || interrupted ? undefined : statements.find((statement) => statement.error)?.error;
});
const summary = computed(() => {
  if (job.busy || !results.run) return '';
  if (error.value) return t('Error: {message}', { message: error.value.message });
  return results.run.interrupted ? t('The run was cut short.') : t('The run has finished.');
});

function run(): void {
  if (!job.busy) emit('run', selection.value ?? { sql: text.value, offset: 0 });
}

/** Runs one statement again under a hint, and leaves the editor and the tables alone. */
function force(hint: string, statement: number): void {
  const sql = results.traced[statement]?.sql ?? '';
  if (!job.busy && !results.real) emit('run', { sql, hint });
}
</script>

<template>
  <section class="workbench" :aria-label="t('Workbench')" :aria-busy="job.busy">
    <div class="toolbar row">
      <button
        class="button small"
        :class="{ primary: !secondary }"
        title="Ctrl+Enter"
        :aria-disabled="job.busy"
        @click="isRepeat($event) || run()"
      >
        <AppIcon name="play" />{{ selection ? t('Run selection') : t('Run') }}
      </button>
      <button class="button small" :aria-disabled="!job.busy" @click="job.stop()">
        <AppIcon name="stop" />{{ t('Stop') }}
      </button>
      <slot name="tools" />
      <slot name="model" />
    </div>
    <SqlEditor
      v-show="!enlarged"
      v-model="text"
      :engine="engine"
      :tables="results.tables"
      :errors="results.errors"
      @run="run"
      @select="selection = $event"
    />
    <p v-if="job.error" class="callout bad" role="alert">{{ job.error }}</p>
    <TransactionNote
      v-if="transaction && transaction !== 'idle'"
      :failed="transaction === 'failed'"
      :quitting="quitting"
      :busy="job.busy"
      @end="emit('run', { sql: $event })"
    />
    <slot name="note" />
    <ResultPane
      v-model:enlarged="enlarged"
      :class="{ stale: job.status }"
      :results="results"
      :engine="engine"
      :offered="offered"
      :comparisons="comparisons"
      :busy="job.busy"
      @tab="results.open($event)"
      @force="force"
    >
      <template v-if="$slots.question" #question><slot name="question" /></template>
      <template v-if="$slots.work" #work><slot name="work" /></template>
      <template v-if="$slots.waiting" #waiting><slot name="waiting" /></template>
    </ResultPane>
    <p v-if="job.status ?? background" class="progress card row">
      <progress :aria-label="t('Working')" />{{ job.status ?? background }}
    </p>
    <p class="visually-hidden" role="status" :translate="error ? 'no' : 'yes'">{{ summary }}</p>
  </section>
</template>

<style scoped>
.workbench {
  position: relative;
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  height: 100%;
}

.toolbar {
  flex: none;
  flex-wrap: wrap;
  gap: 0.35rem;
  min-height: 2.6rem;
  padding: 0.3rem 0.9rem 0.3rem 0.6rem;
  border-bottom: 1px solid var(--border);
  background: var(--bg-raised);
}

/* Run and Stop are never disabled outright, so that they keep the keyboard's focus. */
.button[aria-disabled='true'] {
  opacity: 0.5;
  cursor: default;
}

.sql-editor {
  display: grid;
  flex: none;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: var(--editor-height, 4.5rem);
  max-height: 31vh;
}

.callout {
  border-radius: 0;
}

.result-pane {
  flex: 1;
}

.stale :deep(.panel) {
  opacity: 0.45;
}

.progress {
  position: absolute;
  right: 1rem;
  bottom: 1rem;
  padding: 0.4rem 0.8rem;
  box-shadow: 0 4px 16px rgb(0 0 0 / 15%);
}

progress {
  width: 3.5rem;
  accent-color: var(--accent);
}
</style>
