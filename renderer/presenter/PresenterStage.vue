<script setup lang="ts">
import { computed, onScopeDispose, ref, shallowRef, useTemplateRef, watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { ScriptLesson } from '../../lessons/class/script';
import { call } from '../api';
import { useHost } from '../app/host-store';
import AppIcon from '../components/AppIcon.vue';
import { useChannel, type Command } from './channel';
import { useKeys } from './keys';
import LessonMenu from './LessonMenu.vue';
import PresenterStep from './PresenterStep.vue';
import { t } from './messages';

/** The root's font size, in hundredths of the window's width: a projector shows the same at any resolution. */
const TYPE = { usual: 1.4, least: 1, most: 2.2, step: 0.1 };

const { assignment } = defineProps<{ assignment?: string }>();
const route = useRoute();
const router = useRouter();
const host = useHost();
const slide = useTemplateRef<InstanceType<typeof PresenterStep>>('slide');
const lessons = shallowRef<ScriptLesson[]>();
const blank = ref(false);
const type = ref(TYPE.usual);

host.follow(['courses'], async () => (lessons.value = await call('class.script', { stage: { assignment } })));
const steps = computed(() => lessons.value?.flatMap((lesson) => lesson.steps.map((step) => ({ lesson, step }))) ?? []);
const at = computed(() => steps.value.findIndex(({ step }) => step.key === route.query.step));
const current = computed(() => steps.value[at.value]);
const next = computed(() => {
  const following = steps.value[at.value + 1];
  if (!current.value) return t('Start');
  if (slide.value?.next) return slide.value.next;
  if (!following) return t('Finish');
  return following.lesson === current.value.lesson ? t('Next') : t('Next lesson');
});

/** Before the first step and after the last stands the list of lessons. */
const go = (step?: string): void => void router.replace({ query: { assignment, step } });

function obey(command: Command): void {
  if (command === 'blank' || blank.value) blank.value = !blank.value;
  else if (command === 'hint') slide.value?.hint();
  else if (command === 'back') go(steps.value[at.value - 1]?.step.key);
  else if (command === 'skip' || !slide.value?.advance()) go(steps.value[at.value + 1]?.step.key);
}

const send = useChannel(
  (message) => (message.type === 'command' ? obey(message.command) : message.type === 'hello' && announce()),
  { type: 'state' },
);
function announce(): void {
  send({ type: 'state', showing: { assignment, step: current.value?.step.key, next: next.value, blank: blank.value } });
}
watchEffect(announce);

const openNotes = (): void => void window.open(new URL('#/notes', location.href), 'notes', 'width=760,height=640');
const resize = (by: number): void => void (type.value = Math.min(TYPE.most, Math.max(TYPE.least, type.value + by)));
function toggleFullScreen(): void {
  void host.attempt(() => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()));
}
useKeys(obey, {
  n: openNotes,
  f: toggleFullScreen,
  F5: toggleFullScreen,
  '+': () => resize(TYPE.step),
  '=': () => resize(TYPE.step),
  '-': () => resize(-TYPE.step),
});

const root = document.documentElement;
watchEffect(() => (root.style.fontSize = `max(14px, min(${type.value}vw, ${(type.value * 16) / 9}vh))`));
onScopeDispose(() => {
  root.style.fontSize = '';
  if (document.fullscreenElement) void document.exitFullscreen();
});
</script>

<template>
  <div v-if="lessons" class="presenter" :inert="blank">
    <PresenterStep
      v-if="current"
      ref="slide"
      :key="`${current.step.key} ${host.news?.revisions.courses}`"
      :script="current.step"
      :language="current.lesson.language"
      :stage="{ assignment }"
    />
    <LessonMenu v-else :lessons="lessons" :assignment="assignment" @go="go" />
    <footer class="row">
      <RouterLink to="/class" class="button quiet">{{ t('Leave') }}</RouterLink>
      <button v-if="current" class="button quiet" @click="go()">{{ t('Lessons') }}</button>
      <button class="button quiet" :title="'N'" @click="openNotes">{{ t('Open the notes') }}</button>
      <button class="button quiet" :title="'F'" @click="toggleFullScreen">{{ t('Full screen') }}</button>
      <span class="spacer place muted">
        <template v-if="current">
          <span :lang="current.lesson.language">{{ current.lesson.title }}</span> ·
          {{
            t('step {at} of {steps}', {
              at: current.lesson.steps.indexOf(current.step) + 1,
              steps: current.lesson.steps.length,
            })
          }}
        </template>
      </span>
      <button v-if="current" class="button quiet" @click="obey('back')"><AppIcon name="left" />{{ t('Back') }}</button>
      <button v-if="slide?.next" class="button quiet" :title="'S'" @click="obey('skip')">{{ t('Skip') }}</button>
      <button class="button primary" @click="obey('forward')">{{ next }}<AppIcon name="right" /></button>
    </footer>
  </div>
  <RouterLink v-else-if="host.problem" to="/class" class="button">{{ t('Back to the class') }}</RouterLink>
  <button v-if="blank" class="blank" :aria-label="t('The screen is blank. Show it again.')" @click="obey('blank')" />
</template>

<style scoped>
.presenter {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
}

footer {
  gap: 0.15rem;
  padding: 0.3rem 0.6rem;
  border-top: 1px solid var(--border);
  background: var(--bg-raised);
  font-size: 0.8rem;
}

footer .button {
  padding: 0.2rem 0.6rem;
}

.place {
  overflow: hidden;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.blank {
  position: fixed;
  z-index: 100;
  inset: 0;
  width: 100%;
  border: none;
  background: black;
}
</style>
