<script setup lang="ts">
import AuthoringPanel from './AuthoringPanel.vue';
import InstructorOnly from './InstructorOnly.vue';
</script>

<template>
  <InstructorOnly><AuthoringPanel /></InstructorOnly>
</template>
