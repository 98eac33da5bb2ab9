<script setup lang="ts">
import MarkdownText from '../components/MarkdownText.vue';
import about from './about.md?raw';
</script>

<template>
  <div class="page narrow stack" tabindex="0" role="region" aria-label="About">
    <h1>About Segment Lab</h1>
    <MarkdownText :text="about" />
  </div>
</template>
