<script setup lang="ts">
import { computed, ref } from 'vue';
import type { BothPlans } from '../../engine/runtime/both-plans';
import { OPTIMIZERS } from '../../engine/trace/optimizers';
import { planDifferences } from '../../engine/trace/plan-differences';
import { fallbackText } from '../../engine/trace/wording/greenplum-reasons';
import { sentences } from '../../engine/trace/wording/lists';
import { declinedText } from '../../engine/trace/wording/optimizers';
import { joinTexts, shareTexts, verdictText } from '../../engine/trace/wording/plan-differences';
import { t } from './optimizers/messages';
import OptimizerSide from './optimizers/OptimizerSide.vue';
import ShortList from './optimizers/ShortList.vue';

/** `replayed` plans were made on the database as the statement found it. */
const { plans, replayed } = defineProps<{ plans: BothPlans; replayed: boolean }>();

const NOT_RUN: Record<NonNullable<BothPlans['notRun']>, () => string> = {
  'plain-explain': () => t('Explained and not run, as you asked.'),
  'could-change': () => t('Explained and not run again, since that could change something.'),
};

const asText = ref(false);
const differences = computed(() => {
  const { gporca, postgres } = plans;
  return gporca.trace && postgres.trace && planDifferences(gporca.trace, postgres.trace);
});
const verdict = computed(() => {
  const { declined, fallback } = plans.gporca.trace ?? {};
  if (fallback && plans.postgres.trace?.fallback)
    return sentences(t('Neither optimizer planned this.'), fallbackText(fallback));
  if (declined) return declinedText(declined);
  if (differences.value) return verdictText(differences.value);
  return (plans.gporca.trace ?? plans.postgres.trace) ? t('Only one of them gave a plan.') : t('Neither gave a plan.');
});
const remarks = computed(() =>
  sentences(
    (plans.gporca.trace?.hinted || plans.postgres.trace?.hinted) && t('Both obey the statement’s hint.'),
    plans.notRun && NOT_RUN[plans.notRun](),
    !replayed && t('Planned on the database as it is now.'),
  ),
);
</script>

<template>
  <div class="optimizers-view" role="region" :aria-label="t('Both optimizers’ plans')" tabindex="0">
    <div class="summary">
      <div class="row">
        <p class="spacer">
          <strong>{{ verdict }}</strong> <small class="muted">{{ remarks }}</small>
        </p>
        <label class="row"><input v-model="asText" type="checkbox" />{{ t('EXPLAIN text') }}</label>
      </div>
      <ShortList
        v-if="differences"
        v-slot="{ item }"
        :items="[...shareTexts(differences), ...joinTexts(differences)]"
        >{{ item }}</ShortList
      >
    </div>
    <div class="sides">
      <OptimizerSide
        v-for="(name, side) in OPTIMIZERS"
        :key="name"
        :name="name"
        :plan="plans[name]"
        :own-motions="differences?.motions[side] ?? []"
        :as-text="asText"
      />
    </div>
  </div>
</template>

<style scoped>
.optimizers-view {
  position: relative;
  height: 100%;
  overflow: auto;
  font-size: 0.93rem;
  line-height: 1.35;
  outline-offset: -2px;
}

.summary {
  padding: 0.4rem 0.6rem;
  border-bottom: 1px solid var(--border);
  overflow-wrap: anywhere;
}

.summary > .row {
  align-items: start;
}

small,
label {
  font-size: var(--text-small);
}

label {
  gap: 0.2rem;
  white-space: nowrap;
}

/* Each side has three rows, so that the two plans begin at one height. */
.sides {
  display: grid;
  grid-template: auto auto auto / repeat(2, minmax(0, 1fr));
}

.sides > * + * {
  border-left: 1px solid var(--border);
}
</style>
