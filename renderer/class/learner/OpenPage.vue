<script setup lang="ts">
import { computed, useId, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { call } from '../../api';
import { useCourses } from '../../app/courses-store';
import AppIcon from '../../components/AppIcon.vue';
import { useAction } from '../shared/action';
import { resumeFromHandIn } from '../shared/class-files';
import { useClass } from '../shared/class-store';
import ClassHeading from '../shared/ClassHeading.vue';
import ProblemText from '../shared/ProblemText.vue';
import WhoForm from './WhoForm.vue';
import { describeTerms } from '../shared/words';
import { t } from './messages';

const route = useRoute();
const router = useRouter();
const store = useClass();
const courses = useCourses();
const action = useAction();
const form = useId();
const assignment = computed(() => store.find(route.query.assignment));
const mayTeach = computed(() => {
  const { teaching, hints, solutions, audience } = assignment.value ?? {};
  return !store.state?.locked && !teaching && ((hints && solutions) || audience === 'instructor');
});

async function receive(path: string): Promise<void> {
  const { id, note } = await call('class.receivePath', { path });
  await router.replace({ query: { assignment: id, note } });
}

async function begin(): Promise<void> {
  await Promise.all([store.load(), courses.load()]);
  await router.push('/');
}

async function teach(id: string): Promise<void> {
  await call('class.teach', { assignment: id, teaching: true });
  await router.push('/class');
}

watch(
  () => route.query.path,
  (path) => typeof path === 'string' && action.run(() => receive(path)),
  { immediate: true },
);
</script>

<template>
  <div class="page narrow stack">
    <ClassHeading :title="assignment?.title ?? t('Open an assignment')" />
    <template v-if="assignment">
      <p class="muted">{{ describeTerms(assignment) }}</p>
      <p v-if="route.query.note" class="callout warn">{{ route.query.note }}</p>
      <section class="card stack">
        <h2>{{ t('Who is working?') }}</h2>
        <WhoForm :id="form" :assignment="assignment.id" @done="action.run(begin)" />
        <p class="muted">
          {{ t('While it is open you see only its lessons. Your own progress in the courses is kept.') }}
        </p>
        <div class="row">
          <button class="button primary" :form="form">
            {{ assignment.enrolled ? t('Carry on') : t('Start') }}<AppIcon name="right" />
          </button>
        </div>
      </section>
      <div class="row">
        <span class="muted">{{ t('Begun on another computer?') }}</span>
        <button class="button small" @click="action.run(async () => (await resumeFromHandIn()) && begin())">
          {{ t('Carry on from a hand-in') }}
        </button>
        <span class="spacer" />
        <button v-if="mayTeach" class="button small" @click="action.run(() => teach(assignment!.id))">
          {{ t('I teach this class') }}
        </button>
      </div>
    </template>
    <ProblemText :text="action.error" />
  </div>
</template>
