<script setup lang="ts">
import AppIcon from '../components/AppIcon.vue';
import { t } from './messages';

defineProps<{ marks: (boolean | null)[]; position: number }>();
</script>

<template>
  <div class="row">
    <span class="muted" data-testid="position">{{
      t('Question {number} of {count}', { number: position + 1, count: marks.length })
    }}</span>
    <span class="marks row" aria-hidden="true">
      <span
        v-for="(mark, at) in marks"
        :key="at"
        :class="{ right: mark, missed: mark === false, current: at === position }"
      >
        <AppIcon v-if="mark !== null" :name="mark ? 'check' : 'cross'" />
      </span>
    </span>
  </div>
</template>

<style scoped>
.muted {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.marks {
  gap: 0.25rem;
}

.marks > span {
  display: grid;
  place-items: center;
  width: 1.15rem;
  height: 1.15rem;
  border: 1px solid var(--border-strong);
  border-radius: 50%;
  font-size: 0.7rem;
}

.marks > .right {
  border-color: var(--good);
  background: var(--good-soft);
  color: var(--good);
}

.marks > .missed {
  border-color: var(--warn);
  background: var(--warn-soft);
  color: var(--warn);
}

.marks > .current {
  border: 2px solid var(--accent);
}
</style>
