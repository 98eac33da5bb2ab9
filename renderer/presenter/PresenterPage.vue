<script setup lang="ts">
import InstructorOnly from '../class/shared/InstructorOnly.vue';
import PresenterStage from './PresenterStage.vue';
</script>

<template>
  <InstructorOnly>
    <PresenterStage :key="String($route.query.assignment)" :assignment="$route.query.assignment?.toString()" />
  </InstructorOnly>
</template>
