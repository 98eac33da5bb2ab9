<script setup lang="ts">
import { computed, onScopeDispose, ref, shallowRef } from 'vue';
import type { OutputOf } from '../../../electron/host/api';
import { counted } from '../../../engine/trace/wording/numbers';
import { call, messageOf } from '../../api';
import { isRepeat } from '../../clicks';
import ModalDialog from '../../components/ModalDialog.vue';
import type { Listed } from '../shared/class-store';

const POLL_MS = 700;

const { assignment, lessons } = defineProps<{
  assignment: Listed;
  lessons: { id: string; title: string; questions: number }[];
}>();
defineEmits<{ confirm: []; close: [] }>();

const stakes = shallowRef<OutputOf<'board.stakes'>>();
/** Why the marks cannot be counted. */
const trouble = ref(assignment.folder ? undefined : 'No folder of hand-ins has been chosen.');
const counting = computed(() => !trouble.value && !stakes.value?.settled);
let open = true;
onScopeDispose(() => (open = false));

async function count(): Promise<void> {
  while (open && counting.value) {
    stakes.value = await call('board.stakes', { assignment: assignment.id });
    trouble.value = stakes.value.trouble;
    if (counting.value) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
count().catch((error: unknown) => (trouble.value = messageOf(error)));

function loss({ id, questions }: (typeof lessons)[number]): string {
  const most = `up to ${counted(questions, 'mark')} from each learner`;
  if (trouble.value || !stakes.value?.settled || stakes.value.handIns === 0) return most;
  const { marks = 0, learners = 0 } = stakes.value.lessons.find(({ lesson }) => lesson === id) ?? {};
  return `${counted(marks, 'mark')} so far, from ${learners} of ${counted(stakes.value.handIns, 'hand-in')}`;
}
</script>

<template>
  <ModalDialog :title="`Leave out ${counted(lessons.length, 'lesson')}?`" @close="$emit('close')">
    <p>The board and the CSV count only the lessons of the latest issue. This takes away:</p>
    <ul aria-live="polite">
      <li v-for="lesson in lessons" :key="lesson.id">
        <strong>{{ lesson.title }}:</strong> {{ loss(lesson) }}
      </li>
    </ul>
    <p v-if="counting" class="muted">Grading the hand-ins, to count their marks…</p>
    <p v-else-if="trouble" class="muted">The marks cannot be counted. {{ trouble }}</p>
    <p class="muted">No answer is deleted. Put a lesson back in a later issue, and its marks return.</p>
    <template #action>
      <button class="button danger" @click="isRepeat($event) || $emit('confirm')">Leave out and save</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
ul {
  max-height: 45vh;
  margin: 0;
  overflow: auto;
  padding-left: 1.3rem;
}

strong {
  font-weight: 600;
}
</style>
