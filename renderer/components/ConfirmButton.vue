<script setup lang="ts">
import { ref } from 'vue';
import { isRepeat } from '../clicks';
import ModalDialog from './ModalDialog.vue';

defineOptions({ inheritAttrs: false });
defineProps<{ question: string; consequence: string; action: string }>();
const emit = defineEmits<{ confirm: [] }>();
const asking = ref(false);

function confirm(click: MouseEvent): void {
  if (isRepeat(click)) return;
  asking.value = false;
  emit('confirm');
}
</script>

<template>
  <button class="button" v-bind="$attrs" @click="asking = true"><slot /></button>
  <ModalDialog v-if="asking" :title="question" @close="asking = false">
    <p>{{ consequence }}</p>
    <template #action>
      <button type="button" class="button danger" @click="confirm">{{ action }}</button>
    </template>
  </ModalDialog>
</template>
