<script setup lang="ts">
// The host refuses these tools too; this only says so kindly.
import { useClass } from './class-store';
import { t } from './messages';

const store = useClass();
</script>

<template>
  <div v-if="store.state?.locked" class="page narrow stack">
    <h1>{{ t('Not while this assignment is open') }}</h1>
    <p>{{ t('withheld', { title: store.state.open?.title ?? '' }) }}</p>
    <RouterLink to="/class">{{ t('Back to the class') }}</RouterLink>
  </div>
  <slot v-else-if="store.state" />
</template>
