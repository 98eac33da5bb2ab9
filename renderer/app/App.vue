<script setup lang="ts">
import { useRoute } from 'vue-router';
import { useHost } from './host-store';
import { spoken } from './language';
import NoticeBar from './NoticeBar.vue';
import TopBar from './TopBar.vue';

const route = useRoute();
const host = useHost();
</script>

<template>
  <div v-if="host.settings || host.notices.length > 0 || host.lost" class="app">
    <TopBar v-if="!route.meta.bare" />
    <NoticeBar />
    <!-- A page asks the host anew in a new language. These two follow it in place, and keep their focus and dialogs. -->
    <main id="main" tabindex="-1"><RouterView :key="/^\/(settings|sandbox)/.test(route.path) ? '' : spoken" /></main>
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
