<script setup lang="ts">
defineProps<{ text?: string }>();
</script>

<template>
  <p v-if="text" class="callout bad" role="alert">{{ text }}</p>
</template>
