<script setup lang="ts">
import { computed, onScopeDispose, ref, shallowRef } from 'vue';
import type { OutputOf } from '../../../electron/host/api';
import { call, messageOf } from '../../api';
import { isRepeat } from '../../clicks';
import ModalDialog from '../../components/ModalDialog.vue';
import RichText from '../../components/RichText.vue';
import type { Listed } from '../shared/class-store';
import { t } from './messages';

const POLL_MS = 700;

const { assignment, lessons } = defineProps<{
  assignment: Listed;
  lessons: { id: string; title: string; questions: number }[];
}>();
defineEmits<{ confirm: []; close: [] }>();

const stakes = shallowRef<OutputOf<'board.stakes'>>();
/** Why the marks cannot be counted. */
const trouble = ref(assignment.folder ? undefined : t('No folder of hand-ins has been chosen.'));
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
  const most = t('up to {marks, plural, one {# mark} other {# marks}} from each learner', { marks: questions });
  if (trouble.value || !stakes.value?.settled || stakes.value.handIns === 0) return most;
  const { marks = 0, learners = 0 } = stakes.value.lessons.find(({ lesson }) => lesson === id) ?? {};
  return t('marks so far', { marks, learners, handIns: stakes.value.handIns });
}
</script>

<template>
  <ModalDialog
    :title="t('Leave out {lessons, plural, one {# lesson} other {# lessons}}?', { lessons: lessons.length })"
    @close="$emit('close')"
  >
    <p>{{ t('The board and the CSV count only the lessons of the latest issue. This takes away:') }}</p>
    <ul aria-live="polite">
      <li v-for="lesson in lessons" :key="lesson.id">
        <RichText :parts="t.rich('<strong>{title}:</strong> {loss}', { title: lesson.title, loss: loss(lesson) })" />
      </li>
    </ul>
    <p v-if="counting" class="muted">{{ t('Grading the hand-ins, to count their marks…') }}</p>
    <p v-else-if="trouble" class="muted">{{ t('The marks cannot be counted. {cause}', { cause: trouble }) }}</p>
    <p class="muted">{{ t('No answer is deleted. Put a lesson back in a later issue, and its marks return.') }}</p>
    <template #action>
      <button class="button danger" @click="isRepeat($event) || $emit('confirm')">{{ t('Leave out and save') }}</button>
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

li :deep(strong) {
  font-weight: 600;
}
</style>
