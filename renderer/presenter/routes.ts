import type { RouteRecordRaw } from 'vue-router';
import { t } from '../app/messages';

export const routes: RouteRecordRaw[] = [
  {
    path: '/present',
    component: () => import('./PresenterPage.vue'),
    meta: { title: () => t('Presenter'), bare: true },
  },
  { path: '/notes', component: () => import('./NotesPage.vue'), meta: { title: () => t('Notes'), bare: true } },
];
