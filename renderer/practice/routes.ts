import type { RouteRecordRaw } from 'vue-router';
import { t } from '../app/messages';

export const routes: RouteRecordRaw[] = [
  { path: '/practice', component: () => import('./PracticePage.vue'), meta: { title: () => t('Practice') } },
  { path: '/practice/round', component: () => import('./RoundPage.vue'), meta: { title: () => t('Practice') } },
];
