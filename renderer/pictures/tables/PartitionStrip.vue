<script setup lang="ts">
// Many partitions at a glance, from the first to the last: the rows of each, and below that what became of it.
import { computed } from 'vue';
import type { PartitionInfo } from '../../../engine/core/session';
import { largest, sum } from '../../../engine/trace/figures';
import { inSeries } from '../../../engine/trace/wording/lists';
import { rowCount } from '../words';
import { t } from './messages';
import { fateText, type Fate } from './reads';

const props = defineProps<{ leaves: PartitionInfo[]; fates?: Map<string, Fate> }>();

const most = computed(() => largest(props.leaves.map(({ rows }) => sum(rows))));
const bars = computed(() =>
  props.leaves.map(({ relation, rows }) => {
    const fate = props.fates?.get(relation);
    const title = `${relation}: ${inSeries(rowCount(sum(rows)), fate && fateText(fate))}`;
    return { relation, fate, title, share: `${(100 * sum(rows)) / (most.value || 1)}%` };
  }),
);
</script>

<template>
  <div class="strip" role="img" :aria-label="t('strip', { partitions: leaves.length, rows: rowCount(most) })">
    <i v-for="bar in bars" :key="bar.relation" :class="bar.fate" :style="{ '--share': bar.share }" :title="bar.title" />
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  height: 1.9rem;
  padding-bottom: 0.55rem;
}

i {
  --ink: var(--border-strong);
  position: relative;
  flex: 1;
  min-width: 0;
  background: linear-gradient(to top, var(--ink) var(--share), transparent 0);
}

i::after {
  content: '';
  position: absolute;
  inset: calc(100% + 0.15rem) 0 -0.55rem;
  min-width: 2px;
}

.read,
.planned {
  --ink: var(--accent);
}

:is(.read, .planned)::after {
  z-index: 1;
  background: var(--accent);
}

.join,
.filter,
.unread {
  --ink: var(--unread-bar);
}

.join::after {
  background: repeating-linear-gradient(0deg, var(--warn) 0 1px, transparent 1px 3px);
}
</style>
