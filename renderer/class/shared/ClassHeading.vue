<script setup lang="ts">
import AppIcon from '../../components/AppIcon.vue';
import { t } from './messages';

defineProps<{ title: string }>();
</script>

<template>
  <div class="heading row">
    <RouterLink to="/class" class="button quiet small"><AppIcon name="left" />{{ t('Class') }}</RouterLink>
    <h1 class="spacer">{{ title }}</h1>
    <slot />
  </div>
</template>

<style scoped>
.heading {
  flex-wrap: wrap;
}

a {
  margin-left: -0.55rem;
  color: var(--text-muted);
}

h1 {
  min-width: 10rem;
  overflow-wrap: anywhere;
}
</style>
