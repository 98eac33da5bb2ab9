<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRoute } from 'vue-router';
import { call } from '../../api';
import { useAction } from '../shared/action';
import AssignmentCard from './AssignmentCard.vue';
import { receiveAssignment } from '../shared/class-files';
import type { ClassState } from '../shared/class-store';
import ProblemText from '../shared/ProblemText.vue';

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
    <h2 id="teaching">Teach</h2>
    <p v-if="state.locked" class="muted">
      The open assignment withholds hints or solutions. Close it to prepare, present, grade or write lessons.
    </p>
    <template v-else>
      <ol v-if="taught.length === 0">
        <li><strong>Prepare.</strong> Pick lessons and save one assignment file for your learners.</li>
        <li><strong>Lead.</strong> Present one step at a time, with your notes in a second window.</li>
        <li><strong>Grade.</strong> Follow a folder of hand-ins, see who is stuck, and export the marks.</li>
      </ol>
      <div class="row">
        <RouterLink to="/class/prepare" class="button primary">Prepare an assignment</RouterLink>
        <RouterLink to="/present" class="button">Present any lesson</RouterLink>
        <RouterLink to="/class/write" class="button">Write lessons</RouterLink>
        <button class="button" @click="action.run(add)">Teach from a file</button>
      </div>
      <ProblemText :text="action.error" />
      <p v-if="note" class="callout warn" role="status">{{ note }}</p>
      <p v-if="route.query.saved" class="callout good" role="status">
        <strong>The assignment is ready.</strong> Give the file {{ route.query.saved }} to your learners.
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

li strong {
  color: var(--text);
  font-weight: 600;
}

.row {
  flex-wrap: wrap;
}
</style>
