<script setup lang="ts" generic="Item">
import { ref } from 'vue';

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
        {{ whole ? 'Show fewer' : `Show ${items.length - FIRST} more` }}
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
