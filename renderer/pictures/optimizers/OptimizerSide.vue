<script setup lang="ts">
import { computed } from 'vue';
import type { OnePlan } from '../../../engine/runtime/both-plans';
import { trafficOf, type Traffic } from '../../../engine/trace/figures';
import type { RichPart } from '../../../engine/trace/language/translator';
import type { MotionFacts } from '../../../engine/trace/motion-matching';
import type { OptimizerName } from '../../../engine/trace/optimizers';
import { planNodes } from '../../../engine/trace/tree';
import { unsafeText } from '../../../engine/trace/wording/greenplum-reasons';
import { interruptionText } from '../../../engine/trace/wording/halts';
import { inSeries } from '../../../engine/trace/wording/lists';
import { bytes } from '../../../engine/trace/wording/numbers';
import { OPTIMIZER_NAMES, OPTIMIZER_SETTINGS } from '../../../engine/trace/wording/optimizers';
import { motionText } from '../../../engine/trace/wording/plan-differences';
import { reasonText } from '../../../engine/trace/wording/reasons';
import RichText from '../../components/RichText.vue';
import PlanTree from '../PlanTree.vue';
import { rowCount } from '../words';
import ExplainText from './ExplainText.vue';
import { t } from './messages';
import ShortList from './ShortList.vue';

/** `ownMotions` are those that the other plan lacks. */
const { plan, ownMotions } = defineProps<{
  name: OptimizerName;
  plan: OnePlan;
  ownMotions: MotionFacts[];
  asText: boolean;
}>();

const amount = ({ crossed, bytesCrossed }: Traffic): string => inSeries(rowCount(crossed), bytes(bytesCrossed));
const traffic = computed(() => {
  if (!plan.trace?.executed) return undefined;
  const nodes = planNodes(plan.trace.root);
  return { moved: amount(trafficOf(nodes, 'between workers')), gathered: amount(trafficOf(nodes, 'gathered')) };
});
function onlyHere(motion: MotionFacts): RichPart[] {
  const reason = motion.node.exchange?.reason;
  return t.rich('<strong>Only here: {motion}.</strong> {why}', {
    motion: motionText(motion),
    why: reason ? reasonText('greenplum', reason) : '',
  });
}
const marks = computed(() => Object.fromEntries(ownMotions.map(({ node }) => [node.id, 'only' as const])));
</script>

<template>
  <div class="optimizer-side" role="group" :aria-label="OPTIMIZER_NAMES[name]">
    <div class="heading">
      <p>
        <strong>{{ OPTIMIZER_NAMES[name] }}</strong>
        <small class="muted">
          · {{ inSeries(OPTIMIZER_SETTINGS[name], name === 'gporca' && t('a cluster’s default')) }}</small
        >
      </p>
      <p v-if="traffic" class="traffic">
        <span><RichText :parts="t.rich('Moved between segments: <b>{amount}</b>.', { amount: traffic.moved })" /></span>
        <span class="muted">{{ t('Gathered: {amount}.', { amount: traffic.gathered }) }}</span>
      </p>
    </div>
    <div class="notes">
      <p v-if="plan.error" class="callout bad">
        {{ plan.trace ? t('It could not be run:') : t('No plan:') }}
        <span :translate="plan.interruption ? 'yes' : 'no'">{{
          plan.interruption ? interruptionText(plan.interruption) : plan.error
        }}</span>
      </p>
      <p v-if="plan.trace?.unsafe" class="callout warn">{{ unsafeText(plan.trace.unsafe) }}</p>
      <ShortList v-slot="{ item }" :items="ownMotions">
        <RichText :parts="onlyHere(item)" />
      </ShortList>
    </div>
    <ExplainText v-if="asText && plan.text" :text="plan.text" />
    <div v-else-if="plan.trace"><PlanTree :trace="plan.trace" :marks="marks" /></div>
  </div>
</template>

<style scoped>
.optimizer-side {
  display: grid;
  grid-row: span 3;
  grid-template: subgrid / minmax(0, 1fr);
}

.heading {
  padding: 0.25rem 0.6rem;
  background: var(--bg-raised);
}

small,
.traffic,
.notes {
  font-size: var(--text-small);
}

.traffic {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.4rem;
}

.notes {
  padding: 0.1rem 0.6rem 0.25rem;
  border-bottom: 1px solid var(--border);
  overflow-wrap: anywhere;
}

.callout {
  margin-top: 0.15rem;
  padding-block: 0.2rem;
}
</style>
