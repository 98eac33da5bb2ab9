<script setup lang="ts" generic="Item">
import { ref } from 'vue';
import { t } from './messages';

/** A large plan's differences must not push the plans out of sight. */
const FIRST = 2;

defineProps<{ items: Item[] }>();
const whole = ref(false);
</script>

<template>
  <ul v-if="items.length > 0">
    <li v-for="(item, at) in whole ? items : items.slice(0, FIRST)" :key="at"><slot :item="item" /></li>
    <li v-if="items.length > FIRST">
      <button class="button small" :aria-expanded="whole" @click="whole = !whole">
        {{ whole ? t('Show fewer') : t('Show {more} more', { more: items.length - FIRST }) }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.25rem;
  margin: 0.15rem 0 0;
  padding: 0;
  list-style: none;
}
</style>
