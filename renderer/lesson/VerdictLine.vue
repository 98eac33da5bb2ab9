<script setup lang="ts">
import { sentences } from '../../engine/trace/wording/lists';
import type { Verdict } from './verdict';

defineProps<{ verdict: Verdict }>();
</script>

<template>
  <p class="callout" :class="verdict.tone" data-testid="verdict">
    <strong>{{ verdict.title }}</strong>{{ sentences(verdict.title, verdict.text).slice(verdict.title.length) }}
  </p>
</template>
