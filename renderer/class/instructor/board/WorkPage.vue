<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { useRoute } from 'vue-router';
import type { OutputOf } from '../../../../electron/host/api';
import { call } from '../../../api';
import { useHost } from '../../../app/host-store';
import AppIcon from '../../../components/AppIcon.vue';
import InstructorOnly from '../../shared/InstructorOnly.vue';
import WorkStep from './WorkStep.vue';
import { t } from './messages';

const { assignment } = defineProps<{ assignment: string }>();
const { query } = useRoute();
const place = { file: String(query.file), step: String(query.step) };
const work = shallowRef<OutputOf<'board.work'>>();
void useHost().attempt(async () => (work.value = await call('board.work', { assignment, ...place })));

/** With no attempt in the address, it is the learner's draft. */
const attempt = computed(() => work.value?.attempts[Number(query.attempt ?? NaN)]);
/** Set where the question has changed since. */
const issue = computed(() => (attempt.value ? attempt.value.earlier?.issue : work.value?.draftIssue));
</script>

<template>
  <InstructorOnly>
    <div class="work">
      <div class="bar row">
        <RouterLink :to="{ path: `/class/board/${assignment}`, query: place }" class="button quiet small">
          <AppIcon name="left" />{{ t('Board') }}
        </RouterLink>
        <h1 v-if="work">{{ t("{name}'s SQL", { name: work.name }) }}</h1>
        <span class="muted">{{
          issue
            ? t("It runs on this learner's data, as in issue {issue}. Nothing that you do here is saved.", { issue })
            : t("It runs on this learner's data. Nothing that you do here is saved.")
        }}</span>
      </div>
      <WorkStep
        v-if="work"
        :step-key="place.step"
        :stage="{ assignment, identity: work.identity, issue }"
        :answer="attempt?.answer"
        :draft="work.draft"
      />
    </div>
  </InstructorOnly>
</template>

<style scoped>
.work {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

.bar {
  gap: 0.8rem;
  min-height: 2.75rem;
  padding-inline: 0.6rem;
  border-bottom: 1px solid var(--border);
}

h1 {
  font-size: 1.05rem;
}
</style>
