<script setup lang="ts">
import { onMounted, useId, useTemplateRef } from 'vue';
import { t } from './messages';

defineProps<{ title: string }>();
defineEmits<{ close: [] }>();
const dialog = useTemplateRef<HTMLDialogElement>('dialog');
const heading = useId();
onMounted(() => dialog.value?.showModal());
</script>

<template>
  <dialog ref="dialog" class="stack" :aria-labelledby="heading" @close="$emit('close')">
    <h2 :id="heading">{{ title }}</h2>
    <slot />
    <div class="row">
      <span class="spacer" />
      <button type="button" class="button" @click="dialog?.close()">
        {{ $slots.action ? t('Cancel') : t('Close') }}
      </button>
      <slot name="action" />
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  min-width: min(26rem, 90vw);
  max-width: min(56rem, 90vw);
  padding: 1.25rem;
  border: 1px solid var(--border);
  border-radius: 10px;
  background: var(--bg);
  color: var(--text);
  white-space: normal;
}

dialog::backdrop {
  background: rgb(0 0 0 / 45%);
}

h2 {
  font-size: 1.15rem;
}
</style>
