<script setup lang="ts">
import AuthoringPanel from './AuthoringPanel.vue';
import InstructorOnly from '../shared/InstructorOnly.vue';
</script>

<template>
  <InstructorOnly><AuthoringPanel /></InstructorOnly>
</template>
