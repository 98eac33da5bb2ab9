<script setup lang="ts">
import { shallowRef } from 'vue';
import type { OutputOf } from '../../electron/host/api';
import { call } from '../api';
import { useCourses } from '../app/courses-store';
import { useHost } from '../app/host-store';
import { moment } from '../class/shared/words';
import ConfirmButton from '../components/ConfirmButton.vue';
import { t } from './settings-messages';

const host = useHost();
const courses = useCourses();
const drafts = shallowRef<OutputOf<'progress.spareDrafts'>>([]);

host.follow(['progress', 'courses'], async () => (drafts.value = await call('progress.spareDrafts', {})));

function titleOf(step: string): string {
  const lesson = courses.find(step)?.lesson;
  const title = lesson?.steps.find(({ key }) => key === step)?.title;
  return lesson && title ? `${lesson.title}: ${title}` : step;
}
</script>

<template>
  <section v-if="drafts.length > 0" class="card stack" aria-labelledby="spare-drafts">
    <h2 id="spare-drafts">{{ t('Spare drafts') }}</h2>
    <p>{{ t('spareDrafts') }}</p>
    <div v-for="{ step, text, at } in drafts" :key="`${step} ${text}`" class="stack draft">
      <div class="row">
        <span class="spacer">
          <RouterLink :to="`/lesson/${step}`">{{ titleOf(step) }}</RouterLink>
          <span v-if="at" class="muted"> · {{ moment(at) }}</span>
        </span>
        <button class="button small" @click="host.attempt(() => call('progress.swapDraft', { step, text }))">
          {{ t('Swap with the editor’s') }}
        </button>
        <ConfirmButton
          class="small"
          :question="t('Discard this draft?')"
          :consequence="t('The draft in the step’s editor stays.')"
          :action="t('Discard the draft')"
          @confirm="host.attempt(() => call('progress.discardDraft', { step, text }))"
        >
          {{ t('Discard') }}
        </ConfirmButton>
      </div>
      <pre class="script" tabindex="0">{{ text }}</pre>
    </div>
  </section>
</template>

<style scoped>
.draft {
  gap: 0.4rem;
}

pre {
  max-height: 12rem;
  overflow: auto;
}
</style>
