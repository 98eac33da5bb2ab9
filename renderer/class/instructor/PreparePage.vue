<script setup lang="ts">
import InstructorOnly from '../shared/InstructorOnly.vue';
import PrepareForm from './PrepareForm.vue';

defineProps<{ reissue?: string }>();
</script>

<template>
  <InstructorOnly><PrepareForm :key="reissue" :reissue="reissue || undefined" /></InstructorOnly>
</template>
