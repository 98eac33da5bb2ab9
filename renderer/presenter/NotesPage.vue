<script setup lang="ts">
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import type { ScriptLesson } from '../../lessons/class/script';
import { call } from '../api';
import { useHost } from '../app/host-store';
import InstructorOnly from '../class/shared/InstructorOnly.vue';
import AppIcon from '../components/AppIcon.vue';
import MarkdownText from '../components/MarkdownText.vue';
import OriginalLanguage from '../components/OriginalLanguage.vue';
import { useChannel, type Command, type Showing } from './channel';
import { useKeys } from './keys';
import { t } from './messages';

const CLOCK_MS = 5000;

const host = useHost();
const showing = shallowRef<Showing>();
const lessons = shallowRef<ScriptLesson[]>([]);

const send = useChannel((message) => message.type === 'state' && (showing.value = message.showing));
const obey = (command: Command): void => send({ type: 'command', command });
send({ type: 'hello' });
useKeys(obey);

watch([() => Boolean(showing.value), () => showing.value?.assignment, () => host.news?.revisions.courses], async () => {
  const stage = showing.value && { assignment: showing.value.assignment };
  lessons.value = (stage && (await host.attempt(() => call('class.script', { stage })))) ?? [];
});

const steps = computed(() => lessons.value.flatMap((lesson) => lesson.steps.map((step) => ({ lesson, step }))));
const at = computed(() => steps.value.findIndex(({ step }) => step.key === showing.value?.step));
const current = computed(() => steps.value[at.value]);
const following = computed(() => steps.value[at.value + 1]?.step);

const now = ref(Date.now());
const began = ref(Date.now());
const minutes = computed(() => Math.max(0, Math.floor((now.value - began.value) / 60_000)));
const clock = setInterval(() => (now.value = Date.now()), CLOCK_MS);
onScopeDispose(() => clearInterval(clock));
watch(
  () => current.value?.lesson.id,
  () => (began.value = Date.now()),
);
</script>

<template>
  <InstructorOnly>
    <div class="notes">
      <div v-if="current" :key="current.step.key" class="page stack" tabindex="0">
        <div>
          <p class="row eyebrow">
            <span class="spacer" :lang="current.lesson.language">{{ current.lesson.title }}</span>
            <span :class="{ late: minutes > current.lesson.minutes }">{{
              t('{minutes} of {planned} min', { minutes, planned: current.lesson.minutes })
            }}</span>
          </p>
          <h1 :lang="current.lesson.language">{{ current.step.number }} {{ current.step.title }}</h1>
          <OriginalLanguage :language="current.lesson.language" />
        </div>
        <p v-if="showing?.blank" class="callout warn">
          {{ t('The projector is blank. Any key of the clicker brings it back.') }}
        </p>
        <MarkdownText
          v-if="current.step.notes"
          :lang="current.lesson.language"
          class="callout"
          :text="current.step.notes"
        />
        <section v-if="current.lesson.notes">
          <h2 class="eyebrow">{{ t('The lesson') }}</h2>
          <MarkdownText :lang="current.lesson.language" :text="current.lesson.notes" />
        </section>
        <section v-if="current.step.question">
          <h2 class="eyebrow">{{ t('The question') }}</h2>
          <MarkdownText :lang="current.lesson.language" :text="current.step.question.text" />
        </section>
        <section v-for="(hint, number) in current.step.hints" :key="number">
          <h2 class="eyebrow">{{ t('Hint {number}', { number: number + 1 }) }}</h2>
          <MarkdownText :lang="current.lesson.language" :text="hint" />
        </section>
        <section v-if="current.step.solution">
          <h2 class="eyebrow">{{ t('A solution') }}</h2>
          <pre class="script">{{ current.step.solution }}</pre>
        </section>
      </div>
      <div v-else class="page stack">
        <h1>{{ t("Instructor's notes") }}</h1>
        <p class="muted">
          {{
            showing
              ? t('Keep this window on your own screen. It follows the projector.')
              : t('Nothing is being presented.')
          }}
        </p>
      </div>
      <footer v-if="showing" class="row">
        <button class="button" @click="obey('back')"><AppIcon name="left" />{{ t('Back') }}</button>
        <span class="spacer muted">{{
          following && t('Then: {number} {title}', { number: following.number, title: following.title })
        }}</span>
        <button class="button" :aria-pressed="showing.blank" @click="obey('blank')">{{ t('Blank') }}</button>
        <button class="button primary" @click="obey('forward')">{{ showing.next }}<AppIcon name="right" /></button>
      </footer>
    </div>
  </InstructorOnly>
</template>

<style scoped>
.notes {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
}

.page {
  padding-block: 1.25rem;
  font-size: 1.15rem;
}

.page h2 {
  margin-bottom: 0.2rem;
  font-size: 0.8rem;
}

.late {
  color: var(--bad);
}

footer {
  padding: 0.6rem 1.5rem;
  border-top: 1px solid var(--border);
  background: var(--bg-raised);
}
</style>
