<script setup lang="ts">
import { bugVerdict } from './verdict';

defineProps<{ title: string; answer: { sql: string; present?: boolean } }>();
</script>

<template>
  <section :aria-label="title">
    <p class="eyebrow">{{ title }}</p>
    <pre class="script" tabindex="0">{{ answer.sql.trim() }}</pre>
    <p v-if="answer.present !== undefined"><strong>Its verdict:</strong> {{ bugVerdict(answer.present) }}</p>
    <slot />
  </section>
</template>

<style scoped>
pre {
  margin-block: 0.2rem;
}
</style>
