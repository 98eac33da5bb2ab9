<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { ENGINE_NAMES } from '../../engine/trace/wording/engines';
import type { EngineName } from '../../engine/trace/trace';
import { useHost } from '../app/host-store';
import { isRepeat } from '../clicks';
import ConfirmButton from '../components/ConfirmButton.vue';
import ConnectDialog from '../connection/ConnectDialog.vue';
import ServerBar from '../connection/ServerBar.vue';
import { useServerWork } from '../connection/server-work';
import { chooseFile, openTextFile, saveTextFile } from '../files';
import ModelBadge from '../workbench/ModelBadge.vue';
import OptimizerSwitch from '../workbench/OptimizerSwitch.vue';
import { oneLine } from '../workbench/results';
import SqlWorkbench from '../workbench/SqlWorkbench.vue';
import { CSV_MEGABYTES } from './csv/csv-text';
import CsvDialog from './csv/CsvDialog.vue';
import { t } from './messages';
import ModelControls from './ModelControls.vue';
import { useSandbox, type Place } from './sandbox';
import SchemaBrowser from './SchemaBrowser.vue';

const SCRIPT_MEGABYTES = 50;

const { engine } = defineProps<{ engine: EngineName }>();
const host = useHost();
const sandbox = useSandbox(engine);
const remote = engine === 'greenplum' ? useServerWork() : undefined;
/** Where Run goes. */
const place = computed<Place>(() => (remote?.server ? remote : sandbox));
const client = engine === 'oracle' ? 'SQL*Plus' : 'psql';
const connecting = ref(false);
const fileName = ref(`${engine}.sql`);
const csv = shallowRef<{ name: string; bytes: Uint8Array }>();

async function openCsv(): Promise<void> {
  await host.attempt(async () => {
    const file = await chooseFile('.csv,.tsv,.txt', CSV_MEGABYTES);
    if (file) csv.value = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  });
}

async function openFile(): Promise<void> {
  const file = await host.attempt(() => openTextFile('.sql,.txt', SCRIPT_MEGABYTES));
  if (!file) return;
  fileName.value = file.name;
  place.value.text = file.text;
}

/** Added below the editor's text, so that nothing is lost. */
function recall(sql: string): void {
  const { text } = place.value;
  place.value.text = text.trim() ? `${text.trimEnd()}\n\n${sql}` : sql;
}
</script>

<template>
  <div v-if="sandbox.model && remote?.known !== false" class="sandbox">
    <ServerBar v-if="remote?.server" :server="remote.server" :busy="remote.job.busy" @reconnect="connecting = true" />
    <ConnectDialog v-if="connecting" @close="connecting = false" />
    <CsvDialog v-if="csv" :sandbox="sandbox" :file="csv" @close="csv = undefined" />
    <aside class="stack" :aria-label="t('Sandbox')">
      <h1>{{ t('{engine} sandbox', { engine: ENGINE_NAMES[engine] }) }}</h1>
      <p v-if="remote?.server" class="muted">
        {{ t('on a server') }}
      </p>
      <ModelControls v-else :sandbox="sandbox" :model="sandbox.model" />
      <section v-if="!remote?.server" class="stack">
        <h2 class="eyebrow">{{ t('Tables') }}</h2>
        <template v-if="sandbox.listing.error">
          <p class="callout bad" role="alert">{{ sandbox.listing.error }}</p>
          <div>
            <button class="button small" @click="sandbox.listTables()">{{ t('Try again') }}</button>
          </div>
        </template>
        <p v-else-if="sandbox.transaction === 'failed'" class="muted">
          {{ t('Hidden until the transaction is rolled back.') }}
        </p>
        <SchemaBrowser v-else-if="sandbox.results.tables" :tables="sandbox.results.tables" />
        <div class="row">
          <button
            v-if="sandbox.sample"
            class="button small"
            :disabled="sandbox.job.busy || Boolean(sandbox.clash)"
            :title="sandbox.clash && t('sample in the way', { table: sandbox.clash })"
            @click="isRepeat($event) || sandbox.loadSample()"
          >
            {{ t('Load sample data') }}
          </button>
          <button
            v-if="engine === 'greenplum'"
            class="button small"
            :disabled="sandbox.job.busy"
            @click="isRepeat($event) || openCsv()"
          >
            {{ t('Load a CSV') }}
          </button>
          <ConfirmButton
            class="small"
            :disabled="sandbox.job.busy"
            :question="t('Empty the sandbox?')"
            :consequence="t('Every table and setting will be dropped. Your text and history stay.')"
            :action="t('Drop everything')"
            @confirm="sandbox.empty()"
          >
            {{ t('Empty') }}
          </ConfirmButton>
        </div>
      </section>
      <section v-if="remote && !remote.server" class="stack">
        <h2 class="eyebrow">{{ t('Your own cluster') }}</h2>
        <div>
          <button class="button small" :disabled="sandbox.job.busy" @click="connecting = true">
            {{ t('Connect to a server') }}
          </button>
        </div>
      </section>
      <section v-if="place.history.length > 0" class="history" :aria-label="t('History')">
        <div class="row">
          <h2 class="eyebrow spacer">{{ t('History') }}</h2>
          <ConfirmButton
            class="quiet small"
            :aria-label="t('Clear the history')"
            :question="t('Clear the history?')"
            :consequence="t('The scripts in this list are forgotten. Your text and tables stay.')"
            :action="t('Forget them')"
            @confirm="place.clearHistory()"
          >
            {{ t('Clear') }}
          </ConfirmButton>
        </div>
        <button v-for="sql in place.history" :key="sql" translate="no" :title="sql.slice(0, 600)" @click="recall(sql)">
          {{ oneLine(sql) }}
        </button>
      </section>
    </aside>
    <SqlWorkbench
      :key="remote?.server ? 'server' : 'model'"
      v-model="place.text"
      :engine="engine"
      :results="place.results"
      :job="place.job"
      :compare="sandbox.optimizer && !remote?.server ? sandbox.compare : undefined"
      :background="remote?.server ? undefined : sandbox.listing.status"
      :transaction="place.transaction"
      :quitting="sandbox.commitsOnQuit ? 'commits' : 'rolls back'"
      @run="place.run($event)"
    >
      <template #tools>
        <button class="button quiet small" @click="openFile">{{ t('Open file') }}</button>
        <button class="button quiet small" @click="saveTextFile(fileName, place.text)">{{ t('Save file') }}</button>
        <OptimizerSwitch
          v-if="sandbox.optimizer && !remote?.server"
          :model-value="sandbox.optimizer"
          :busy="sandbox.job.busy"
          :failed="sandbox.transaction === 'failed'"
          @update:model-value="sandbox.setOptimizer"
        />
      </template>
      <template #model><ModelBadge v-if="!remote?.server" :model="{ engine }" /></template>
      <template v-if="remote?.server" #waiting>
        {{ t('Put EXPLAIN ANALYZE in front of a query to get its plan drawn, with findings.') }}
      </template>
      <template v-else #waiting>
        {{ t('Type what you would type in {client}. Your text and tables are kept when you quit.', { client }) }}
      </template>
    </SqlWorkbench>
  </div>
</template>

<style scoped>
.sandbox {
  --editor-height: 12rem;
  display: grid;
  grid-template: auto minmax(0, 1fr) / 19rem minmax(0, 1fr);
  height: 100%;
}

.server-bar {
  grid-column: 1 / -1;
}

aside,
.workbench {
  grid-row: 2;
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

section .row {
  flex-wrap: wrap;
}

.history .row {
  margin-bottom: 0.3rem;
}

.history > button {
  display: block;
  width: 100%;
  overflow: hidden;
  min-height: 1.85rem;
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

.history > button:hover {
  background: var(--bg-hover);
}

@media (max-width: 50rem) {
  .sandbox {
    --editor-height: 4.5rem;
    grid-template-columns: 13rem minmax(0, 1fr);
  }
}
</style>
