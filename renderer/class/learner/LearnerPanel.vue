<script setup lang="ts">
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { call } from '../../api';
import { useCourses } from '../../app/courses-store';
import AppIcon from '../../components/AppIcon.vue';
import ConfirmButton from '../../components/ConfirmButton.vue';
import { useAction } from '../shared/action';
import { receiveAssignment, resumeFromHandIn } from '../shared/class-files';
import type { ClassState } from '../shared/class-store';
import HandInPanel from './HandInPanel.vue';
import ProblemText from '../shared/ProblemText.vue';
import WhoLine from './WhoLine.vue';
import { describeTerms } from '../shared/words';
import { t } from './messages';

const { state } = defineProps<{ state: ClassState }>();
const router = useRouter();
const courses = useCourses();
const action = useAction();

const questions = computed(() => courses.lessons.flatMap(({ steps }) => steps.filter(({ question }) => question)));
const others = computed(() =>
  state.shelf.filter(
    ({ id, teaching, enrolled, removed }) => id !== state.open?.id && !removed && (enrolled || !teaching),
  ),
);

async function open(): Promise<void> {
  const received = await receiveAssignment();
  if (received) await router.push({ path: '/class/open', query: { assignment: received.id, note: received.note } });
}
</script>

<template>
  <section class="card stack" aria-labelledby="learning">
    <h2 id="learning">{{ t('Take part') }}</h2>
    <template v-if="state.open">
      <div>
        <h3 translate="no">{{ state.open.title }}</h3>
        <p class="muted">{{ describeTerms(state.open) }}</p>
      </div>
      <div class="row">
        <RouterLink to="/" class="button primary">{{ t('Go to the lessons') }}<AppIcon name="right" /></RouterLink>
        <span class="muted">
          {{
            t('# of # questions done', {
              done: questions.filter(({ finished }) => finished).length,
              questions: questions.length,
            })
          }}
        </span>
      </div>
      <HandInPanel class="part" />
    </template>
    <template v-else>
      <p class="muted">
        {{ t('Your instructor gives you one file, which ends in .seglab. You need no network and no account.') }}
      </p>
      <div class="row">
        <button class="button primary" @click="action.run(open)">{{ t('Open an assignment') }}</button>
      </div>
    </template>
    <div v-for="other in others" :key="other.id" class="part row">
      <span class="spacer" translate="no">{{ other.title }}</span>
      <RouterLink
        :to="`/class/open?assignment=${other.id}`"
        class="button small"
        :aria-label="t('Open {title}', { title: other.title })"
        >{{ t('Open') }}
      </RouterLink>
      <ConfirmButton
        class="quiet small"
        :aria-label="t('Remove {name}', { name: other.title })"
        :question="t('Take “{title}” off your list?', { title: other.title })"
        :consequence="t('assignment stays')"
        :action="t('Take it off')"
        @confirm="action.run(() => call('class.removeAssignment', { assignment: other.id }))"
        >{{ t('Remove') }}</ConfirmButton
      >
    </div>
    <div class="part"><WhoLine :state="state" /></div>
    <div v-if="state.open" class="part row">
      <button class="button small" :title="t('Your work is kept')" @click="action.run(() => call('class.close', {}))">
        {{ t('Close the assignment') }}
      </button>
      <button class="button small" @click="action.run(open)">{{ t('Open another') }}</button>
      <RouterLink to="/class/handout" class="button small">{{ t('Handout') }}</RouterLink>
      <button class="button small" @click="action.run(resumeFromHandIn)">{{ t('Carry on from a hand-in') }}</button>
    </div>
    <ProblemText :text="action.error" />
  </section>
</template>

<style scoped>
h3 {
  font-size: 1.05rem;
  overflow-wrap: anywhere;
}

.row {
  flex-wrap: wrap;
}

.part {
  padding-top: 0.85rem;
  border-top: 1px solid var(--border);
}
</style>
