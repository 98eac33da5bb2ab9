<script setup lang="ts">
import { computed, ref, toRef } from 'vue';
import type { StepView } from '../../electron/host/step-view';
import AppIcon from '../components/AppIcon.vue';
import ModalDialog from '../components/ModalDialog.vue';
import PlanTree from '../pictures/PlanTree.vue';
import ModelBadge from '../workbench/ModelBadge.vue';
import OptimizerSwitch from '../workbench/OptimizerSwitch.vue';
import SqlWorkbench from '../workbench/SqlWorkbench.vue';
import CaseWork from './CaseWork.vue';
import { t } from './messages';
import type { StepState } from './step';

const props = defineProps<{ step: StepState; view: StepView }>();
const state = toRef(props, 'step');
const showingSetup = ref(false);

const transaction = computed(() => {
  const { results, outcome } = state.value;
  return results.run === outcome?.run ? undefined : results.run?.transaction;
});
const marks = computed(() => {
  const { outcome, guess } = state.value;
  if (outcome?.observed?.type !== 'node') return {};
  const wrong = guess.node === undefined ? {} : { [guess.node]: 'wrong' as const };
  return { ...wrong, [outcome.observed.node]: 'right' as const };
});

function pick(node: number): void {
  if (state.value.pending) state.value.guess.node = node;
}
</script>

<template>
  <SqlWorkbench
    v-model="state.text"
    :class="{ task: step.isTask && !view.question?.isCase }"
    :engine="view.model.engine"
    :results="step.results"
    :job="step.job"
    :offered="view.show"
    :background="step.preparation.status"
    :transaction="transaction"
    :compare="view.optimizer && step.compare"
    secondary
    @run="step.run($event)"
  >
    <template #tools>
      <button class="button quiet small" :title="t('resets')" @click="step.reset()">
        <AppIcon name="reset" />{{ t('Reset step') }}
      </button>
      <button v-if="view.setup.length > 0" class="button quiet small" @click="showingSetup = true">
        {{ t('Setup') }}
      </button>
      <OptimizerSwitch
        v-if="state.optimizer"
        v-model="state.optimizer"
        :busy="step.job.busy"
        :failed="transaction === 'failed'"
        :locked="step.awaitsPrediction ? t('Make your prediction first') : undefined"
      />
      <ModalDialog v-if="showingSetup" :title="t('What ran before this step')" @close="showingSetup = false">
        <p>{{ t('Each step starts from an empty database and this script, whatever you ran in other steps.') }}</p>
        <p v-if="view.hasSecretCause">{{ t('One more script ran after it, and that is the secret.') }}</p>
        <pre class="script" tabindex="0">{{ view.setup.join('\n').trim() }}</pre>
      </ModalDialog>
    </template>
    <template #note>
      <p v-if="step.isSwitched && step.optimizer" class="callout carried">
        {{ t('switched', { optimizer: step.optimizer, part: step.isTask ? 'check' : 'text' }) }}
      </p>
      <p v-if="step.carriedOver" class="callout carried row">
        <span class="spacer">{{ t('This ran on what earlier runs left in the database.') }}</span>
        <button class="button small" :disabled="step.job.busy" @click="step.run(step.carriedOver, true)">
          {{ t('Run it afresh') }}
        </button>
      </p>
    </template>
    <template #model><ModelBadge :model="step.model ?? view.model" /></template>
    <template v-if="step.prompt?.type === 'node'" #question>
      <PlanTree
        :trace="step.prompt.trace"
        :pickable="step.pending"
        :selected="step.pending ? step.guess.node : undefined"
        :marks="marks"
        @select="pick"
      />
    </template>
    <template v-if="view.question?.isCase && !step.preparation.error" #work>
      <CaseWork v-if="step.score" :score="step.score" />
      <p v-else class="measuring muted">{{ t('Measuring the workload…') }}</p>
    </template>
    <template #waiting>
      <span v-if="step.preparation.error" class="callout bad" role="alert">{{ step.preparation.error }}</span>
      <template v-else-if="step.isTask">{{
        t('Run tries your SQL as often as you like. Only “Check my answer” counts.')
      }}</template>
      <template v-else-if="view.question">{{
        t('Make your prediction, then run the experiment. What happens will show here.')
      }}</template>
      <template v-else>{{ t('Run the experiment. What happens will show here.') }}</template>
    </template>
  </SqlWorkbench>
</template>

<style scoped>
.task {
  --editor-height: 11rem;
}

.measuring {
  padding: 1rem;
}

.carried {
  padding-block: 0.2rem;
  border-radius: 0;
  font-size: 0.9rem;
}
</style>
