import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router';
import HomePage from '../pages/HomePage.vue';

declare module 'vue-router' {
  interface RouteMeta {
    title?: string;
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
    { path: '/search', component: () => import('../pages/SearchPage.vue'), meta: { title: 'Search' } },
    { path: '/glossary', component: () => import('../pages/GlossaryPage.vue'), meta: { title: 'Glossary' } },
    { path: '/settings', component: () => import('../pages/SettingsPage.vue'), meta: { title: 'Settings' } },
    { path: '/about', component: () => import('../pages/AboutPage.vue'), meta: { title: 'About' } },
    ...Object.values(features).flat(),
    { path: '/:unknown(.*)', redirect: '/' },
  ],
});

router.afterEach(({ meta }) => {
  document.title = meta.title ? `${meta.title} · Segment Lab` : 'Segment Lab';
});
