<script setup lang="ts">
import { ref } from 'vue';
import { language } from '../../../../engine/trace/language/language';
import { call } from '../../../api';
import ModalDialog from '../../../components/ModalDialog.vue';
import { useAction } from '../../shared/action';
import { save } from '../../shared/class-files';
import ProblemText from '../../shared/ProblemText.vue';
import { t } from './messages';

const { assignment } = defineProps<{ assignment: string; ready: boolean }>();
const action = useAction();
const asking = ref(false);
// Where decimals are written with a comma, Excel expects a semicolon between cells. The system decides that, not the lab.
const separator = ref<',' | ';'>((1.5).toLocaleString().includes(',') ? ';' : ',');

async function exportMarks(): Promise<void> {
  save(await call('board.csv', { assignment, separator: separator.value }));
  asking.value = false;
}
</script>

<template>
  <button class="button" @click="asking = true">{{ t('Export CSV') }}</button>
  <ModalDialog v-if="asking" :title="t('Export the marks')" @close="asking = false">
    <div role="radiogroup" :aria-label="t('Separator')">
      <p>{{ t('My spreadsheet writes one and a half as') }}</p>
      <label class="row"
        ><input v-model="separator" type="radio" name="separator" value="," />{{
          t('1.5 (commas between cells)')
        }}</label
      >
      <label class="row"
        ><input v-model="separator" type="radio" name="separator" value=";" />{{
          t('1,5 (semicolons between cells)')
        }}</label
      >
    </div>
    <p v-if="language() !== 'en'" class="muted">{{ t('The file’s headings and marks are in English.') }}</p>
    <p v-if="!ready" class="callout warn">{{ t('Wait a moment: not every answer is graded yet.') }}</p>
    <ProblemText :text="action.error" />
    <template #action>
      <button class="button primary" :disabled="!ready" @click="action.run(exportMarks)">
        {{ t('Save the file') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
label {
  padding-block: 0.2rem;
}
</style>
