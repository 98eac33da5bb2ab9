<script setup lang="ts">
import { ref } from 'vue';
import type { EngineName } from '../../engine/core/trace';
import { useHost } from '../app/host-store';
import ConfirmButton from '../components/ConfirmButton.vue';
import { openTextFile, saveTextFile } from '../files';
import ModelBadge from '../workbench/ModelBadge.vue';
import { oneLine } from '../workbench/results';
import SqlWorkbench from '../workbench/SqlWorkbench.vue';
import ModelControls from './ModelControls.vue';
import { useSandbox } from './sandbox';
import SchemaBrowser from './SchemaBrowser.vue';

const SCRIPT_MEGABYTES = 10;

const { engine } = defineProps<{ engine: EngineName }>();
const host = useHost();
const sandbox = useSandbox(engine);
const fileName = ref(`${engine}.sql`);

async function openFile(): Promise<void> {
  const file = await host.attempt(() => openTextFile('.sql,.txt', SCRIPT_MEGABYTES));
  if (!file) return;
  fileName.value = file.name;
  sandbox.text = file.text;
}

/** Added below the editor's text, so that nothing is lost. */
function recall(sql: string): void {
  sandbox.text = sandbox.text.trim() ? `${sandbox.text.trimEnd()}\n\n${sql}` : sql;
}
</script>

<template>
  <div v-if="sandbox.model" class="sandbox">
    <aside class="stack" aria-label="Sandbox">
      <h1>{{ engine === 'oracle' ? 'Oracle' : 'Greenplum' }} sandbox</h1>
      <ModelControls :sandbox="sandbox" :model="sandbox.model" />
      <section class="stack">
        <h2 class="eyebrow">Tables</h2>
        <p v-if="sandbox.restoration.error" class="callout bad" role="alert">{{ sandbox.restoration.error }}</p>
        <SchemaBrowser v-if="sandbox.results.tables" :tables="sandbox.results.tables" />
        <div class="row">
          <button v-if="sandbox.sample" class="button small" :disabled="sandbox.job.busy" @click="sandbox.loadSample()">
            Load sample data
          </button>
          <ConfirmButton
            class="small"
            :disabled="sandbox.job.busy"
            question="Empty the sandbox?"
            consequence="Every table and setting will be dropped. Your text and history stay."
            action="Drop everything"
            @confirm="sandbox.empty()"
          >
            Empty
          </ConfirmButton>
        </div>
      </section>
      <section v-if="sandbox.history.length > 0" class="history" aria-label="History">
        <h2 class="eyebrow">History</h2>
        <button v-for="sql in sandbox.history" :key="sql" :title="sql.slice(0, 600)" @click="recall(sql)">
          {{ oneLine(sql) }}
        </button>
      </section>
    </aside>
    <SqlWorkbench
      v-model="sandbox.text"
      :engine="engine"
      :results="sandbox.results"
      :job="sandbox.job"
      :background="sandbox.restoration.status"
      @run="sandbox.run($event)"
    >
      <template #tools>
        <button class="button quiet small" @click="openFile">Open file</button>
        <button class="button quiet small" @click="saveTextFile(fileName, sandbox.text)">Save file</button>
      </template>
      <template #model><ModelBadge :model="{ engine }" /></template>
      <template #waiting>
        Type what you would type in {{ engine === 'oracle' ? 'SQL*Plus' : 'psql' }}. Your text and tables are kept when
        you quit.
      </template>
    </SqlWorkbench>
  </div>
</template>

<style scoped>
.sandbox {
  --editor-height: 12rem;
  display: grid;
  grid-template: minmax(0, 1fr) / 19rem minmax(0, 1fr);
  height: 100%;
}

aside {
  position: relative;
  gap: 1.1rem;
  overflow: auto;
  padding: 0.7rem 0.9rem;
  border-right: 1px solid var(--border);
  background: var(--bg-raised);
}

h1 {
  font-size: 1.05rem;
}

section.stack {
  gap: 0.45rem;
}

.history h2 {
  margin-bottom: 0.3rem;
}

.history button {
  display: block;
  width: 100%;
  overflow: hidden;
  padding: 0.35rem 0.3rem;
  border: 0;
  border-radius: 4px;
  background: none;
  font: 0.82rem var(--font-mono);
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}

.history button:hover {
  background: var(--bg-hover);
}
</style>
