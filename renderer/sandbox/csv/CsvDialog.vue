<script setup lang="ts">
import { computed, ref } from 'vue';
import ModalDialog from '../../components/ModalDialog.vue';
import type { Sandbox } from '../sandbox';
import { useCsvForm } from './csv-form';
import CsvColumns from './CsvColumns.vue';
import CsvDistribution from './CsvDistribution.vue';
import CsvLayout from './CsvLayout.vue';
import { t } from './messages';

const { sandbox, file } = defineProps<{ sandbox: Sandbox; file: { name: string; bytes: Uint8Array } }>();
const emit = defineEmits<{ close: [] }>();

const form = useCsvForm(file.name, file.bytes, sandbox.results.tables?.map(({ name }) => name) ?? []);
const loading = ref(false);
const failure = ref<string>();
const action = computed(() => {
  if (loading.value) return t('Loading…');
  const rows = form.settled ? form.view?.rows : undefined;
  return rows === undefined ? t('Load') : t('Load {rows, plural, one {# row} other {# rows}}', { rows });
});

async function load(): Promise<void> {
  if (!form.request || sandbox.job.busy) return;
  [loading.value, failure.value] = [true, undefined];
  await sandbox.loadCsv(form.request);
  [loading.value, failure.value] = [false, sandbox.job.error];
  if (!failure.value) emit('close');
}

function cancel(): void {
  if (loading.value) sandbox.job.stop();
  emit('close');
}
</script>

<template>
  <ModalDialog :title="t('Load {file}', { file: file.name })" @close="cancel">
    <form id="load-csv" class="stack" :aria-busy="form.reading || loading" @submit.prevent="load">
      <CsvLayout :form="form" />
      <p v-if="form.problem" class="callout bad" role="alert">{{ form.problem }}</p>
      <CsvColumns v-if="form.view?.columns.length" :form="form" :view="form.view" />
      <p v-else-if="form.reading" class="muted">{{ t('Reading the file…') }}</p>
      <CsvDistribution
        v-if="form.view?.columns.length"
        v-model:name="form.name"
        v-model:policy="form.policy"
        :form="form"
        :view="form.view"
        :segments="sandbox.model?.segments ?? 1"
      />
      <p v-if="failure" class="callout bad" role="alert">{{ failure }}</p>
    </form>
    <template #action>
      <button form="load-csv" class="button primary" :aria-disabled="!form.request || sandbox.job.busy">
        {{ action }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
form {
  width: min(53rem, 82vw);
  min-height: 0;
  margin: -3px;
  padding: 3px;
  gap: 0.6rem;
  overflow: auto;
}

.button[aria-disabled='true'] {
  opacity: 0.5;
  cursor: default;
}
</style>
