<script setup lang="ts">
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { OutputOf } from '../../../electron/host/api';
import type { Selection } from '../../../lessons/class/selections';
import { call } from '../../api';
import { useHost } from '../../app/host-store';
import { spoken } from '../../app/language';
import RichText from '../../components/RichText.vue';
import { useJob } from '../../workbench/job';
import { save } from '../shared/class-files';
import { useClass } from '../shared/class-store';
import ClassHeading from '../shared/ClassHeading.vue';
import LeaveOutDialog from './LeaveOutDialog.vue';
import LessonPicker from './LessonPicker.vue';
import ProblemText from '../shared/ProblemText.vue';
import { duration } from '../shared/words';
import { t } from './messages';

const { reissue } = defineProps<{ reissue?: string }>();
const { query } = useRoute();
const router = useRouter();
const job = useJob();
const store = useClass();
const previous = store.find(reissue);

const catalog = shallowRef<OutputOf<'class.catalog'>>();
useHost().follow(['courses'], async () => (catalog.value = await call('class.catalog', { assignment: reissue })));

// The form is in the address on the way back from the handout.
const left = store.carriedForm ?? (typeof query.lessons === 'string' ? query : undefined);
store.carriedForm = undefined;
const picked = ref(left ? String(left.lessons).split(',') : (previous?.lessons ?? []));
const terms = reactive({
  title: String(left?.title ?? previous?.title ?? ''),
  hints: left ? left.hints === 'true' : (previous?.hints ?? true),
  solutions: left ? left.solutions === 'true' : (previous?.solutions ?? true),
  ownData: previous?.ownData ?? left?.ownData === 'true',
});

const offered = computed(() => catalog.value?.courses.flatMap((course) => course.lessons) ?? []);
const lessons = computed(() => offered.value.filter(({ id }) => picked.value.includes(id)));
/** Another window may have reissued since this form was filled in. */
const latest = computed(() => store.find(reissue));
const leftOut = computed(() =>
  offered.value.filter(({ id }) => latest.value?.lessons.includes(id) && !picked.value.includes(id)),
);
const confirming = ref(false);
const ids = computed(() => lessons.value.map(({ id }) => id));
const hasNewRound = computed(() => lessons.value.some(({ unwritten }) => unwritten));
const total = (figure: 'minutes' | 'questions'): number => lessons.value.reduce((sum, one) => sum + one[figure], 0);

const asQuery = (lessons: string[]): Record<string, string> =>
  Object.fromEntries(Object.entries({ ...terms, lessons }).map(([key, value]) => [key, String(value)]));
watch(spoken, () => (store.carriedForm = asQuery(picked.value)), { flush: 'sync' });

function select(selection: Selection): void {
  const untouched = terms.title === '' || catalog.value?.selections.some(({ title }) => title === terms.title);
  if (untouched) terms.title = selection.title;
  picked.value = [...selection.lessons];
}

function submit(): void {
  if (job.busy) return;
  job.error = undefined;
  if (ids.value.length === 0) job.error = t('Pick at least one lesson.');
  else if (terms.title.trim() === '') job.error = t('Give the assignment a title.');
  else if (leftOut.value.length > 0) confirming.value = true;
  else void issue();
}

async function issue(): Promise<void> {
  confirming.value = false;
  await job.run(async (id) => {
    const file = await call('class.issue', { terms, lessons: ids.value, reissue, job: id });
    // The page may have been left during the check.
    if (!job.busy) return;
    save(file);
    await router.push({ path: '/class', query: { saved: file.name } });
  });
}

async function printHandout(): Promise<void> {
  const form = asQuery(ids.value);
  await router.replace({ query: form });
  await router.push({ path: '/class/handout', query: { lessons: form.lessons, title: terms.title } });
}
</script>

<template>
  <form class="page stack" @submit.prevent="submit">
    <ClassHeading :title="previous ? t('Reissue “{title}”', { title: previous.title }) : t('Prepare an assignment')" />
    <div class="columns">
      <section class="stack" :aria-label="t('Lessons')">
        <ProblemText :text="job.error" />
        <div
          v-if="catalog?.selections.length"
          class="row selections"
          role="group"
          :aria-label="t('Ready-made selections')"
        >
          <button
            v-for="selection in catalog.selections"
            :key="selection.title"
            type="button"
            class="button small"
            :aria-pressed="selection.lessons.toSorted().join() === ids.toSorted().join()"
            @click="select(selection)"
          >
            {{ selection.title }}
          </button>
        </div>
        <div class="courses">
          <LessonPicker v-for="course in catalog?.courses" :key="course.id" v-model="picked" :course="course" />
        </div>
        <p class="muted">
          <RichText
            :parts="t.rich('To add lessons of your own, open their folder under <write>Write lessons</write>.')"
          >
            <template #write="{ text }"
              ><RouterLink to="/class/write">{{ text }}</RouterLink></template
            >
          </RichText>
        </p>
      </section>
      <section class="card stack terms" :aria-label="t('Terms')">
        <label class="stack title"
          ><strong>{{ t('Title') }}</strong
          ><input v-model="terms.title" maxlength="120"
        /></label>
        <div role="group" :aria-label="t('Help')">
          <strong>{{ t('Learners may see') }}</strong>
          <label class="row"><input v-model="terms.hints" type="checkbox" />{{ t('Hints') }}</label>
          <label class="row"
            ><input v-model="terms.solutions" type="checkbox" />{{ t('Solutions, which earn no mark') }}</label
          >
          <small v-if="!terms.hints || !terms.solutions" class="muted">
            {{ t('no security') }}
          </small>
        </div>
        <div role="radiogroup" :aria-label="t('Data')">
          <strong>{{ t('Data') }}</strong>
          <label class="row">
            <input v-model="terms.ownData" type="radio" name="data" :value="false" :disabled="Boolean(previous)" />
            <span
              >{{ t('The same for all')
              }}<small class="muted">{{ t('Every screen matches the projector.') }}</small></span
            >
          </label>
          <label class="row">
            <input v-model="terms.ownData" type="radio" name="data" :value="true" :disabled="Boolean(previous)" />
            <span
              >{{ t('Varied for each learner') }}<small class="muted">{{ t('For assessment.') }}</small></span
            >
          </label>
        </div>
        <p v-if="previous" class="callout">
          {{
            t('This becomes issue {issue}. Earlier hand-ins stay valid, so the choice of data is fixed.', {
              issue: (latest ?? previous).issue + 1,
            })
          }}
        </p>
        <div v-if="job.status" class="sum row" role="status">
          <span class="spacer">{{ hasNewRound ? t('Running the drills…') : t('Checking your lessons…') }}</span>
          <button type="button" class="button small" @click="job.stop()">{{ t('Stop') }}</button>
        </div>
        <p v-else class="sum" role="status">
          {{ t('# lessons', { lessons: lessons.length }) }} ·
          {{ t('# questions', { questions: total('questions') }) }} ·
          {{ duration(total('minutes')) }}
        </p>
        <button class="button primary" :aria-disabled="job.busy">{{ t('Save the assignment file') }}</button>
        <button
          v-if="!previous"
          type="button"
          class="button"
          :disabled="ids.length === 0 || hasNewRound"
          @click="printHandout"
        >
          {{ t('Print a handout') }}
        </button>
        <small v-if="!previous && hasNewRound" class="muted">{{
          t('A round is drawn when you save, and can be printed then.')
        }}</small>
      </section>
    </div>
  </form>
  <LeaveOutDialog
    v-if="confirming && latest"
    :assignment="latest"
    :lessons="leftOut"
    @confirm="issue"
    @close="confirming = false"
  />
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 22rem;
  gap: 1.75rem;
  align-items: start;
}

.selections {
  flex-wrap: wrap;
}

[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.courses {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 1rem 1.5rem;
}

.terms {
  position: sticky;
  top: 0;
  gap: 0.7rem;
}

.terms label.row {
  align-items: baseline;
  padding-block: 0.15rem;
}

.title {
  gap: 0.2rem;
}

strong {
  font-weight: 600;
}

small {
  display: block;
  font-size: 0.9rem;
}

[role='alert'] {
  position: sticky;
  top: 0;
  white-space: pre-line;
  overflow-wrap: anywhere;
}

.sum {
  padding-top: 0.7rem;
  border-top: 1px solid var(--border);
}
</style>
