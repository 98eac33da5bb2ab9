<script setup lang="ts">
import { shallowRef } from 'vue';
import type { OutputOf } from '../../../electron/host/api';
import { call } from '../../api';
import { useHost } from '../../app/host-store';
import RichText from '../../components/RichText.vue';
import { useJob } from '../../workbench/job';
import { useClass } from '../shared/class-store';
import ClassHeading from '../shared/ClassHeading.vue';
import FolderButton from '../shared/FolderButton.vue';
import ProblemText from '../shared/ProblemText.vue';
import { t } from './messages';

const host = useHost();
const store = useClass();
const job = useJob();
const course = shallowRef<OutputOf<'authoring.state'>>();

let latest = 0;
async function load(): Promise<void> {
  const request = ++latest;
  const loaded = await call('authoring.state', {});
  if (request === latest) course.value = loaded;
}

host.follow(['class'], load);

const open = (folder: string): Promise<void> => call('authoring.open', { folder });
const create = (folder: string): Promise<void> => call('authoring.create', { folder });
const verify = (): Promise<void> => job.run((id) => call('authoring.verify', { job: id }).then(load));
</script>

<template>
  <div class="page narrow stack">
    <ClassHeading :title="t('Write lessons')" />
    <p class="muted">
      {{ t('introduction') }}
    </p>
    <section v-if="course?.folder" class="card stack" :aria-label="t('Your course')">
      <div>
        <h2 v-if="course.title" translate="no">{{ course.title }}</h2>
        <h2 v-else>{{ t('A course that cannot be read yet') }}</h2>
        <code class="muted">{{ course.folder }}</code>
      </div>
      <p v-if="store.state?.open" class="callout warn">{{ t('Close the open assignment to try these lessons.') }}</p>
      <ol v-if="course.lessons.length > 0">
        <li v-for="lesson in course.lessons" :key="lesson.id">
          <RouterLink :to="`/lesson/${lesson.id}`" translate="no">{{ lesson.title }}</RouterLink>
          <span class="muted"> · {{ t('# steps', { steps: lesson.steps }) }}</span>
        </li>
      </ol>
      <div class="stack" aria-live="polite">
        <p v-for="({ file, line, cause }, at) in course.faults" :key="at" class="callout bad">
          <code>{{ file }}:{{ line }}</code> {{ cause }}
        </p>
        <p v-for="({ file, line, cause }, at) in course.warnings" :key="`warning ${at}`" class="callout warn">
          <strong>{{ t('Warning:') }}</strong> <code>{{ file }}:{{ line }}</code> {{ cause }}
        </p>
        <p v-if="course.passed" class="callout good">
          <RichText :parts="t.rich('passed')" />
        </p>
      </div>
      <ProblemText :text="job.error" />
      <div class="row">
        <button class="button primary" :disabled="job.busy || !course.readable" @click="verify">
          {{ t('Check the lessons') }}
        </button>
        <template v-if="job.busy">
          <progress :aria-label="t('Checking')" />
          <button class="button" @click="job.stop()">{{ t('Stop') }}</button>
        </template>
        <span class="spacer" />
        <button class="button quiet" @click="host.attempt(() => call('authoring.close', {}))">
          {{ t('Close the folder') }}
        </button>
      </div>
    </section>
    <div v-if="course" class="row">
      <FolderButton :title="t('Where to put the new course')" :use="create" :class="{ primary: !course.folder }">
        {{ t('Start a new course') }}
      </FolderButton>
      <FolderButton :title="t('The folder that holds course.yaml')" :start="course.folder" :use="open">
        {{ t("Open a course's folder") }}
      </FolderButton>
    </div>
  </div>
</template>

<style scoped>
ol {
  margin: 0;
  padding-left: 1.3rem;
}

li {
  padding-block: 0.15rem;
}

code {
  overflow-wrap: anywhere;
}

.stack:empty {
  position: absolute;
}
</style>
