<script setup lang="ts">
import { shallowRef } from 'vue';
import type { OutputOf } from '../../../electron/host/api';
import { call } from '../../api';
import { useHost } from '../../app/host-store';
import { counted } from '../../../engine/trace/wording/numbers';
import { useJob } from '../../workbench/job';
import { useClass } from '../shared/class-store';
import ClassHeading from '../shared/ClassHeading.vue';
import FolderButton from '../shared/FolderButton.vue';
import ProblemText from '../shared/ProblemText.vue';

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
    <ClassHeading title="Write lessons" />
    <p class="muted">
      A course is a folder: Markdown for the prose, YAML for the SQL and the questions. Edit the files in any text
      editor, and the lab reloads them whenever you save. An assignment carries the lessons that you pick from it.
    </p>
    <section v-if="course?.folder" class="card stack" aria-label="Your course">
      <div>
        <h2>{{ course.title ?? 'A course that cannot be read yet' }}</h2>
        <code class="muted">{{ course.folder }}</code>
      </div>
      <p v-if="store.state?.open" class="callout warn">Close the open assignment to try these lessons.</p>
      <ol v-if="course.lessons.length > 0">
        <li v-for="lesson in course.lessons" :key="lesson.id">
          <RouterLink :to="`/lesson/${lesson.id}`">{{ lesson.title }}</RouterLink>
          <span class="muted"> · {{ counted(lesson.steps, 'step') }}</span>
        </li>
      </ol>
      <div class="stack" aria-live="polite">
        <p v-for="({ file, line, cause }, at) in course.faults" :key="at" class="callout bad">
          <code>{{ file }}:{{ line }}</code> {{ cause }}
        </p>
        <p v-for="({ file, line, cause }, at) in course.warnings" :key="`warning ${at}`" class="callout warn">
          <strong>Warning:</strong> <code>{{ file }}:{{ line }}</code> {{ cause }}
        </p>
        <p v-if="course.passed" class="callout good">
          <strong>No faults.</strong> On three data sets, the solutions pass, the starters and wrong answers fail, and
          the claims hold.
        </p>
      </div>
      <ProblemText :text="job.error" />
      <div class="row">
        <button class="button primary" :disabled="job.busy || !course.readable" @click="verify">
          Check the lessons
        </button>
        <template v-if="job.busy">
          <progress aria-label="Checking" />
          <button class="button" @click="job.stop()">Stop</button>
        </template>
        <span class="spacer" />
        <button class="button quiet" @click="host.attempt(() => call('authoring.close', {}))">Close the folder</button>
      </div>
    </section>
    <div v-if="course" class="row">
      <FolderButton title="Where to put the new course" :use="create" :class="{ primary: !course.folder }">
        Start a new course
      </FolderButton>
      <FolderButton title="The folder that holds course.yaml" :start="course.folder" :use="open">
        Open a course's folder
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
