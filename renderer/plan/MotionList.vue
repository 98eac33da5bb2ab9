<script setup lang="ts">
import { computed } from 'vue';
import { language } from '../../engine/trace/language/language';
import type { MotionNote } from '../../engine/trace/motion-notes';
import { motionText } from '../../engine/trace/wording/motion-notes';
import { exchangeColor } from '../pictures/colors';
import ExchangeIcon from '../pictures/parts/ExchangeIcon.vue';
import { t } from './messages';
import NoteCard from './NoteCard.vue';

const { motions } = defineProps<{ motions: MotionNote[]; selected?: number }>();
defineEmits<{ show: [node: number] }>();
const worded = computed(() => motions.map((note) => ({ ...note, ...motionText(note) })));

/** In Japanese a phrase may begin with a table's name, which keeps its case. */
const capitalised = (text: string): string =>
  language() === 'ja' ? text : text.charAt(0).toUpperCase() + text.slice(1);
</script>

<template>
  <p v-if="motions.length === 0" class="muted">{{ t('No row moves between segments in this plan.') }}</p>
  <ul v-else :aria-label="t('Motions')">
    <NoteCard
      v-for="motion in worded"
      :key="motion.node"
      :color="exchangeColor(motion.kind)"
      :current="motion.node === selected"
    >
      <h3>
        <button
          :title="t('Show in the plan')"
          :style="{ color: exchangeColor(motion.kind) }"
          @click="$emit('show', motion.node)"
        >
          <ExchangeIcon :kind="motion.kind" /> <span translate="no">{{ motion.name }}</span>
        </button>
      </h3>
      <dl>
        <dt>{{ t('Moves') }}</dt>
        <dd>{{ capitalised(motion.moves) }}</dd>
        <dt>{{ t('To') }}</dt>
        <dd>{{ capitalised(motion.destination) }}</dd>
        <dt>{{ t('Amount') }}</dt>
        <dd>{{ capitalised(motion.amount) }}</dd>
        <dt>{{ t('Why') }}</dt>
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
