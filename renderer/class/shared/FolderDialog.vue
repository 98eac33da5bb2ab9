<script setup lang="ts">
import { ref, shallowRef, useId } from 'vue';
import type { OutputOf } from '../../../electron/host/api';
import { call } from '../../api';
import ModalDialog from '../../components/ModalDialog.vue';
import { useAction } from './action';
import ProblemText from './ProblemText.vue';
import { t } from './messages';

const { start = '', use } = defineProps<{ title: string; start?: string; use: (folder: string) => Promise<unknown> }>();
const emit = defineEmits<{ close: [] }>();
const form = useId();
const action = useAction();
const path = ref(start);
const listing = shallowRef<OutputOf<'folders.list'>>();

async function browse(folder: string): Promise<void> {
  const typed = path.value;
  listing.value = await call('folders.list', { folder });
  if (path.value === typed) path.value = listing.value.folder;
}

async function choose(): Promise<void> {
  if (await action.run(() => use(path.value))) emit('close');
}

// The folder that was used last may be gone, and then there is only the path to correct.
browse(start).catch(() => undefined);
</script>

<template>
  <ModalDialog :title="title" @close="$emit('close')">
    <form :id="form" class="row" @submit.prevent="choose">
      <label class="row spacer"
        >{{ t('Folder') }} <input v-model="path" class="spacer" required spellcheck="false"
      /></label>
      <button type="button" class="button" @click="action.run(() => browse(path))">{{ t('Look inside') }}</button>
    </form>
    <ul :aria-label="t('Folders')" tabindex="0">
      <li v-if="listing && listing.parent !== listing.folder">
        <button class="button quiet" @click="action.run(() => browse(listing?.parent ?? ''))">
          ↑ {{ t('Up one level') }}
        </button>
      </li>
      <li v-for="folder in listing?.folders" :key="folder.path">
        <button class="button quiet" translate="no" @click="action.run(() => browse(folder.path))">
          {{ folder.name }}
        </button>
      </li>
    </ul>
    <ProblemText :text="action.error" />
    <template #action
      ><button class="button primary" :form="form">{{ t('Use this folder') }}</button></template
    >
  </ModalDialog>
</template>

<style scoped>
ul {
  width: min(38rem, 80vw);
  height: 15rem;
  margin: 0;
  overflow: auto;
  padding: 0.25rem;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  list-style: none;
}

li .button {
  justify-content: start;
  width: 100%;
  font-weight: 400;
}

.callout {
  max-width: 38rem;
}
</style>
