<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import AppIcon from '../components/AppIcon.vue';
import RichText from '../components/RichText.vue';
import { t } from './messages';
import { useOverview } from './overview';
import SkillList from './SkillList.vue';

const { overview, skills, start, goOn } = useOverview(true);

const main = useTemplateRef<HTMLElement>('main');
watch(main, (button) => button?.focus());
</script>

<template>
  <div v-if="overview" class="page stack">
    <h1>{{ t('Practice') }}</h1>
    <p v-if="overview.suspended">
      <RichText :parts="t.rich('An assignment is open. Practice waits until you <link>close it</link>.')"
        ><template #link="{ text }"
          ><RouterLink to="/class">{{ text }}</RouterLink></template
        ></RichText
      >
    </p>
    <p v-else-if="skills.length === 0">{{ t('The courses on this computer have no drills.') }}</p>
    <template v-else>
      <p class="muted">
        {{ t('introduction') }}
      </p>
      <div class="row">
        <button ref="main" class="button primary" @click="goOn()">
          {{ overview.round ? t('Continue the round') : t('Start a round') }}<AppIcon name="right" />
        </button>
        <template v-if="overview.round">
          <button class="button" @click="start()">{{ t('Start a new one') }}</button>
          <span class="muted">{{
            t('You are at question {number} of {count}.', {
              number: overview.round.position + 1,
              count: overview.round.length,
            })
          }}</span>
        </template>
        <span v-else class="muted">{{ t('It takes the skills that are marked “next”.') }}</span>
      </div>
      <div class="courses">
        <SkillList
          v-for="course in overview.courses"
          :key="course.id"
          :course="course"
          :next="overview.round ? [] : overview.next"
          @start="start"
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
.primary {
  padding: 0.5rem 1.1rem;
  font-size: 1.05rem;
}

.courses {
  display: flex;
  flex-wrap: wrap;
  gap: 1.25rem;
  align-items: start;
}

.courses > * {
  flex: 1 1 28rem;
}
</style>
