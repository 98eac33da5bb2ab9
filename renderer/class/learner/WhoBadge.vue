<script setup lang="ts">
import { useClass } from '../shared/class-store';
import { t } from './messages';

const store = useClass();
</script>

<template>
  <RouterLink
    v-if="store.state?.learner.name"
    to="/class"
    class="badge"
    :class="{ open: store.state.open, behind: store.state.delivery?.trouble }"
    data-testid="who"
  >
    <template v-if="store.state.delivery?.trouble">{{ t('Hand-in behind') }} · </template>
    <strong translate="no" :title="store.state.open?.title">{{ store.state.learner.label }}</strong>
    <span v-if="store.state.open" class="title" translate="no"> · {{ store.state.open.title }}</span>
  </RouterLink>
</template>

<style scoped>
.badge {
  min-width: 5rem;
  max-width: 24rem;
  overflow: hidden;
  padding: 0.2rem 0.75rem;
  border-radius: 1rem;
  background: var(--bg-hover);
  color: var(--text);
  font-size: 0.9rem;
  text-decoration: none;
  text-overflow: ellipsis;
}

.open {
  background: var(--accent-soft);
}

.behind {
  background: var(--warn-soft);
}

strong {
  font-weight: 600;
}

/* The menu is longer than in English, and leaves room for only the name, on up to two lines. */
@media (max-width: 95rem) {
  .badge:not(:lang(en)) {
    max-height: 2.3rem;
    font-size: 0.8rem;
    line-height: 1.2;
    white-space: normal;
  }

  .title:not(:lang(en)) {
    display: none;
  }
}
</style>
