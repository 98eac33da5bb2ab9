<script setup lang="ts">
import { onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { SearchHit } from '../../electron/host/search';
import { call } from '../api';
import { useHost } from '../app/host-store';
import OriginalLanguage from '../components/OriginalLanguage.vue';
import { isComposing } from '../composition';
import { t } from './messages';

const route = useRoute();
const router = useRouter();
const host = useHost();
const input = useTemplateRef<HTMLInputElement>('input');
const query = ref(typeof route.query.q === 'string' ? route.query.q : '');
const hits = shallowRef<SearchHit[]>();

const routeOf = ({ kind, id }: SearchHit): string =>
  kind === 'step' ? `/lesson/${id}` : `/glossary?term=${encodeURIComponent(id)}`;

async function search(text: string): Promise<void> {
  // In the address too, so that Back returns to the results.
  void router.replace({ query: text ? { q: text } : {} });
  const found = text.trim() ? await host.attempt(() => call('courses.search', { query: text })) : undefined;
  if (text === query.value) hits.value = found;
}

let searching = search(query.value);
watch(query, (text) => (searching = search(text)));

/** An input method hands over a whole word at once, and Enter may follow before its hits have come. */
async function openFirst(): Promise<void> {
  await searching;
  if (hits.value?.[0]) await router.push(routeOf(hits.value[0]));
}

onMounted(() => input.value?.focus());
</script>

<template>
  <div class="page narrow stack">
    <h1>{{ t('Search') }}</h1>
    <input
      ref="input"
      v-model="query"
      type="search"
      maxlength="200"
      :aria-label="t('Search the lessons and the glossary')"
      :placeholder="t('broadcast, skew, high-water mark…')"
      @keydown.enter="isComposing($event) || openFirst()"
    />
    <p class="muted" role="status">
      {{ hits ? t('hits', { hits: hits.length }) : t('Searches every lesson and the glossary.') }}
    </p>
    <RouterLink v-for="hit in hits" :key="hit.id" :to="routeOf(hit)" class="card">
      <strong :lang="hit.language">{{ hit.title }}</strong> <span class="muted">· {{ hit.place }} </span>
      <OriginalLanguage :language="hit.language" tag />
      <p :lang="hit.language">{{ hit.excerpt }}</p>
    </RouterLink>
  </div>
</template>

<style scoped>
input[type='search'] {
  padding: 0.5rem 0.75rem;
  font-size: 1.1rem;
}

.card {
  padding: 0.6rem 0.9rem;
  color: var(--text);
  text-decoration: none;
}

.card:hover {
  border-color: var(--accent);
}

strong {
  color: var(--accent);
}
</style>
