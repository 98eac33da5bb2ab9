<script setup lang="ts">
import { call } from '../../api';
import { useHost } from '../../app/host-store';
import AppIcon from '../../components/AppIcon.vue';
import ConfirmButton from '../../components/ConfirmButton.vue';
import { save } from '../shared/class-files';
import type { Listed } from '../shared/class-store';
import { describeTerms } from '../shared/words';
import { t } from './messages';

const { assignment } = defineProps<{ assignment: Listed }>();
const host = useHost();

const saveFor = (audience: 'learners' | 'instructor'): Promise<void> =>
  host.attempt(async () => save(await call('class.assignmentFile', { assignment: assignment.id, audience })));
const remove = (): Promise<void> => call('class.teach', { assignment: assignment.id, teaching: false });
</script>

<template>
  <article class="card stack" :aria-label="assignment.title">
    <div>
      <h3 translate="no">{{ assignment.title }}</h3>
      <p class="muted">{{ describeTerms(assignment) }}</p>
    </div>
    <div class="row">
      <RouterLink :to="`/present?assignment=${assignment.id}`" class="button"
        ><AppIcon name="play" />{{ t('Present') }}</RouterLink
      >
      <RouterLink :to="`/class/board/${assignment.id}`" class="button">{{ t('Follow and grade') }}</RouterLink>
      <RouterLink :to="`/class/handout?assignment=${assignment.id}`" class="button">{{
        t('Print a handout')
      }}</RouterLink>
    </div>
    <div class="row more">
      <button class="button quiet small" @click="saveFor('learners')">{{ t('Save the file again') }}</button>
      <button
        v-if="!assignment.hints || !assignment.solutions"
        class="button quiet small"
        :title="t('With the notes and all hints, to teach from another computer. Keep it from your learners.')"
        @click="saveFor('instructor')"
      >
        {{ t("Save the instructor's copy") }}
      </button>
      <RouterLink :to="`/class/prepare/${assignment.id}`" class="button quiet small">{{
        t('Change and reissue')
      }}</RouterLink>
      <RouterLink :to="`/class/open?assignment=${assignment.id}`" class="button quiet small">{{
        t('Try as a learner')
      }}</RouterLink>
      <ConfirmButton
        class="quiet small"
        :question="t('Take this assignment off your list?')"
        :consequence="t('No file or hand-in is deleted. To list it again, choose “Teach from a file”.')"
        :action="t('Take it off')"
        @confirm="host.attempt(remove)"
        >{{ t('Remove') }}</ConfirmButton
      >
    </div>
  </article>
</template>

<style scoped>
.card {
  gap: 0.6rem;
  padding-bottom: 0.6rem;
  background: var(--bg);
}

h3 {
  font-size: 1.05rem;
  overflow-wrap: anywhere;
}

.row {
  flex-wrap: wrap;
}

.more {
  gap: 0;
  margin-left: -0.55rem;
}

.more :deep(> .button) {
  color: var(--text-muted);
}
</style>
