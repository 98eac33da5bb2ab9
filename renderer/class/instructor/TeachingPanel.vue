<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRoute } from 'vue-router';
import { call } from '../../api';
import RichText from '../../components/RichText.vue';
import { useAction } from '../shared/action';
import AssignmentCard from './AssignmentCard.vue';
import { receiveAssignment } from '../shared/class-files';
import type { ClassState } from '../shared/class-store';
import ProblemText from '../shared/ProblemText.vue';
import { t } from './messages';

const { state } = defineProps<{ state: ClassState }>();
const route = useRoute();
const action = useAction();
const note = ref<string>();
const taught = computed(() => state.shelf.filter(({ teaching }) => teaching));

async function add(): Promise<void> {
  const received = await receiveAssignment();
  note.value = received?.note;
  if (received) await call('class.teach', { assignment: received.id, teaching: true });
}
</script>

<template>
  <section class="card stack" aria-labelledby="teaching">
    <h2 id="teaching">{{ t('Teach') }}</h2>
    <p v-if="state.locked" class="muted">
      {{ t('locked') }}
    </p>
    <template v-else>
      <ol v-if="taught.length === 0">
        <li><RichText :parts="t.rich('prepare')" /></li>
        <li><RichText :parts="t.rich('lead')" /></li>
        <li><RichText :parts="t.rich('grade')" /></li>
      </ol>
      <div class="row">
        <RouterLink to="/class/prepare" class="button primary">{{ t('Prepare an assignment') }}</RouterLink>
        <RouterLink to="/present" class="button">{{ t('Present any lesson') }}</RouterLink>
        <RouterLink to="/class/write" class="button">{{ t('Write lessons') }}</RouterLink>
        <button class="button" @click="action.run(add)">{{ t('Teach from a file') }}</button>
      </div>
      <ProblemText :text="action.error" />
      <p v-if="note" class="callout warn" role="status">{{ note }}</p>
      <p v-if="route.query.saved" class="callout good" role="status">
        <RichText :parts="t.rich('ready', { name: String(route.query.saved) })">
          <template #file="{ text }"
            ><span translate="no">{{ text }}</span></template
          >
        </RichText>
      </p>
      <AssignmentCard v-for="assignment in taught" :key="assignment.id" :assignment="assignment" />
    </template>
  </section>
</template>

<style scoped>
ol {
  margin: 0;
  padding-left: 1.3rem;
  color: var(--text-muted);
}

li + li {
  margin-top: 0.25rem;
}

li :deep(strong) {
  color: var(--text);
  font-weight: 600;
}

.row {
  flex-wrap: wrap;
}
</style>
