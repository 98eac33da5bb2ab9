<script setup lang="ts">
import type { StepSummary } from '../../electron/host/api/courses';
import AppIcon from '../components/AppIcon.vue';
import { t } from './messages';
import { statusName } from './status';

defineProps<{ step: StepSummary; number: number; current: boolean }>();
</script>

<template>
  <RouterLink
    :to="`/lesson/${step.key}`"
    :class="[step.status, { finished: step.finished, current }]"
    :aria-current="current ? 'step' : undefined"
    :aria-label="t('Step {number}: {title} ({status})', { number, title: step.title, status: statusName(step.status) })"
    :title="t('{title} ({status})', { title: step.title, status: statusName(step.status) })"
  >
    {{ number }}<AppIcon v-if="step.finished" name="check" />
  </RouterLink>
</template>

<style scoped>
a {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.1rem;
  min-width: 1.8rem;
  height: 1.8rem;
  padding: 0 0.4rem;
  border: 1px solid var(--border);
  border-radius: 1rem;
  color: var(--text-muted);
  font-size: 0.86rem;
  font-weight: 600;
  text-decoration: none;
}

a:hover {
  background: var(--bg-hover);
}

.finished {
  border-color: transparent;
  background: var(--good-soft);
  color: var(--good);
}

.revealed {
  background: var(--bg-sunken);
  color: var(--text-muted);
}

a.current {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
</style>
