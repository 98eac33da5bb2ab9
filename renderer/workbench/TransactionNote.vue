<script setup lang="ts">
defineProps<{ failed: boolean; quitting?: 'commits' | 'rolls back'; busy: boolean }>();
defineEmits<{ end: [sql: string] }>();
</script>

<template>
  <div class="transaction callout row" :class="failed ? 'bad' : 'warn'" role="group" aria-label="Transaction">
    <p v-if="failed" class="spacer">
      <strong>The transaction has failed.</strong> Nothing else runs until it is rolled back.
    </p>
    <p v-else class="spacer">
      <strong>A transaction is open.</strong>
      <template v-if="quitting === 'commits'"> Quitting commits it, as EXIT does in SQL*Plus.</template>
      <template v-else-if="quitting"> Quitting rolls it back.</template>
    </p>
    <button v-if="!failed" class="button small" :disabled="busy" @click="$emit('end', 'COMMIT;')">Commit</button>
    <button class="button small" :disabled="busy" @click="$emit('end', 'ROLLBACK;')">Roll back</button>
  </div>
</template>

<style scoped>
.transaction {
  flex: none;
  padding-block: 0.2rem;
  border-radius: 0;
  font-size: 0.9rem;
}
</style>
