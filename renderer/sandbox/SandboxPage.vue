<script setup lang="ts">
import type { EngineName } from '../../engine/trace/trace';
import { useHost } from '../app/host-store';
import EngineSandbox from './EngineSandbox.vue';

defineProps<{ engine: EngineName }>();
const host = useHost();
</script>

<template>
  <!-- Each learner has sandboxes of their own, and a change of learner is a change of courses. -->
  <EngineSandbox :key="`${engine} ${host.news?.revisions.courses ?? 0}`" :engine="engine" />
</template>
