<script setup lang="ts">
import type { MotionNote } from '../../engine/plans/motions';
import { exchangeColor } from '../pictures/colors';
import ExchangeIcon from '../pictures/parts/ExchangeIcon.vue';
import { capitalised } from '../pictures/words';
import NoteCard from './NoteCard.vue';

defineProps<{ motions: MotionNote[]; selected?: number }>();
defineEmits<{ show: [node: number] }>();
</script>

<template>
  <p v-if="motions.length === 0" class="muted">No row moves between segments in this plan.</p>
  <ul v-else aria-label="Motions">
    <NoteCard
      v-for="motion in motions"
      :key="motion.node"
      :color="exchangeColor(motion.kind)"
      :current="motion.node === selected"
    >
      <h3>
        <button
          title="Show in the plan"
          :style="{ color: exchangeColor(motion.kind) }"
          @click="$emit('show', motion.node)"
        >
          <ExchangeIcon :kind="motion.kind" /> {{ motion.name }}
        </button>
      </h3>
      <dl>
        <dt>Moves</dt>
        <dd>{{ capitalised(motion.moves) }}</dd>
        <dt>To</dt>
        <dd>{{ capitalised(motion.destination) }}</dd>
        <dt>Amount</dt>
        <dd>{{ capitalised(motion.amount) }}</dd>
        <dt>Why</dt>
        <dd>{{ motion.reason }}</dd>
      </dl>
    </NoteCard>
  </ul>
</template>

<style scoped>
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}

button {
  min-height: 24px;
  padding: 0;
  border: 0;
  background: none;
  text-align: left;
  cursor: pointer;
}

button:hover {
  text-decoration: underline;
}

dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.1rem 0.7rem;
}

dt {
  color: var(--text-muted);
}
</style>
