import { watchEffect } from 'vue';
import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router';
import HomePage from '../pages/HomePage.vue';
import { t } from './messages';

declare module 'vue-router' {
  interface RouteMeta {
    title?: () => string;
    /** The page takes the whole window, without the top bar. */
    bare?: boolean;
  }
}

// A feature with pages of its own lists them in its folder's routes.ts.
const features = import.meta.glob<RouteRecordRaw[]>('../*/routes.ts', { eager: true, import: 'routes' });

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: HomePage },
    { path: '/search', component: () => import('../pages/SearchPage.vue'), meta: { title: () => t('Search') } },
    { path: '/glossary', component: () => import('../pages/GlossaryPage.vue'), meta: { title: () => t('Glossary') } },
    { path: '/settings', component: () => import('../pages/SettingsPage.vue'), meta: { title: () => t('Settings') } },
    { path: '/about', component: () => import('../pages/AboutPage.vue'), meta: { title: () => t('About') } },
    ...Object.values(features).flat(),
    { path: '/:unknown(.*)', redirect: '/' },
  ],
});

watchEffect(
  () => {
    const { title } = router.currentRoute.value.meta;
    document.title = title ? `${title()} · Segment Lab` : 'Segment Lab';
  },
  // A lesson's page then puts its own title.
  { flush: 'sync' },
);
