<script setup lang="ts">
import { duration, shareText } from '../../../engine/trace/wording/times';
import { t } from './messages';

defineProps<{ ms: number; runMs: number }>();
</script>

<template>
  <span
    class="own-time"
    :class="{ muted: ms * 10 < runMs }"
    :style="{ '--share': `${Math.min(100, (100 * ms) / (runMs || 1))}%` }"
    :title="t('{share} of the run', { share: shareText(ms, runMs) })"
  >
    {{ duration(ms) }}
  </span>
</template>

<style scoped>
.own-time {
  display: block;
  min-width: 4.6rem;
  padding-bottom: 0.25rem;
  background:
    linear-gradient(var(--accent) 0 0) left bottom / var(--share) 0.25rem no-repeat,
    linear-gradient(var(--border) 0 0) left bottom / 100% 1px no-repeat;
  line-height: 1.2;
}
</style>
