<script setup lang="ts">
import { onBeforeUnmount } from 'vue';
import { useCourses } from '../app/courses-store';
import { usePastedPlan } from './plan-store';
import PlanInput from './PlanInput.vue';
import PlanReading from './PlanReading.vue';

const plan = usePastedPlan();
// Starts loading the lessons, so that a finding has its link when it appears.
useCourses();

/** Pasting anywhere on the page reads the plan, unless it is an edit within the text. */
function onPaste(event: ClipboardEvent): void {
  const box = event.target instanceof HTMLTextAreaElement ? event.target : undefined;
  const pasted = event.clipboardData?.getData('text/plain');
  if (!pasted || (box && box.selectionEnd - box.selectionStart < box.value.trim().length)) return;
  event.preventDefault();
  void plan.read(pasted);
}
document.addEventListener('paste', onPaste);
onBeforeUnmount(() => document.removeEventListener('paste', onPaste));
</script>

<template>
  <PlanReading v-if="plan.report" :report="plan.report" @edit="plan.edit()" @clear="plan.edit('')" />
  <PlanInput v-else />
</template>
