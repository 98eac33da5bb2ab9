<script setup lang="ts">
import RichText from '../components/RichText.vue';
import { t } from './messages';

defineProps<{ failed: boolean; quitting?: 'commits' | 'rolls back'; busy: boolean }>();
defineEmits<{ end: [sql: string] }>();
</script>

<template>
  <div class="transaction callout row" :class="failed ? 'bad' : 'warn'" role="group" :aria-label="t('Transaction')">
    <p v-if="failed" class="spacer">
      <RichText :parts="t.rich('failed')" />
    </p>
    <p v-else class="spacer">
      <RichText :parts="t.rich('open', { quitting: quitting ?? 'never' })" />
    </p>
    <button v-if="!failed" class="button small" :disabled="busy" @click="$emit('end', 'COMMIT;')">
      {{ t('Commit') }}
    </button>
    <button class="button small" :disabled="busy" @click="$emit('end', 'ROLLBACK;')">{{ t('Roll back') }}</button>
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
