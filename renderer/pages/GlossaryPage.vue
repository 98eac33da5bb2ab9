<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { useRoute } from 'vue-router';
import { language } from '../../engine/trace/language/language';
import { useCourses } from '../app/courses-store';
import MarkdownText from '../components/MarkdownText.vue';
import OriginalLanguage from '../components/OriginalLanguage.vue';
import { t } from './messages';

const route = useRoute();
const store = useCourses();
const page = useTemplateRef<HTMLElement>('page');
const glossaries = computed(() =>
  store.courses
    .filter(({ glossary }) => glossary.length > 0)
    .map(({ id, title, glossary }) => ({
      id,
      title,
      entries: glossary.toSorted((a, b) => a.term.localeCompare(b.term, language())),
    })),
);

watchPostEffect(() => {
  if (glossaries.value.length > 0 && route.query.term)
    page.value?.querySelector('.wanted')?.scrollIntoView({ block: 'center' });
});
</script>

<template>
  <div ref="page" class="page stack" tabindex="0" role="region" :aria-label="t('Glossary')">
    <h1>{{ t('Glossary') }}</h1>
    <div class="columns">
      <section v-for="{ id, title, entries } in glossaries" :key="id">
        <h2>{{ title }}</h2>
        <OriginalLanguage v-if="entries[0]" :language="entries[0].language" />
        <dl>
          <div
            v-for="entry in entries"
            :key="entry.id"
            :lang="entry.language"
            :class="{ wanted: route.query.term === `${id}/${entry.id}` }"
          >
            <dt>{{ entry.term }}</dt>
            <dd><MarkdownText :text="entry.text" /></dd>
          </div>
        </dl>
      </section>
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
  gap: 3rem;
}

dl > div {
  margin: 0 -0.6rem;
  padding: 0.45rem 0.6rem;
  border-radius: var(--radius);
}

.wanted {
  background: var(--accent-soft);
}

dt {
  font-weight: 650;
}

dd {
  margin: 0;
}
</style>
