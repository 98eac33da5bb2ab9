<script setup lang="ts">
import { computed } from 'vue';
import RichText from '../components/RichText.vue';
import { t } from './messages';
import { useOverview } from './overview';
import { isDue } from './words';

const WEAK_SHOWN = 3;

const { overview, skills, goOn } = useOverview();

const waits = computed(() => skills.value.flatMap(({ standing }) => standing?.days ?? []));
const due = computed(() => skills.value.filter(isDue));
const weak = computed(() => skills.value.filter(({ standing }) => standing?.missed));
</script>

<template>
  <section v-if="waits.length > 0" class="card practice" :aria-label="t('Practice')">
    <div class="row">
      <h2>
        <RouterLink to="/practice">{{ t('Practice') }}</RouterLink>
      </h2>
      <p class="spacer muted">
        <template v-if="due.length === 1">{{ t('Due: {skill}.', { skill: due[0]?.title ?? '' }) }}</template>
        <template v-else-if="due.length > 1">{{
          t('{skills, number} skills are due.', { skills: due.length })
        }}</template>
        <template v-else>{{ t('nothingDue', { days: Math.min(...waits) }) }}</template>
      </p>
      <button class="button" @click="goOn()">
        {{ overview?.round ? t('Continue the round') : t('Start a round') }}
      </button>
    </div>
    <p v-if="weak.length > 0" class="weak">
      <span class="muted">{{ t('Missed last time:') }}</span>
      <RouterLink
        v-for="{ key, language, title, taughtIn } in weak.slice(0, WEAK_SHOWN)"
        :key="key"
        :lang="language"
        :to="`/lesson/${taughtIn.key}`"
        :title="t('Taught in “{lesson}”', { lesson: taughtIn.lesson })"
      >
        {{ title }}
      </RouterLink>
      <RouterLink v-if="weak.length > WEAK_SHOWN" to="/practice">{{
        t('and {count} more', { count: weak.length - WEAK_SHOWN })
      }}</RouterLink>
    </p>
  </section>
  <p v-else-if="skills.length > 0" class="muted">
    <RichText :parts="t.rich('invitation')"
      ><template #link="{ text }"
        ><RouterLink to="/practice">{{ text }}</RouterLink></template
      ></RichText
    >
  </p>
</template>

<style scoped>
.practice {
  padding-block: 0.6rem;
}

.row {
  gap: 1rem;
}

h2 a {
  color: inherit;
  text-decoration: none;
}

.weak {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem 1rem;
  margin-top: 0.25rem;
}
</style>
