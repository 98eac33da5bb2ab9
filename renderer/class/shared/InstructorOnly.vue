<script setup lang="ts">
// The host refuses these tools too; this only says so kindly.
import { useClass } from './class-store';

const store = useClass();
</script>

<template>
  <div v-if="store.state?.locked" class="page narrow stack">
    <h1>Not while this assignment is open</h1>
    <p>“{{ store.state.open?.title }}” withholds hints or solutions, and the instructor's tools would show them.</p>
    <RouterLink to="/class">Back to the class</RouterLink>
  </div>
  <slot v-else-if="store.state" />
</template>
