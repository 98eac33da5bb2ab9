<script setup lang="ts">
import { onBeforeUnmount, shallowRef } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { call } from '../api';
import WhoBadge from '../class/learner/WhoBadge.vue';
import AppIcon from '../components/AppIcon.vue';
import logo from '../logo.svg';
import { useHost } from './host-store';
import { t } from './messages';

const LINKS = [
  { to: '/', text: () => t('Courses'), within: /^\/($|lesson\/)/ },
  { to: '/practice', text: () => t('Practice'), within: /^\/practice/ },
  { to: '/sandbox/greenplum', text: () => t('Greenplum sandbox'), within: /^\/sandbox\/greenplum/ },
  { to: '/sandbox/oracle', text: () => t('Oracle sandbox'), within: /^\/sandbox\/oracle/ },
  { to: '/plan', text: () => t('Read a plan'), within: /^\/plan/ },
  { to: '/class', text: () => t('Class'), within: /^\/class/ },
  { to: '/glossary', text: () => t('Glossary'), within: /^\/glossary/ },
];

const route = useRoute();
const router = useRouter();

/** The sandboxes whose scripts are going on, wherever the user is. */
const running = shallowRef<string[]>([]);
useHost().follow(['sandbox'], async () => {
  running.value = (await call('sandbox.running', {})).map((engine) => `/sandbox/${engine}`);
});

function onKey(event: KeyboardEvent): void {
  // On a Russian layout the key is «л».
  const isK = /^[a-z]$/i.test(event.key) ? event.key === 'k' : event.code === 'KeyK';
  if (!isK || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
  event.preventDefault();
  void router.push('/search');
}
window.addEventListener('keydown', onKey);
onBeforeUnmount(() => window.removeEventListener('keydown', onKey));

function skip(): void {
  document.getElementById('main')?.focus();
}
</script>

<template>
  <header class="top-bar row">
    <button class="button small skip" @click="skip">{{ t('Skip to the content') }}</button>
    <RouterLink to="/" class="brand row"><img :src="logo" alt="" width="22" height="22" />Segment Lab</RouterLink>
    <nav :aria-label="t('Main')" class="row">
      <RouterLink v-for="link in LINKS" :key="link.to" :to="link.to" :class="{ current: link.within.test(route.path) }">
        {{ link.text() }}
        <small v-if="running.includes(link.to) && !link.within.test(route.path)" class="running">{{
          t('running')
        }}</small>
      </RouterLink>
    </nav>
    <span class="spacer" />
    <WhoBadge />
    <RouterLink to="/search" class="button quiet small" title="Ctrl+K"
      ><AppIcon name="search" />{{ t('Search') }}</RouterLink
    >
    <RouterLink to="/settings" class="button quiet small"><AppIcon name="settings" />{{ t('Settings') }}</RouterLink>
  </header>
</template>

<style scoped>
.top-bar {
  flex: none;
  height: 2.85rem;
  padding: 0 0.85rem;
  overflow-x: auto;
  border-bottom: 1px solid var(--border);
  background: var(--bg-raised);
  white-space: nowrap;
}

.brand {
  margin-right: 1rem;
  color: var(--text);
  font-weight: 700;
  text-decoration: none;
}

nav {
  gap: 0;
  align-self: stretch;
}

nav a {
  display: flex;
  align-items: center;
  height: 100%;
  padding: 0 0.7rem;
  color: var(--text-muted);
  text-decoration: none;
  outline-offset: -4px;
}

nav a:hover,
nav a.current {
  color: var(--text);
}

nav a.current {
  box-shadow: inset 0 -2px var(--accent);
}

.running {
  margin-left: 0.4rem;
  color: var(--warn);
  font-weight: 600;
}

.skip:not(:focus) {
  position: absolute;
  left: -100vw;
}

@media print {
  .top-bar {
    display: none;
  }
}
</style>
