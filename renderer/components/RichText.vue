<script setup lang="ts">
// Draws `t.rich(...)`. A tag is the slot of that name, or else the element.
import type { RichPart } from '../../engine/trace/language/translator';

defineProps<{ parts: RichPart[] }>();
defineSlots<Record<string, (props: { text: string }) => unknown>>();
</script>

<template>
  <template v-for="(part, at) in parts" :key="at">
    <template v-if="typeof part === 'string'">{{ part }}</template>
    <slot v-else :name="part.tag" :text="part.text">
      <component :is="part.tag">{{ part.text }}</component>
    </slot>
  </template>
</template>
