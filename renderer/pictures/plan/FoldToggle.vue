<script setup lang="ts">
import type { Fold } from '../../../engine/trace/partition-folds';
import { foldText } from '../../../engine/trace/wording/partitions';
import { t } from './messages';
import TreeGuides from './TreeGuides.vue';

defineProps<{ fold: Fold; guides: boolean[]; open: boolean }>();
</script>

<template>
  <button type="button" class="fold-toggle" :aria-expanded="open">
    <TreeGuides :guides="[...guides, true]" />
    <span>{{
      open ? t('hide partitions', { partitions: fold.hidden.size }) : t('Show {folded}', { folded: foldText(fold) })
    }}</span>
  </button>
</template>

<style scoped>
.fold-toggle {
  display: flex;
  align-items: center;
  gap: 0.15rem;
  width: 100%;
  height: 100%;
  min-height: 1.8rem;
  padding: 0;
  border: 0;
  outline-offset: -2px;
  background: none;
  color: var(--accent);
  text-align: left;
  cursor: pointer;
}

.fold-toggle:hover {
  text-decoration: underline;
}
</style>
