<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { call } from '../../api';
import ConfirmButton from '../../components/ConfirmButton.vue';
import { useAction } from '../shared/action';
import { useClass } from '../shared/class-store';
import ProblemText from '../shared/ProblemText.vue';
import { t } from './messages';

/** The button that submits the form stands outside it. */
const { assignment } = defineProps<{ assignment?: string; removable?: boolean }>();
const emit = defineEmits<{ done: [] }>();
const store = useClass();
const action = useAction();

const learners = computed(() => store.state?.learners ?? []);
/** Empty for someone new. */
const chosen = ref(store.state?.learner.name ? store.state.learner.id : '');
const name = ref('');
const field = useTemplateRef<HTMLElement>('field');
const form = useTemplateRef<HTMLElement>('form');
onMounted(() => field.value?.focus());

async function enter(): Promise<void> {
  const who = chosen.value ? { id: chosen.value } : { name: name.value };
  if (await action.run(() => call('class.enter', { who, assignment }))) emit('done');
}

async function remove(id: string): Promise<void> {
  if (!(await action.run(() => call('class.removeLearner', { id })))) return;
  await store.load();
  if (chosen.value === id) chosen.value = '';
  form.value?.querySelector<HTMLElement>('input:checked, input:not([type=radio])')?.focus();
}
</script>

<template>
  <form ref="form" class="stack" @submit.prevent="enter">
    <div v-if="learners.length > 0" class="stack learners" role="radiogroup" :aria-label="t('Who is working?')">
      <div v-for="learner in [...learners, { id: '', name: t('Someone else') }]" :key="learner.id" class="row">
        <label class="row spacer" :translate="learner.id ? 'no' : undefined">
          <input v-model="chosen" type="radio" name="learner" :value="learner.id" />{{ learner.name }}
        </label>
        <ConfirmButton
          v-if="removable && learner.id"
          type="button"
          class="quiet small"
          :aria-label="t('Remove {name}', { name: learner.name })"
          :question="t('take a name off', { name: learner.name })"
          :consequence="t('work stays')"
          :action="t('Take the name off')"
          @confirm="remove(learner.id)"
          >{{ t('Remove') }}</ConfirmButton
        >
      </div>
    </div>
    <label v-if="!chosen" class="stack field">
      {{ t('Your name, as the instructor knows it') }}
      <input ref="field" v-model="name" required maxlength="80" autocomplete="off" />
    </label>
    <ProblemText :text="action.error" />
  </form>
</template>

<style scoped>
.learners,
.field {
  gap: 0.3rem;
}

.field {
  max-width: 24rem;
}
</style>
