<script setup lang="ts">
import { onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { SearchHit } from '../../electron/host/search';
import { call } from '../api';
import { useHost } from '../app/host-store';
import { counted } from '../../engine/trace/wording/numbers';

const route = useRoute();
const router = useRouter();
const host = useHost();
const input = useTemplateRef<HTMLInputElement>('input');
const query = ref(typeof route.query.q === 'string' ? route.query.q : '');
const hits = shallowRef<SearchHit[]>();

const routeOf = ({ kind, id }: SearchHit): string =>
  kind === 'step' ? `/lesson/${id}` : `/glossary?term=${encodeURIComponent(id)}`;

watch(
  query,
  async (text) => {
    // In the address too, so that Back returns to the results.
    void router.replace({ query: text ? { q: text } : {} });
    const found = text.trim() ? await host.attempt(() => call('courses.search', { query: text })) : undefined;
    if (text === query.value) hits.value = found;
  },
  { immediate: true },
);
onMounted(() => input.value?.focus());
</script>

<template>
  <div class="page narrow stack">
    <h1>Search</h1>
    <input
      ref="input"
      v-model="query"
      type="search"
      maxlength="200"
      aria-label="Search the lessons and the glossary"
      placeholder="broadcast, skew, high-water mark…"
      @keydown.enter="hits?.[0] && router.push(routeOf(hits[0]))"
    />
    <p class="muted" role="status">
      {{ hits ? counted(hits.length, 'result') : 'Searches every lesson and the glossary.' }}
    </p>
    <RouterLink v-for="hit in hits" :key="hit.id" :to="routeOf(hit)" class="card">
      <strong>{{ hit.title }}</strong> <span class="muted">· {{ hit.place }}</span>
      <p>{{ hit.excerpt }}</p>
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
