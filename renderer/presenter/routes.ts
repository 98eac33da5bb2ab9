import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  { path: '/present', component: () => import('./PresenterPage.vue'), meta: { title: 'Presenter', bare: true } },
  { path: '/notes', component: () => import('./NotesPage.vue'), meta: { title: 'Notes', bare: true } },
];
