<script setup lang="ts">
import { computed, ref } from 'vue';
import type { EngineName } from '../../engine/core/trace';
import { useHost } from '../app/host-store';
import ConfirmButton from '../components/ConfirmButton.vue';
import ConnectDialog from '../connection/ConnectDialog.vue';
import ServerBar from '../connection/ServerBar.vue';
import { useServerWork } from '../connection/server-work';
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
const remote = engine === 'greenplum' ? useServerWork((script) => sandbox.remember(script)) : undefined;
/** Where Run goes. */
const place = computed(() => (remote?.server ? remote : sandbox));
const connecting = ref(false);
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
  <div v-if="sandbox.model && remote?.known !== false" class="sandbox">
    <ServerBar v-if="remote?.server" :server="remote.server" :busy="remote.job.busy" @reconnect="connecting = true" />
    <ConnectDialog v-if="connecting" @close="connecting = false" />
    <aside class="stack" aria-label="Sandbox">
      <h1>{{ engine === 'oracle' ? 'Oracle' : 'Greenplum' }} sandbox</h1>
      <p v-if="remote?.server" class="muted">
        Statements go to the server above, not to the model. The model's tables wait until you go back.
      </p>
      <ModelControls v-else :sandbox="sandbox" :model="sandbox.model" />
      <section v-if="!remote?.server" class="stack">
        <h2 class="eyebrow">Tables</h2>
        <p v-if="sandbox.restoration.error" class="callout bad" role="alert">{{ sandbox.restoration.error }}</p>
        <SchemaBrowser v-if="sandbox.results.tables" :tables="sandbox.results.tables" />
        <div class="row">
          <button
            v-if="sandbox.sample"
            class="button small"
            :disabled="sandbox.job.busy || Boolean(sandbox.clash)"
            :title="
              sandbox.clash && `The sample's table ${sandbox.clash} is here already. Empty the sandbox to load it anew.`
            "
            @click="sandbox.loadSample()"
          >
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
      <section v-if="remote && !remote.server" class="stack">
        <h2 class="eyebrow">Your own cluster</h2>
        <div>
          <button class="button small" :disabled="sandbox.job.busy" @click="connecting = true">
            Connect to a server
          </button>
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
      :results="place.results"
      :job="place.job"
      :background="remote?.server ? undefined : sandbox.restoration.status"
      @run="place.run($event)"
    >
      <template #tools>
        <button class="button quiet small" @click="openFile">Open file</button>
        <button class="button quiet small" @click="saveTextFile(fileName, sandbox.text)">Save file</button>
      </template>
      <template #model><ModelBadge v-if="!remote?.server" :model="{ engine }" /></template>
      <template v-if="remote?.server" #waiting>
        Put EXPLAIN ANALYZE in front of a query to get its plan drawn, with findings.
      </template>
      <template v-else #waiting>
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

.history h2 {
  margin-bottom: 0.3rem;
}

.history button {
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

.history button:hover {
  background: var(--bg-hover);
}

@media (max-width: 50rem) {
  .sandbox {
    --editor-height: 4.5rem;
    grid-template-columns: 13rem minmax(0, 1fr);
  }
}
</style>
