<script setup lang="ts">
import { ref } from 'vue';
import { call } from '../../../api';
import ModalDialog from '../../../components/ModalDialog.vue';
import { useAction } from '../../shared/action';
import { save } from '../../shared/class-files';
import ProblemText from '../../shared/ProblemText.vue';

const { assignment } = defineProps<{ assignment: string; ready: boolean }>();
const action = useAction();
const asking = ref(false);
// Where decimals are written with a comma, Excel expects a semicolon between cells.
const separator = ref<',' | ';'>((1.5).toLocaleString().includes(',') ? ';' : ',');

async function exportMarks(): Promise<void> {
  save(await call('board.csv', { assignment, separator: separator.value }));
  asking.value = false;
}
</script>

<template>
  <button class="button" @click="asking = true">Export CSV</button>
  <ModalDialog v-if="asking" title="Export the marks" @close="asking = false">
    <div role="radiogroup" aria-label="Separator">
      <p>My spreadsheet writes one and a half as</p>
      <label class="row"
        ><input v-model="separator" type="radio" name="separator" value="," />1.5 (commas between cells)</label
      >
      <label class="row"
        ><input v-model="separator" type="radio" name="separator" value=";" />1,5 (semicolons between cells)</label
      >
    </div>
    <p v-if="!ready" class="callout warn">Wait a moment: not every answer is graded yet.</p>
    <ProblemText :text="action.error" />
    <template #action>
      <button class="button primary" :disabled="!ready" @click="action.run(exportMarks)">Save the file</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
label {
  padding-block: 0.2rem;
}
</style>
