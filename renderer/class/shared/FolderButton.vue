<script setup lang="ts">
import { ref } from 'vue';
import { call } from '../../api';
import { useHost } from '../../app/host-store';
import FolderDialog from './FolderDialog.vue';

defineOptions({ inheritAttrs: false });
/** `use` takes the chosen folder, and may refuse it by throwing. */
const { title, use } = defineProps<{ title: string; start?: string; use: (folder: string) => Promise<unknown> }>();
const host = useHost();
const browsing = ref(false);

async function choose(): Promise<void> {
  const { native, folder } = await call('folders.choose', { title });
  browsing.value = !native;
  if (folder) await use(folder);
}
</script>

<template>
  <button class="button" v-bind="$attrs" @click="host.attempt(choose)"><slot /></button>
  <FolderDialog v-if="browsing" :title="title" :start="start" :use="use" @close="browsing = false" />
</template>
