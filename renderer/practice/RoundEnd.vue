<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import type { RoundView } from '../../electron/host/api/practice';
import { isRepeat } from '../clicks';
import MarkdownText from '../components/MarkdownText.vue';
import { t } from './messages';
import { useOverview } from './overview';
import TaughtIn from './TaughtIn.vue';
import { whenBack } from './words';

const { view } = defineProps<{ view: RoundView }>();
const emit = defineEmits<{ again: [] }>();
const { start } = useOverview(true);

const answered = computed(() => view.marks.filter((mark) => mark !== null));
const groups = computed(() =>
  [
    { title: t('Worth another look'), missed: true, skills: view.skills.filter(({ asked, right }) => right < asked) },
    { title: t('Went well'), missed: false, skills: view.skills.filter(({ asked, right }) => right === asked) },
  ].filter(({ skills }) => skills.length > 0),
);

// Not a button: the Enter that ended the round may be pressed twice.
const heading = useTemplateRef<HTMLElement>('heading');
onMounted(() => heading.value?.focus());

async function again(): Promise<void> {
  await start();
  emit('again');
}
</script>

<template>
  <div class="page narrow stack">
    <h1 ref="heading" tabindex="-1">{{ t('That was the round') }}</h1>
    <p data-testid="score">
      {{
        t('The run agreed with {right} of your {asked} answers.', {
          right: answered.filter(Boolean).length,
          asked: answered.length,
        })
      }}
    </p>
    <div class="row">
      <RouterLink to="/practice" class="button primary">{{ t('Done') }}</RouterLink>
      <button class="button" @click="isRepeat($event) || again()">{{ t('Another round') }}</button>
    </div>
    <section v-for="{ title, missed, skills } in groups" :key="title" class="card stack" :aria-label="title">
      <h2>{{ title }}</h2>
      <div v-for="skill in skills" :key="skill.key">
        <p class="row">
          <strong class="spacer" :lang="skill.language">{{ skill.title }}</strong>
          <span class="muted">
            {{ t('{right} of {asked}', { right: skill.right, asked: skill.asked }) }}
            <template v-if="skill.standing"> · {{ whenBack(skill.standing.days) }}</template>
          </span>
        </p>
        <template v-if="missed">
          <MarkdownText :text="skill.summary" :lang="skill.language" />
          <TaughtIn :skill="skill" />
        </template>
      </div>
    </section>
  </div>
</template>
