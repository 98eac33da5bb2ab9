<script setup lang="ts">
import { useId } from 'vue';
import type { Labelled } from '../../lessons/format/model';
import AppIcon from '../components/AppIcon.vue';
import MarkdownText from '../components/MarkdownText.vue';
import { t } from './messages';

defineProps<{ label: string; options: Labelled[]; language?: string; locked?: boolean; observed?: string }>();
const chosen = defineModel<string>();
const name = useId();
</script>

<template>
  <div role="radiogroup" :aria-label="label" class="stack">
    <label
      v-for="{ id, text } in options"
      :key="id"
      class="row"
      :class="{ chosen: id === chosen, observed: id === observed, locked }"
    >
      <input v-model="chosen" type="radio" :name="name" :value="id" :disabled="locked" />
      <MarkdownText class="spacer" :text="text" :lang="language" inline />
      <span v-if="id === observed" class="mark row"><AppIcon name="check" />{{ t('The run') }}</span>
      <span v-else-if="observed && id === chosen" class="mark own">{{ t('You') }}</span>
    </label>
  </div>
</template>

<style scoped>
.stack {
  gap: 0.3rem;
}

label {
  padding: 0.3rem 0.6rem;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--bg);
  line-height: 1.35;
}

label:not(.locked) {
  cursor: pointer;
}

label:not(.locked):hover,
.chosen {
  border-color: var(--accent);
}

.chosen {
  background: var(--accent-soft);
}

.observed {
  border-color: var(--good);
  background: var(--good-soft);
}

input {
  flex: none;
  margin: 0;
}

.mark {
  gap: 0.2rem;
  color: var(--good);
  font-size: 0.86rem;
  font-weight: 600;
  white-space: nowrap;
}

.own {
  color: var(--accent);
}
</style>
