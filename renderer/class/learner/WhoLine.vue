<script setup lang="ts">
import { ref, useId } from 'vue';
import { call } from '../../api';
import ModalDialog from '../../components/ModalDialog.vue';
import RichText from '../../components/RichText.vue';
import { useAction } from '../shared/action';
import type { ClassState } from '../shared/class-store';
import ProblemText from '../shared/ProblemText.vue';
import WhoForm from './WhoForm.vue';
import { t } from './messages';

const { state } = defineProps<{ state: ClassState }>();
const form = useId();
const action = useAction();
const dialog = ref<'rename' | 'switch'>();
const typed = ref('');

function askName(): void {
  typed.value = state.learner.name;
  action.error = undefined;
  dialog.value = 'rename';
}

async function rename(): Promise<void> {
  if (await action.run(() => call('class.rename', { name: typed.value }))) dialog.value = undefined;
}
</script>

<template>
  <div class="who row">
    <template v-if="state.learner.name">
      <p class="spacer">
        <RichText :parts="t.rich('Working as <who>{name}</who>', { name: state.learner.label })">
          <template #who="{ text }"
            ><strong translate="no">{{ text }}</strong></template
          >
        </RichText>
      </p>
      <button class="button small" @click="askName">{{ t('Correct the name') }}</button>
      <button class="button small" @click="dialog = 'switch'">{{ t('Switch learner') }}</button>
    </template>
    <template v-else>
      <p class="spacer muted">{{ t('Sharing this computer? Each name keeps its own work.') }}</p>
      <button class="button small" @click="dialog = 'switch'">{{ t('Give your name') }}</button>
    </template>
  </div>
  <ModalDialog v-if="dialog === 'rename'" :title="t('Your name')" @close="dialog = undefined">
    <form :id="form" class="stack" @submit.prevent="rename">
      <input v-model="typed" :aria-label="t('Name')" required maxlength="80" autocomplete="off" />
      <p class="muted">{{ t('Your answers and your data stay as they are.') }}</p>
      <ProblemText :text="action.error" />
    </form>
    <template #action
      ><button class="button primary" :form="form">{{ t('Save the name') }}</button></template
    >
  </ModalDialog>
  <ModalDialog v-if="dialog === 'switch'" :title="t('Who is working?')" @close="dialog = undefined">
    <WhoForm :id="form" removable @done="dialog = undefined" />
    <template #action
      ><button class="button primary" :form="form">
        {{ state.learner.name ? t('Switch') : t('Start') }}
      </button></template
    >
  </ModalDialog>
</template>

<style scoped>
.who {
  flex-wrap: wrap;
  overflow-wrap: anywhere;
}

.who p {
  min-width: 9rem;
}
</style>
