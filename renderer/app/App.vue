<script setup lang="ts">
import { useRoute } from 'vue-router';
import NoticeBar from './NoticeBar.vue';
import TopBar from './TopBar.vue';

const route = useRoute();
</script>

<template>
  <div class="app">
    <TopBar v-if="!route.meta.bare" />
    <NoticeBar />
    <main id="main" tabindex="-1"><RouterView /></main>
  </div>
</template>

<style scoped>
.app {
  display: flex;
  flex-direction: column;
  height: 100%;
}

main {
  position: relative;
  flex: 1;
  min-height: 0;
}

@media print {
  .app {
    display: block;
    height: auto;
  }
}
</style>
