<script setup lang="ts">
import type { EngineName } from '../../engine/core/trace';

/** `stored` says that the database outlasts the app, so that it matters what quitting does. */
defineProps<{ engine: EngineName; failed: boolean; stored?: boolean; busy: boolean }>();
defineEmits<{ end: [sql: string] }>();
</script>

<template>
  <div class="transaction callout row" :class="failed ? 'bad' : 'warn'" role="group" aria-label="Transaction">
    <p v-if="failed" class="spacer">
      <strong>The transaction has failed.</strong> Nothing else runs until it is rolled back.
    </p>
    <p v-else class="spacer">
      <strong>A transaction is open.</strong>
      <template v-if="stored">
        Quitting {{ engine === 'oracle' ? 'commits it, as EXIT does in SQL*Plus' : 'rolls it back, as in psql' }}.
      </template>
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
