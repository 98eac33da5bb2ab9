<script setup lang="ts">
// Says that a text has no translation. It draws nothing if the text is in the current language.
import { computed } from 'vue';
import { language as spoken } from '../../engine/trace/language/language';
import { t } from './messages';

/** `language` is the code of the text's own. A `tag` fits in a list. */
const { language, tag } = defineProps<{ language: string; tag?: boolean }>();

const note = computed(() => {
  const name = new Intl.DisplayNames(spoken(), { type: 'language' }).of(language) ?? language;
  return t('This has no translation, and is shown in {language}.', { language: name });
});
</script>

<template>
  <template v-if="language !== spoken()">
    <span v-if="tag" class="tag muted" role="img" :lang="spoken()" :title="note" :aria-label="note" translate="no">
      {{ language }}
    </span>
    <p v-else class="original muted" :lang="spoken()">{{ note }}</p>
  </template>
</template>

<style scoped>
.original {
  font-size: var(--text-small);
}

.tag {
  flex: none;
  padding: 0 0.3rem;
  border: 1px solid var(--border);
  border-radius: 4px;
  font-size: 0.75rem;
  font-weight: 400;
  text-transform: uppercase;
  white-space: nowrap;
}
</style>
