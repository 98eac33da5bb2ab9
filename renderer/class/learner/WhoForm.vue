<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { call } from '../../api';
import { useAction } from '../shared/action';
import { useClass } from '../shared/class-store';
import ProblemText from '../shared/ProblemText.vue';

/** The button that submits the form stands outside it. */
const { assignment } = defineProps<{ assignment?: string }>();
const emit = defineEmits<{ done: [] }>();
const store = useClass();
const action = useAction();

const learners = computed(() => store.state?.learners ?? []);
/** Empty for someone new. */
const chosen = ref(store.state?.learner.name ? store.state.learner.id : '');
const name = ref('');
const field = useTemplateRef<HTMLElement>('field');
onMounted(() => field.value?.focus());

async function enter(): Promise<void> {
  const who = chosen.value ? { id: chosen.value } : { name: name.value };
  if (await action.run(() => call('class.enter', { who, assignment }))) emit('done');
}
</script>

<template>
  <form class="stack" @submit.prevent="enter">
    <div v-if="learners.length > 0" class="stack learners" role="radiogroup" aria-label="Who is working?">
      <label v-for="learner in [...learners, { id: '', name: 'Someone else' }]" :key="learner.id" class="row">
        <input v-model="chosen" type="radio" name="learner" :value="learner.id" />{{ learner.name }}
      </label>
    </div>
    <label v-if="!chosen" class="stack field">
      Your name, as the instructor knows it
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
