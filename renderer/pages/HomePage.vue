<script setup lang="ts">
import { computed } from 'vue';
import { isComplete, resumeRoute, useCourses } from '../app/courses-store';
import AssignmentHero from '../class/learner/AssignmentHero.vue';
import { useClass } from '../class/shared/class-store';
import AppIcon from '../components/AppIcon.vue';
import RichText from '../components/RichText.vue';
import PracticeSummary from '../practice/PracticeSummary.vue';
import CourseCard from './CourseCard.vue';
import { t } from './messages';

const store = useCourses();
const classroom = useClass();

/** The step that was open last. Once its lesson is finished, the next lesson that is not; after the last, any that is left. */
const next = computed(() => {
  const last = store.outline?.last;
  const current = last ? store.find(last)?.lesson : undefined;
  const later = current ? store.lessons.slice(store.lessons.indexOf(current)) : [];
  const lesson = [...later, ...store.lessons].find((one) => !isComplete(one)) ?? current;
  if (!lesson) return undefined;
  const to = lesson === current ? `/lesson/${last}` : resumeRoute(lesson);
  return { id: lesson.id, to, label: current ? t('Continue: {lesson}', { lesson: lesson.title }) : t('Start here') };
});
</script>

<template>
  <div v-if="store.outline" class="page">
    <div v-if="classroom.state?.open" class="hero">
      <AssignmentHero :assignment="classroom.state.open" :name="classroom.state.learner.name">
        <div class="row">
          <RouterLink v-if="next" :to="next.to" class="button primary large">
            {{ next.label }}<AppIcon name="right" />
          </RouterLink>
          <RouterLink to="/class" class="button quiet">{{ t('Switch learner or close') }}</RouterLink>
        </div>
      </AssignmentHero>
    </div>
    <div v-else class="hero">
      <div class="stack">
        <h1>{{ t('Predict what the database will do. Then watch it.') }}</h1>
        <p class="lead">
          {{ t('lead') }}
        </p>
        <div class="row">
          <RouterLink v-if="next" :to="next.to" class="button primary large">
            {{ next.label }}<AppIcon name="right" />
          </RouterLink>
        </div>
      </div>
      <dl>
        <dt>{{ t('What you should know') }}</dt>
        <dd>{{ t('SELECT, JOIN and GROUP BY. Nothing about clusters, plans or storage.') }}</dd>
        <dt>{{ t('One word, two meanings') }}</dt>
        <dd><RichText :parts="t.rich('segment')" /></dd>
        <dt>{{ t('A model, not the products') }}</dt>
        <dd>
          <RichText :parts="t.rich('models')"
            ><template #link="{ text }"
              ><RouterLink to="/about">{{ text }}</RouterLink></template
            ></RichText
          >
        </dd>
      </dl>
    </div>
    <PracticeSummary v-if="!classroom.state?.open" class="practice" />
    <div class="courses">
      <CourseCard v-for="course in store.courses" :key="course.id" :course="course" :next="next?.id" />
    </div>
  </div>
</template>

<style scoped>
.hero,
.courses {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
  gap: 1.25rem;
  align-items: start;
}

.courses {
  grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
}

.hero,
.practice {
  margin-bottom: 1.25rem;
}

h1 {
  font-size: 1.5rem;
  letter-spacing: -0.01em;
}

.lead {
  max-width: 36rem;
  color: var(--text-muted);
  font-size: 1.05rem;
}

.large {
  padding: 0.5rem 1.1rem;
  font-size: 1.05rem;
}

dl {
  margin: 0;
  padding-left: 1rem;
}

dt {
  font-weight: 600;
}

dd {
  margin: 0 0 0.45rem;
  color: var(--text-muted);
}
</style>
